// Grades a solution: where it lost moves, and what was better.
#pragma once

#include <functional>
#include <map>
#include <stdexcept>
#include <vector>

#include "npuzzle/game/apply.hpp"
#include "npuzzle/review/judge.hpp"
#include "npuzzle/review/shortcuts.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "npuzzle/solver/large.hpp"

namespace npuzzle {

constexpr int kMaxExactReviewCells = 16;
constexpr double kUsualReviewSeconds = 5;  // For larger boards, unless a time limit is given.

namespace detail {

// What a review asks of the goal and the metric.
struct Referee {
  Metric metric;
  std::function<bool(const Board&)> is_goal;
  std::function<Result(const Board&, const Observer&, MoveRange)> solve;
  std::function<Result(const Observer&)> solve_quickly;  // The start of a large board. Optional.
};

inline Review review_with(const Referee& referee, const Board& start, const Path& played,
                          const Options& options, const Observer& observer) {
  const Board end = after_moves(start, played);
  if (!referee.is_goal(end)) throw std::invalid_argument("the moves do not reach the goal");
  const bool is_small = start.shape().cells() <= kMaxExactReviewCells;
  Budget budget(is_small ? options.time_limit : options.time_limit.value_or(kUsualReviewSeconds),
                observer);
  const double seconds = budget.seconds_left();
  double spared = 0;  // The share of the time that the work in hand must leave.
  const Observer go_on = [&](const Progress& progress) {
    budget.progress() = progress;
    return budget.report(progress.task, progress.fraction) &&
           (spared == 0 || budget.seconds_left() >= spared * seconds);
  };
  Stop stop = Stop::None;
  std::map<std::vector<Tile>, Result> solved;  // A player often comes back to a position.
  const auto find_shorter = [&](const Board& board, MoveRange range) {
    if (const auto known = solved.find(board.tiles()); known != solved.end()) return known->second;
    Result result;
    result.stop = Stop::Caller;
    if (go_on({})) result = referee.solve(board, go_on, range);
    if (result.solved()) solved[board.tiles()] = result;
    stop = result.stop;
    return result;
  };

  MoveJudge judge(end, played, referee.metric);
  if (is_small) {
    judge.learn(find_shorter(start, {}));
  } else {
    if (referee.solve_quickly) judge.learn(referee.solve_quickly(go_on));
    spared = 0.5;
  }
  judge.run(find_shorter);
  spared = 0;
  std::vector<Shortcut> shortcuts;
  if (referee.metric == Metric::Single) {
    ShortcutFinder finder(start, std::span(played).first(judge.unjudged()));
    finder.search([&] { return go_on({}); });
    if (stop == Stop::Caller) judge.run(find_shorter);  // With the time that is left.
    shortcuts = finder.best(judge.unjudged());
  }
  Review found = judge.finish(std::move(shortcuts));
  if (!found.proven()) found.stop = budget.spent() ? budget.stop() : stop;
  return found;
}

}  // namespace detail

// `solver` must be an optimal one that keeps paths. Of `options`, the time limit covers the whole
// review, and the threads and memory limit are for the fast search that a large board gets.
// Throws std::invalid_argument unless `played` takes `start` to `goal`.
inline Review review(Solver& solver, const Board& start, const Board& goal, const Path& played,
                     const Options& options = {}, const Observer& observer = {}) {
  const auto solve = [&](const Board& board, const Observer& go_on, MoveRange range) {
    Result bound;
    bound.lower_bound = detail::manhattan_distance(board, goal);
    const bool is_settled = bound.lower_bound > range.at_most || !goal.shape().searchable();
    return is_settled ? bound : solver.solve(board, goal, go_on);
  };
  const auto solve_quickly = [&](const Observer& go_on) {
    Options fast;
    fast.fast = true;
    fast.threads = options.threads;
    fast.memory_limit_mb = options.memory_limit_mb;
    return Solver(fast).solve(start, goal, go_on);
  };
  const auto is_goal = [&](const Board& board) { return board == goal; };
  return detail::review_with({Metric::Single, is_goal, solve, solve_quickly}, start, played,
                             options, observer);
}

}  // namespace npuzzle
