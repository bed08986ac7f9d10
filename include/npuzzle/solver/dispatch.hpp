// Picks the method for each board, and says why it stopped if it did.
#pragma once

#include <algorithm>
#include <new>
#include <stdexcept>
#include <utility>
#include <vector>

#include "npuzzle/core/relabel.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "npuzzle/solver/goal_tables.hpp"
#include "npuzzle/solver/large.hpp"
#include "npuzzle/solver/prove.hpp"

namespace npuzzle::detail {

class Dispatcher {
 public:
  explicit Dispatcher(Options options)
      : options_(settled(std::move(options))), context_(options_), goals_(options_, context_) {
    validate(options_);
  }

  Cores& cores() { return context_.cores; }

  Result solve(const Board& start, const Board& goal, const Observer& observer) {
    if (is_small(goal.shape()) && start.shape() == goal.shape() && !options_.checkpoint) {
      GoalTables& tables = goals_[goal];
      if (tables.whole_space.is_paid_for() && tables.whole_space.obtain()) {
        if (goal == tables.goal) return tables.whole_space.look_up(start);
        return tables.whole_space.look_up(relabelled(start, goal, tables.goal));
      }
    }
    Budget budget(options_.time_limit, observer);
    Result result = search(start, goal, budget);
    if (budget.searched() > 0 && goal.shape().searchable()) {
      as_job(goal, goal, budget, [](const Job& job) { job.policy.contribute(job.budget); });
    }
    return result;
  }

  Result solve_all(const Board& start, const Board& goal, std::vector<Path>& paths,
                   const Observer& observer) {
    if (!is_optimal(options_)) {
      throw std::invalid_argument("listing every shortest solution needs an optimal method");
    }
    Budget budget(options_.time_limit, observer);
    const bool from_table =
        is_small(goal.shape()) && is_solvable(start, goal) && goals_[goal].whole_space.obtain();
    Result result =
        from_table ? goals_[goal].whole_space.look_up(relabelled(start, goal, goals_[goal].goal))
                   : search(start, goal, budget);
    paths.clear();
    if (!result.solved()) return result;

    Lease lease(context_.memory, Lease::For::Search);
    const auto keep = [&](const Path& path) {
      paths.push_back(path);
      const std::uint64_t bytes = paths.size() * (result.length + 3 * sizeof(Path));
      return bytes <= context_.memory.per_search() && lease.try_resize(bytes);
    };
    const auto list = [&](const Job& job) {
      try {
        return from_table ? goals_[goal].whole_space.each_shortest(job.start, keep)
                          : each_shortest(job, result, keep);
      } catch (const std::bad_alloc&) {
        return false;
      }
    };
    if (start == goal ? keep({}) : as_job(start, goal, budget, list)) {
      std::sort(paths.begin(), paths.end());
      result.path = paths.front();
    } else {
      paths.clear();
      withdraw_solution(result, reason(budget));
    }
    return result;
  }

  Stop build_tables(const Board& goal, bool large, const Observer& observer) {
    if (layouts_for(goal.shape()).empty()) {
      throw std::invalid_argument("tables exist for boards of up to 25 cells");
    }
    if (large && goal.shape() != Shape{5, 5}) {
      throw std::invalid_argument("only 5x5 has a large set");
    }
    Budget budget(options_.time_limit, observer);
    const auto obtain = [&](const Board& target, Tables first) {
      return as_job(target, target, budget,
                    [&](const Job& job) { return job.policy.obtain_from(first, budget); });
    };
    bool built = obtain(goal, Tables::Smallest);
    // A search from the goal needs the set for its start's blank. Those of 5x5 have the same few
    // tables.
    const bool serves_all = layouts_for(goal.shape(), options_).back().fit == Fit::OnMark;
    std::vector<Tile> tiles = blank_first_goal(goal.shape()).tiles();
    for (int blank = 0; built && serves_all && 2 * blank < goal.shape().cells(); ++blank) {
      built = obtain(Board(goal.shape(), tiles), Tables::Best);
      std::swap(tiles[blank], tiles[blank + 1]);
    }
    return built ? Stop::None : reason(budget);
  }

