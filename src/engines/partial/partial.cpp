// The search toward a goal with many open cells, and the family of its tables: each level has
// groups of one more tile. They stay in memory.
#include <cmath>
#include <new>

#include "engines/job.hpp"
#include "engines/partial/named_tiles.hpp"
#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/idastar.hpp"

namespace npuzzle::detail {
namespace partial {
namespace {

using Tables = std::vector<PatternTable>;

// Runs of `size` tiles, spread over the named ones as they come by rows, and then by columns.
std::vector<Group> groups_of(const Goal& goal, int size) {
  Group order = homes_of(goal);
  const auto tiles = static_cast<int>(order.size());
  const int runs = std::min((tiles + size - 1) / size, kMaxGroups / 2);
  std::vector<Group> groups;
  const auto add = [&](Group group) {
    std::sort(group.begin(), group.end());
    if (std::count(groups.begin(), groups.end(), group) == 0) groups.push_back(group);
  };
  for (int way = 0; way < 2; ++way) {
    for (int run = 0; run < runs; ++run) {
      const auto first = order.begin() + run * (tiles - size) / std::max(runs - 1, 1);
      add(Group(first, first + size));
    }
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return goal.shape().col(a) < goal.shape().col(b); });
  }
  // Along one line, add those with both ends: they take the blank to and fro.
  if (groups.size() == 2 && size > 1) {
    for (const int first_ones : {size / 2, size - size / 2}) {
      Group group = order;
      group.erase(group.begin() + first_ones, group.end() - (size - first_ones));
      add(group);
    }
  }
  return groups;
}

// One table holds the entries of all groups, so that each thread can build one of them.
Level group_level(const Problem& problem, int size, const std::string& name, Cores& cores) {
  constexpr double kSecondsPerEntry = 50e-9;
  constexpr double kEntriesWorthThreads = 100000;
  const std::uint32_t cells = problem.goal.shape().cells();
  const std::vector<Group> groups = groups_of(problem.goal, size);
  const double entries = std::pow(cells, size + 1);
  const std::size_t words = static_cast<std::size_t>(entries) / 8 + 1;  // For each group.
  const auto tables_in = [=](const Words& all) {
    Tables tables;
    for (const Group& group : groups) {
      std::uint64_t* const own = all.data.get() + tables.size() * words;
      tables.push_back({cells, group, reinterpret_cast<std::uint8_t*>(own)});
    }
    return tables;
  };
  const auto recipe = [=, &cores] {
    Words all = {allocate_words<std::uint64_t>(groups.size() * words), groups.size() * words};
    std::vector<PatternBuilder> builders;
    for (const PatternTable& table : tables_in(all)) {
      builders.emplace_back(problem.goal, problem.metric, table);
    }
    const auto build = [all, entries, builders, &cores](const FileProgress& keep_going) mutable {
      const auto advance = [&](std::size_t i) { builders[i].advance(); };
      const auto is_done = std::mem_fn(&PatternBuilder::is_done);
      Cores* const helpers = entries < kEntriesWorthThreads ? nullptr : &cores;
      while (!std::all_of(builders.begin(), builders.end(), is_done)) {
        parallel_for(builders.size(), helpers, advance, [] { return true; });
        if (!keep_going(builders[0].share_done())) return Words();
      }
      return all;
    };
    return Recipe{all.count, build};
  };
  const double bytes = entries * static_cast<double>(groups.size());
  Level level;
  level.tables = {{name + " " + std::to_string(size), bytes,
                   bytes * PatternBuilder::kScratchPerRow / cells, bytes * kSecondsPerEntry, recipe,
                   false}};
  level.assemble = [=](const std::vector<Words>& all) {
    return std::make_shared<const Tables>(tables_in(all[0]));
  };
  level.own_seconds = 0;
  level.share = 0.1;  // The next level mostly saves far more than it costs.
  return level;
}

std::shared_ptr<Ladder> group_ladder(const Job& job) {
  constexpr double kMaxEntries = 1 << 28;
  const Problem& problem = job.problem;
  const std::string name =
      to_text(problem.goal) + (problem.metric == Metric::Multi ? " multi" : "");
  return job.resources.ladder(name, job.is_repeatable(), [&] {
    const int cells = job.shape().cells();
    const int most = std::min(static_cast<int>(homes_of(problem.goal).size()), kMaxGroupSize);
    std::vector<Level> levels;
    for (int size = 1;
         size <= most && cells <= kMaxTableCells && std::pow(cells, size + 1) <= kMaxEntries;
         ++size) {
      levels.push_back(group_level(problem, size, name, job.resources.cores));
    }
    return levels;
  });
}

// A*, since very many paths lead to each state, and IDA* once they do not fit. Each starts again
// when it has earned better tables.
template <class Domain>
Result search_climbing(const Job& job, Ladder& ladder) {
  constexpr double kSecondsPerState = 150e-9;
  Budget& budget = job.budget;
  bool keeps_states = job.options.algorithm != Algorithm::IdaStar;
  Result total;
  do {
    ladder.climb_if_due(budget);
    const std::shared_ptr<const Tables> tables = ladder.current<Tables>();
    const Domain domain(job.problem, tables ? *tables : std::span<const PatternTable>());
    total.algorithm = name(keeps_states ? Algorithm::AStar : Algorithm::IdaStar);
    total.heuristic = name(tables ? HeuristicKind::Pdb : HeuristicKind::Manhattan);
    const Counters before = total.counters;
    const auto take = [&](const Result& part) {
      const std::uint64_t charged = std::exchange(total.counters, before).generated;
      add(total.counters, part.counters);
      total.lower_bound = std::max(total.lower_bound, part.lower_bound);
      budget.charge(static_cast<double>(total.counters.generated - charged) * kSecondsPerState);
    };
    Lease lease(job.resources.memory);
    Limits limits = job.limits();
    limits.keep_going = [&](const Result& part) {
      take(part);
      if (keeps_states && !job.has_room(lease, part.counters.peak_states, sizeof domain.start())) {
        throw std::bad_alloc();
      }
      return budget.report(total) && !ladder.is_outgrown(tables.get(), budget);
    };
    try {
      const Result part = in_steps(keeps_states ? astar(domain, domain.start(), limits)
                                                : idastar(domain, domain.start(), limits));
      take(part);
      if (part.solved()) record_solution(total, part.path, part.length, true);
    } catch (const std::bad_alloc&) {
      if (!std::exchange(keeps_states, false) || job.options.algorithm == Algorithm::AStar) break;
    }
  } while (!total.solved() && total.lower_bound <= job.max_moves() && !budget.spent());
  return total;
}

}  // namespace
}  // namespace partial

Result search_partial(const Job& job) {
  using namespace partial;
  const std::shared_ptr<Ladder> ladder = group_ladder(job);
  if (names_tables(job.options)) ladder->climb_to(0, job.budget);
  const std::size_t tiles = homes_of(job.problem.goal).size();
  const auto search = tiles < 16   ? search_climbing<NamedTiles<16>>
                      : tiles < 32 ? search_climbing<NamedTiles<32>>
                                   : search_climbing<NamedTiles<kMaxSearchCells>>;
  Result result = search(job, *ladder);
  ladder->contribute(job.budget);
  return result;
}

}  // namespace npuzzle::detail
