// The searches toward a goal with many open cells, and the family of their tables: each level has
// groups of one more tile. They stay in memory.
#include <new>

#include "engines/job.hpp"
#include "engines/partial/best_first.hpp"
#include "engines/partial/depth_first.hpp"

namespace npuzzle::detail {
namespace partial {
namespace {

constexpr double kSecondsPerEntry = 50e-9;
constexpr double kSecondsPerPosition = 85e-9;

using Tables = std::vector<PatternTable>;

// One table holds the entries of all groups, so that each thread can build one of them.
Level group_level(const std::shared_ptr<const Target>& target, int size, const std::string& name,
                  Cores& cores) {
  constexpr double kEntriesWorthThreads = 100000;
  const std::vector<Group> groups = groups_of(*target, size);
  const double entries = PatternTable::entries(target->shape, size);
  const std::size_t words = static_cast<std::size_t>(entries) / 8 + 1;  // For each group.
  const auto tables_in = [=](const Words& all) {
    Tables tables;
    for (const Group& group : groups) {
      tables.emplace_back(*target, group, all.data.get() + tables.size() * words);
    }
    return tables;
  };
  const auto recipe = [=, &cores] {
    Words all = {allocate_words<std::uint64_t>(groups.size() * words), groups.size() * words};
    std::vector<PatternBuilder> builders;
    for (const PatternTable& table : tables_in(all)) builders.emplace_back(*target, table);
    const auto build = [target, all, entries, builders,
                        &cores](const FileProgress& keep_going) mutable {
      const auto advance = [&](std::size_t i) { builders[i].advance(); };
      const auto always = [] { return true; };
      while (!std::all_of(builders.begin(), builders.end(),
                          [](const auto& one) { return one.is_done(); })) {
        entries < kEntriesWorthThreads ? parallel_for(builders.size(), 1, advance, always)
                                       : parallel_for(builders.size(), cores, advance, always);
        if (!keep_going(builders[0].share_done())) return Words();
      }
      return all;
    };
    return Recipe{all.count, build};
  };
  const double bytes = entries * static_cast<double>(groups.size());
  Level level;
  level.tables = {{name + " " + std::to_string(size), bytes,
                   bytes * PatternBuilder::kScratchPerRow / target->shape.cells(),
                   bytes * kSecondsPerEntry, recipe, false}};
  level.assemble = [=](const std::vector<Words>& all) {
    return std::make_shared<const Tables>(tables_in(all[0]));
  };
  level.own_seconds = 0;
  return level;
}

std::shared_ptr<Ladder> group_ladder(const Job& job, const std::shared_ptr<const Target>& target) {
  constexpr double kMaxEntries = 1 << 28;
  const std::string name =
      to_text(job.problem.goal) + (target->metric == Metric::Multi ? " multi" : "");
  return job.resources.ladder(name, job.is_repeatable(), [&] {
    std::vector<Level> levels;
    for (int size = 1; size <= std::min(target->tiles(), PatternTable::kMaxTiles) &&
                       target->shape.cells() <= PatternTable::kMaxCells &&
                       PatternTable::entries(target->shape, size) <= kMaxEntries;
         ++size) {
      levels.push_back(group_level(target, size, name, job.resources.cores));
    }
    return levels;
  });
}

}  // namespace
}  // namespace partial

Result search_partial(const Job& job) {
  Budget& budget = job.budget;
  const auto target = std::make_shared<const partial::Target>(job.problem.goal, job.problem.metric);
  const std::shared_ptr<Ladder> ladder = partial::group_ladder(job, target);
  if (names_tables(job.options)) ladder->climb_to(0, budget);
  Result result;
  result.lower_bound = job.problem.range.at_least;
  std::uint64_t charged = 0;
  const auto charge = [&] {
    const std::uint64_t nodes = result.counters.generated;
    budget.charge(static_cast<double>(nodes - std::exchange(charged, nodes)) *
                  partial::kSecondsPerPosition);
  };
  bool has_room = job.options.algorithm != Algorithm::IdaStar;
  do {
    ladder->climb_if_due(budget);
    const std::shared_ptr<const partial::Tables> tables = ladder->current<partial::Tables>();
    const partial::Position position(*target, tables.get(), job.problem.start);
    Limits limits;
    limits.max_moves = job.max_moves();
    limits.keep_going = [&](const Result&) {
      charge();
      return budget.report(result) && !ladder->is_outgrown(tables.get(), budget);
    };
    has_room = has_room && position.has_key();
    result.stop = Stop::None;
    result.algorithm = name(has_room ? Algorithm::AStar : Algorithm::IdaStar);
    result.heuristic = name(tables ? HeuristicKind::Pdb : HeuristicKind::Manhattan);
    try {
      has_room ? partial::BestFirst(position, job.resources.memory, budget).run(limits, result)
               : depth_first(position, limits, result);
    } catch (const std::bad_alloc&) {
      result.stop = Stop::MemoryLimit;
    }
    charge();
    has_room = has_room && result.stop != Stop::MemoryLimit;
  } while (!result.solved() && result.stop != Stop::MoveLimit && !budget.spent() &&
           (has_room || job.options.algorithm != Algorithm::AStar));
  ladder->contribute(budget);
  return result;
}

}  // namespace npuzzle::detail
