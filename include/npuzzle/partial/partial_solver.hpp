// Shortest solutions toward a goal with open cells, in either metric.
#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "npuzzle/multi/multi_solver.hpp"
#include "npuzzle/partial/completions.hpp"
#include "npuzzle/partial/goal_search.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "npuzzle/solver/large.hpp"

namespace npuzzle {

// Keep one for many boards: it builds tables for its latest goal as they begin to pay. Any number
// of threads may call it at once. It throws std::invalid_argument at a request that it cannot
// serve.
class PartialSolver {
 public:
  // The given solver sets the metric, and gets the goals that are nearly whole. It must be an
  // optimal one that keeps paths, and outlive this. Of the options, the limits and threads count.
  explicit PartialSolver(Solver& whole, const Options& options = {})
      : PartialSolver(
            Metric::Single, options,
            [&whole](const Board& start, const Board& goal, const Observer& observer,
                     MoveRange range) { return within(whole, start, goal, observer, range); }) {}

  explicit PartialSolver(MultiSolver& whole, const Options& options = {})
      : PartialSolver(
            Metric::Multi, options,
            [&whole](const Board& start, const Board& goal, const Observer& observer,
                     MoveRange range) { return whole.solve(start, goal, observer, range); }) {}

  Metric metric() const { return metric_; }

  void check_size(Shape shape) const {
    if (metric_ == Metric::Multi) MultiSolver::check_size(shape);
    if (shape.searchable()) return;
    throw std::invalid_argument("a " + to_text(shape) +
                                " board is too large to search, which stops at 256 cells (16x16)");
  }

  Result solve(const Board& start, const PartialGoal& goal, const Observer& observer = {},
               MoveRange range = {}) {
    Result result = detail::by_parity(is_solvable(start, goal), goal.matches(start));
    if (result.status != Status::Limit) return result;
    check_size(goal.shape());
    result.lower_bound = std::max<std::uint64_t>(range.at_least, 1);
    const std::uint64_t max_moves = std::min(range.at_most, options_.max_moves);
    detail::Budget budget(options_.time_limit, observer);
    if (is_nearly_whole(goal)) {
      result.heuristic = name(HeuristicKind::Auto);
      detail::partial::search_completions(
          start, goal, solve_whole_, metric_ == Metric::Single ? 4 : 1, max_moves, budget, result);
    } else {
      search_for(goal)->deepen(start, max_moves, budget, result);
    }
    return result;
  }

 private:
  PartialSolver(Metric metric, const Options& options, detail::partial::SolveWhole solve_whole)
      : metric_(metric),
        options_(detail::for_variant(options, "a partial goal")),
        solve_whole_(std::move(solve_whole)),
        cores_(options.threads),
        memory_(options.memory_limit_mb) {}

  // With more open cells there are too many ways to fill them, and with fewer tiles no need.
  static bool is_nearly_whole(const PartialGoal& goal) {
    const auto open = static_cast<int>(goal.open_cells().size());
    return open <= 5 && goal.shape().cells() - open > 8;
  }

  static Result within(Solver& solver, const Board& start, const Board& goal,
                       const Observer& observer, MoveRange range) {
    Result result;
    std::uint64_t proven = detail::manhattan_distance(start, goal);
    if (proven <= range.at_most) {
      result = solver.solve(start, goal, [&](const Progress& progress) {
        proven = std::max(proven, progress.lower_bound);
        return observer(progress) && proven <= range.at_most;
      });
    }
    if (result.status == Status::Solved || result.path.size() != result.length) {
      throw std::invalid_argument("a partial goal needs an optimal solver that keeps paths");
    }
    result.lower_bound = std::max(result.lower_bound, proven);
    return result;
  }

  std::shared_ptr<detail::partial::GoalSearch> search_for(const PartialGoal& goal) {
    const std::lock_guard lock(mutex_);
    if (!latest_ || latest_->goal().shape() != goal.shape() ||
        latest_->goal().tiles() != goal.tiles()) {
      latest_ = std::make_shared<detail::partial::GoalSearch>(goal, metric_, cores_, memory_);
    }
    return latest_;
  }

  Metric metric_;
  Options options_;
  detail::partial::SolveWhole solve_whole_;
  detail::Cores cores_;
  detail::MemoryBudget memory_;
  std::mutex mutex_;
  std::shared_ptr<detail::partial::GoalSearch> latest_;
};

}  // namespace npuzzle
