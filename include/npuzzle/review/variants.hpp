// review() in the multi-tile metric, and toward a partial goal.
#pragma once

#include "npuzzle/multi/multi_solver.hpp"
#include "npuzzle/partial/partial_solver.hpp"
#include "npuzzle/review/review.hpp"

namespace npuzzle {

inline Review review(MultiSolver& solver, const Board& start, const Board& goal, const Path& played,
                     const Options& options = {}, const Observer& observer = {}) {
  const auto is_goal = [&](const Board& board) { return board == goal; };
  const auto solve = [&](const Board& board, const Observer& go_on, MoveRange range) {
    return solver.solve(board, goal, go_on, range);
  };
  MultiSolver::check_size(goal.shape());
  return detail::review_with({Metric::Multi, is_goal, solve, {}}, start, played, options, observer);
}

inline Review review(PartialSolver& solver, const Board& start, const PartialGoal& goal,
                     const Path& played, const Options& options = {},
                     const Observer& observer = {}) {
  const auto is_goal = [&](const Board& board) { return goal.matches(board); };
  const auto solve = [&](const Board& board, const Observer& go_on, MoveRange range) {
    return solver.solve(board, goal, go_on, range);
  };
  solver.check_size(goal.shape());
  return detail::review_with({solver.metric(), is_goal, solve, {}}, start, played, options,
                             observer);
}

}  // namespace npuzzle