 private:
  // Whoever brings patterns wants them used, from the first node on.
  static Options settled(Options options) {
    if (!options.patterns) return options;
    if (options.fast || options.algorithm == Algorithm::Bfs || options.tables != Tables::Auto ||
        (options.heuristic != HeuristicKind::Auto && options.heuristic != HeuristicKind::Pdb)) {
      throw std::invalid_argument(
          "patterns are the tables of the pdb heuristic, so they go with no other heuristic or "
          "tables, and not with bfs or a fast search");
    }
    options.tables = Tables::Best;
    return options;
  }

  template <class Work>
  std::invoke_result_t<Work, Job> as_job(const Board& start, const Board& goal, Budget& budget,
                                         Work work) {
    const CoreInUse core(context_.cores);
    return with_tables(start, goal, budget, work);
  }

  template <class Work>
  std::invoke_result_t<Work, Job> with_tables(const Board& start, const Board& goal, Budget& budget,
                                              Work work) {
    GoalTables& tables = goals_[goal];
    const GoalRegistry::Use use(goals_, tables);
    const Board same_puzzle = relabelled(start, goal, tables.goal);
    return work(Job{same_puzzle, tables.goal, tables.policy, context_, budget});
  }

  Result search(const Board& start, const Board& goal, Budget& budget) {
    Result result = unsolvable();
    result.algorithm = "parity";
    result.heuristic = "none";
    if (!is_solvable(start, goal)) return result;
    if (!goal.shape().searchable() && !options_.fast && start != goal) {
      throw TooLargeToSearch("a " + to_text(goal.shape()) +
                             " board is too large to search, which stops at 256 cells (16x16)");
    }
    const auto search_in_range = [&](const Remainder& puzzle) {
      return as_job(puzzle.start, puzzle.goal, budget, [&](const Job& job) {
        if (!is_exact(options_)) return run(job);
        return prove(job, puzzle.start, puzzle.goal, options_, [&](const auto& work) {
          with_tables(puzzle.goal, puzzle.start, budget, work);
        });
      });
    };
    try {
      result = goal.shape().searchable() ? search_in_range({start, goal})
                                         : solve_large(start, goal, budget, search_in_range);
    } catch (const std::bad_alloc&) {
      result.status = Status::Limit;
      result.lower_bound = budget.progress().lower_bound;
      result.counters.generated = budget.progress().generated;
      result.algorithm = options_.fast ? "beam" : name(algorithm_for(options_, goal.shape()));
    }
    if (is_small(goal.shape())) goals_[goal].whole_space.charge(result.counters.expanded);
    if (result.status != Status::Optimal) {
      result.lower_bound = std::max(result.lower_bound, manhattan_distance(start, goal));
    }
    if (std::max(result.length, result.lower_bound) > options_.max_moves ||
        result.stop == Stop::MoveLimit) {
      withdraw_solution(result, Stop::MoveLimit);
    } else {
      result.stop = result.solved() ? Stop::None : reason(budget);
    }
    return result;
  }

  Result run(const Job& job) {
    if (!options_.fast || is_small(job.goal.shape())) {
      Result result = run_method(job, options_);
      if (!options_.fast || result.solved() || result.lower_bound > options_.max_moves) {
        return result;
      }
    }
    return AnytimeBeam(job, options_).run();
  }

  // Apart from the move limit, only the budget and a lack of memory can cut work short.
  static Stop reason(const Budget& budget) {
    return budget.spent() ? budget.stop() : Stop::MemoryLimit;
  }

  static void withdraw_solution(Result& result, Stop stop) {
    result.status = Status::Limit;
    result.stop = stop;
    result.length = 0;
    result.path.clear();
  }

  Options options_;
  SolverContext context_;
  GoalRegistry goals_;
};

}  // namespace npuzzle::detail
