#include "engines/ida/pattern_tables.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstring>

#include "engines/pdb/builder.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle::detail {
namespace {

std::shared_ptr<const PatternIndex> index_for(const TableKey& key, Resources& resources) {
  const int tiles = count(key.homes);
  return resources.tables.index<PatternIndex>(to_text(key.shape) + "-" + std::to_string(tiles),
                                              [&] { return PatternIndex(key.shape, tiles); });
}

TableSpec database_spec(const TableKey& key, Resources& resources) {
  constexpr double kSecondsPerByte = 55e-9;
  const auto recipe = [key, &resources] {
    const std::shared_ptr<const PatternIndex> index = index_for(key, resources);
    const std::size_t words = index->words(key.indexing);
    const auto run = [=, &resources, builder = std::shared_ptr<PdbBuilder>()](
                         const FileProgress& keep_going) mutable {
      if (!builder) builder = std::make_shared<PdbBuilder>(*index, key);
      return Words{builder->run(resources.cores, resources.extensions, keep_going), words};
    };
    return Recipe{words, run, index};
  };
  std::array<char, 24> cells{};
  std::snprintf(cells.data(), cells.size(), "-%07x-%d", key.homes, key.blank);
  const double bytes = estimated_bytes(key);
  return {
      to_text(key.shape) + cells.data() + (key.indexing == Indexing::ByOrder ? "-by-order" : ""),
      bytes, 2 * bytes, bytes * kSecondsPerByte, recipe};
}

TableSpec filter_spec(Shape shape, int depth) {
  constexpr double kSecondsPerByte = 25e-9;
  const auto recipe = [shape, depth] {
    const auto run =
        [builder = DuplicateFsmBuilder(shape, depth)](const FileProgress& keep_going) mutable {
          const std::vector<FsmRow> rows = builder.run(keep_going);
          if (rows.empty()) return Words();
          Words built = {allocate_words<std::uint64_t>(2 * rows.size()), 2 * rows.size()};
          std::memcpy(built.data.get(), rows.data(), built.count * 8);
          return built;
        };
    return Recipe{0, run};
  };
  const double branching = 2.5 - 2.1 / upright(shape).cols;  // Walks branch more on a wider board.
  const double scratch = 100 * shape.cells() * std::pow(branching, depth);
  return {to_text(shape) + "-filter-" + std::to_string(depth), scratch / 8, scratch,
          scratch * kSecondsPerByte, recipe};
}

std::vector<Layout> chosen_layouts(const Job& job, Tables choice) {
  const Shape shape = job.shape();
  const Patterns* patterns = job.options.patterns.get();
  const bool is_named = choice != Tables::Auto || names_tables(job.options) || job.options.shard;
  std::vector<Layout> layouts = layouts_for(shape);
  std::erase_if(layouts, [&](const Layout& layout) { return layout.is_starter && is_named; });
  if (choice == Tables::Auto && patterns == nullptr) return layouts;
  if (patterns == nullptr) return {choice == Tables::Best ? layouts.back() : layouts.front()};
  if (patterns->shape() != shape) {
    throw std::invalid_argument("the patterns are for " + to_text(patterns->shape()) +
                                ", and the board is " + to_text(shape));
  }
  return {{upright(shape), patterns->pictures(), layouts.front().fsm_depth, Indexing::ByBlock,
           Fit::AsDrawn}};
}

}  // namespace

Level pattern_level(const Layout& layout, const Board& goal, Resources& resources) {
  constexpr double kIndexBitsPerBlock = 2 * 400;  // A PatternIndex, and the set's copy of it.
  const Partitions partitions(layout, goal.shape(), goal.blank());
  Level level;
  level.tables.push_back(filter_spec(goal.shape(), layout.fsm_depth));
  for (const TableKey& key : partitions.tables) {
    const double bytes = level.tables.emplace_back(database_spec(key, resources)).bytes;
    level.own_bytes =
        std::max(level.own_bytes, bytes * kIndexBitsPerBlock / factorial(count(key.homes)));
  }
  level.assemble = [partitions, goal, &resources](const std::vector<Words>& words) {
    Catalogue catalogue = {{}, partitions.views};
    for (const Group& group : partitions.groups) {
      const auto number =
          1 + std::distance(partitions.tables.begin(), partitions.tables.find(group.key));
      catalogue.patterns.emplace_back(group, goal, index_for(group.key, resources),
                                      words[number].data);
    }
    const std::span filter(reinterpret_cast<const FsmRow*>(words[0].data.get()),
                           words[0].count / 2);
    return std::make_shared<const PdbSet>(
        PdbSet{goal.shape(), resources.extensions, catalogue, DuplicateFsm(filter)});
  };
  return level;
}

std::shared_ptr<Ladder> pattern_ladder(const Job& job, const Board& goal, Tables choice) {
  // Searching on without tables can take a thousand times longer, so the first come early.
  constexpr double kFirstShare = 1.0 / 8;
  constexpr double kFilterShare = 4;  // A deeper filter alone saves only a part of the nodes.
  const Patterns* patterns = job.options.patterns.get();
  const std::vector<Layout> layouts = chosen_layouts(job, choice);
  const std::string name =
      to_text(goal.shape()) + " " + std::to_string(goal.blank()) + " " +
      std::to_string(static_cast<int>(choice)) + std::to_string(layouts.size()) +
      (patterns != nullptr ? to_text(patterns->shape()) + patterns->pictures() : "");
  return job.resources.ladder(name, job.is_repeatable(), [&] {
    std::vector<Level> levels;
    for (std::size_t i = 0; i < layouts.size(); ++i) {
      Level& level = levels.emplace_back(pattern_level(layouts[i], goal, job.resources));
      if (i == 0) level.share = kFirstShare;
      if (i > 0 && layouts[i].pictures == layouts[i - 1].pictures) level.share = kFilterShare;
    }
    return levels;
  });
}

bool build_pattern_tables(const Job& job) {
  const PatternJob own(job);
  const std::vector<Layout> layouts = chosen_layouts(job, job.options.tables);
  for (std::size_t level = 0; level < layouts.size(); ++level) {
    if (!layouts[level].is_starter && !own.ladder->climb_and_save(level, job.budget)) return false;
  }
  // A search from the goal needs the set for its start's blank. Those of 5x5 share their tables.
  if (job.options.patterns || layouts_for(job.shape()).back().fit != Fit::OnMark) return true;
  for (int blank = 0; 2 * blank < job.shape().cells(); ++blank) {
    const auto ladder = pattern_ladder(job, in_order(job.shape(), blank), Tables::Best);
    if (!ladder->climb_and_save(0, job.budget)) return false;
  }
  return true;
}

}  // namespace npuzzle::detail
