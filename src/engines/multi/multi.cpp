// Shortest solutions in the multi-tile metric, and the family of its tables: three databases for
// each shape and row of the goal's blank, in two, three or four colours.
#include <array>
#include <cstdio>

#include "engines/multi/colourings.hpp"
#include "engines/multi/ending.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle::detail {
namespace multi {
namespace {

constexpr int kFewestColours = 2;
constexpr int kMostColours = 4;

Level colour_level(Shape shape, int blank_row, int colours, Cores& cores) {
  constexpr int kIndexBytes = 8;  // For each order of half of the tiles.
  const double entries = count_orders(shape.cells() - 1, colours) * (shape.rows + shape.cols);
  const std::array<Colours, kViews> goals = colourings(shape, blank_row, colours);
  Level level;
  for (const Colours goal : goals) {
    const auto recipe = [=, &cores] {
      const auto own = std::make_shared<const DatabaseSet>(shape, blank_row, std::span(&goal, 1));
      const auto build = [own, &cores, builder = std::shared_ptr<DatabaseBuilder>()](
                             const FileProgress& keep_going) mutable {
        if (!builder) builder = std::make_shared<DatabaseBuilder>(own->databases[0]);
        return builder->run(cores, keep_going);
      };
      return Recipe{own->databases[0].words(), build};
    };
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "-multi-%d-%08x", blank_row, goal);
    level.tables.push_back({to_text(shape) + text.data(), entries / 8,
                            (DatabaseBuilder::kCopies - 1) * entries / 8, entries * kSecondsPerNode,
                            recipe, colours > kFewestColours});
  }
  level.assemble = [=](const std::vector<Words>& words) {
    auto set = std::make_shared<DatabaseSet>(shape, blank_row, goals);
    for (int view = 0; view < kViews; ++view) set->databases[view].bits = words[view].data.get();
    return set;
  };
  level.own_bytes = colours > kFewestColours ? kViews * (kIndexBytes << shape.cells()) : 0;
  level.share = 0.25;
  return level;
}

std::shared_ptr<Ladder> colour_ladder(const Job& job, const Ending& ending) {
  const std::string name = to_text(ending.shape()) + " multi " + std::to_string(ending.blank_row());
  return job.resources.ladder(name, job.is_repeatable(), [&] {
    std::vector<Level> levels;
    for (int colours = kFewestColours; colours <= kMostColours; ++colours) {
      levels.push_back(
          colour_level(ending.shape(), ending.blank_row(), colours, job.resources.cores));
    }
    return levels;
  });
}

std::array<Ending, 2> endings(const Problem& problem) {
  return {Ending(problem.start, problem.goal.example(), kAlongRow),
          Ending(problem.start, problem.goal.example(), kAlongColumn)};
}

}  // namespace
}  // namespace multi

Result search_multi(const Job& job) {
  Result result;
  result.algorithm = name(Algorithm::IdaStar);
  result.heuristic = name(HeuristicKind::Pdb);
  result.counters.peak_states = 1;
  if (job.problem.goal.matches(job.problem.start)) record_solution(result, {}, true);
  if (result.solved()) return result;
  result.lower_bound = std::max<std::uint64_t>(job.problem.range.at_least, 1);
  std::array<multi::Ending, 2> both = multi::endings(job.problem);
  const std::array ladders = {multi::colour_ladder(job, both[0]),
                              multi::colour_ladder(job, both[1])};
  if (!ladders[0]->climb_to(0, job.budget) || !ladders[1]->climb_to(0, job.budget)) return result;

  while (result.lower_bound <= job.max_moves()) {
    const std::uint64_t before = result.counters.generated;
    const auto moves = static_cast<int>(result.lower_bound);
    std::optional<Path> path = both[0].search(moves, *ladders[0], job, result);
    if (!path) path = both[1].search(moves, *ladders[1], job, result);
    if (result.counters.generated > before) {
      result.iterations.push_back({result.lower_bound, result.counters.generated - before});
    }
    if (path) record_solution(result, *path, result.lower_bound, true);
    if (path || job.budget.spent()) break;
    ++result.lower_bound;
  }
  // They take turns at the credit, since a batch needs both.
  ladders[ladders[1]->climbed() < ladders[0]->climbed() ? 1 : 0]->contribute(job.budget);
  return result;
}

bool build_multi_tables(const Job& job) {
  const auto endings = multi::endings(job.problem);
  return std::all_of(endings.begin(), endings.end(), [&](const multi::Ending& ending) {
    const std::shared_ptr<Ladder> ladder = multi::colour_ladder(job, ending);
    return ladder->climb_and_save(ladder->levels() - 1, job.budget);
  });
}

}  // namespace npuzzle::detail
