// Solver's definition: picks the method for each board, and owns the tables that boards share.
#pragma once

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <new>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "npuzzle/cache/location.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/relabel.hpp"
#include "npuzzle/solver/anytime_beam.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "npuzzle/solver/large.hpp"
#include "npuzzle/solver/methods.hpp"
#include "npuzzle/solver/options.hpp"
#include "npuzzle/solver/progress.hpp"
#include "npuzzle/solver/whole_space.hpp"
#include "npuzzle/text/read.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle {

class Solver::Impl {
 public:
  explicit Impl(Options options)
      : options_(std::move(options)),
        context_(options_, detail::threads_for(options_.threads), detail::available_extensions()) {
    detail::validate(options_);
  }

  // Up to kMaxSearchCells cells, or any size with Options::fast.
  Result solve(const Board& start, const Board& goal, const Observer& observer) {
    if (detail::is_small(goal.shape())) {
      GoalTables& tables = tables_for(goal);
      if (tables.whole_space.is_paid_for() && start.shape() == goal.shape()) {
        if (goal == tables.goal) return tables.whole_space.look_up(start);
        return tables.whole_space.look_up(detail::relabelled(start, goal, tables.goal));
      }
    }
    detail::Budget budget(options_.time_limit, observer);
    return search(start, goal, budget);
  }

  // Fills `paths` with every shortest solution, in alphabetical order, or with none if a limit cuts
  // the list short. The method must be an optimal one.
  Result solve_all(const Board& start, const Board& goal, std::vector<Path>& paths,
                   const Observer& observer) {
    if (!is_optimal(options_)) throw std::invalid_argument("--all needs an optimal method");
    detail::Budget budget(options_.time_limit, observer);
    Result result = search(start, goal, budget);
    paths.clear();
    if (!result.solved()) return result;
    const std::uint64_t room = detail::state_memory(options_) / (result.length + 3 * sizeof(Path));
    const auto keep = [&](const Path& path) {
      paths.push_back(path);
      return paths.size() <= room;
    };
    const auto list = [&](const detail::Job& job) {
      try {
        return each_shortest(job, result, keep);
      } catch (const std::bad_alloc&) {
        return false;
      }
    };
    if (start == goal ? keep({}) : as_job(start, goal, budget, list)) {
      std::sort(paths.begin(), paths.end());
      result.path = paths.front();
    } else {
      paths.clear();
      withdraw_solution(result);
    }
    return result;
  }

  // Builds the pattern databases for a goal of up to 25 cells now, and saves them in the cache, if
  // there is one. False if a limit stopped that; throws std::system_error if saving failed.
  bool build_tables(const Board& goal, bool large, const Observer& observer) {
    const std::vector<detail::Layout> layouts = detail::layouts_for(goal.shape());
    if (layouts.empty()) throw std::invalid_argument("tables exist for boards of up to 25 cells");
    if (large && !layouts.back().large) throw std::invalid_argument("only 5x5 has a --large set");
    detail::Budget budget(options_.time_limit, observer);
    return tables_for(goal).policy.obtain_all(large, budget);
  }

 private:
  // Serves every goal that has the same shape, and the blank on the same cell.
  struct GoalTables {
    GoalTables(Board first_goal, const Options& options, detail::SolverContext& context)
        : goal(std::move(first_goal)),
          whole_space(goal, options),
          policy(goal, detail::layouts_for(goal.shape()), context) {}

    Board goal;
    detail::WholeSpace whole_space;
    detail::TablePolicy policy;
  };

  GoalTables& tables_for(const Board& goal) {
    GoalTables* const latest = latest_.load(std::memory_order_acquire);
    if (latest != nullptr && latest->goal.shape() == goal.shape() &&
        latest->goal.blank() == goal.blank()) {
      return *latest;
    }
    const std::lock_guard lock(mutex_);
    const std::tuple key(goal.shape().rows, goal.shape().cols, goal.blank());
    return *(latest_ = &tables_.try_emplace(key, goal, options_, context_).first->second);
  }

  template <class Work>
  std::invoke_result_t<Work, detail::Job> as_job(const Board& start, const Board& goal,
                                                 detail::Budget& budget, Work work) {
    const detail::CoreInUse core(context_.cores);
    GoalTables& tables = tables_for(goal);
    const Board same_puzzle = detail::relabelled(start, goal, tables.goal);
    return work(detail::Job{same_puzzle, tables.goal, tables.policy, context_, budget});
  }

  Result search(const Board& start, const Board& goal, detail::Budget& budget) {
    Result result = detail::unsolvable();
    result.algorithm = "parity";
    result.heuristic = "none";
    if (!is_solvable(start, goal)) return result;
    const auto search_in_range = [&](const detail::Remainder& puzzle) {
      return as_job(puzzle.start, puzzle.goal, budget,
                    [&](const detail::Job& job) { return run(job); });
    };
    try {
      if (goal.shape().searchable()) {
        result = search_in_range({start, goal});
      } else if (options_.fast || start == goal) {
        result = detail::solve_large(start, goal, budget, search_in_range);
      } else {
        throw std::invalid_argument("a " + to_text(goal.shape()) +
                                    " board is too large to search, which stops at 256 cells "
                                    "(16x16); --fast gives a short solution at any size");
      }
    } catch (const std::bad_alloc&) {
      result.status = Status::Limit;
    }
    if (result.length > options_.max_moves) withdraw_solution(result);
    if (result.status != Status::Optimal) {
      result.lower_bound = std::max(result.lower_bound, detail::manhattan_distance(start, goal));
    }
    return result;
  }

  Result run(const detail::Job& job) {
    if (!options_.fast || detail::is_small(job.goal.shape())) {
      Result result = detail::run_method(job, options_);
      tables_for(job.goal).whole_space.charge(result.counters.expanded);
      if (!options_.fast || result.solved() || result.lower_bound > options_.max_moves) {
        return result;
      }
    }
    return detail::AnytimeBeam(job, options_).run();
  }

  static void withdraw_solution(Result& result) {
    result.status = Status::Limit;
    result.length = 0;
    result.path.clear();
  }

  Options options_;
  detail::SolverContext context_;
  std::mutex mutex_;
  std::map<std::tuple<int, int, int>, GoalTables> tables_;
  std::atomic<GoalTables*> latest_ = nullptr;  // Spares a batch the lock.
};

NPUZZLE_DETAIL_LINKAGE Solver::Solver(Options options)
    : impl_(std::make_unique<Impl>(std::move(options))) {}

NPUZZLE_DETAIL_LINKAGE Solver::~Solver() = default;

NPUZZLE_DETAIL_LINKAGE Result Solver::solve(const Board& start, const Board& goal,
                                            const Observer& observer) {
  return impl_->solve(start, goal, observer);
}

NPUZZLE_DETAIL_LINKAGE Result Solver::solve_all(const Board& start, const Board& goal,
                                                std::vector<Path>& paths,
                                                const Observer& observer) {
  return impl_->solve_all(start, goal, paths, observer);
}

NPUZZLE_DETAIL_LINKAGE bool Solver::build_tables(const Board& goal, bool large,
                                                 const Observer& observer) {
  return impl_->build_tables(goal, large, observer);
}

}  // namespace npuzzle
