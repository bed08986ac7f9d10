// Grades a solution: where it lost moves, and what was better.
#pragma once

#include <optional>

#include "npuzzle/review/judge.hpp"
#include "npuzzle/review/shortcuts.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "npuzzle/solver/large.hpp"

namespace npuzzle {

constexpr int kMaxExactReviewCells = 16;
constexpr double kUsualReviewSeconds = 5;  // For larger boards, unless a time limit is given.

namespace detail {

inline Result quick_solution(const Board& start, const Board& goal, const Options& given,
                             const Observer& observer) {
  Options options;
  options.fast = true;
  options.threads = given.threads;
  options.memory_limit_mb = given.memory_limit_mb;
  return Solver(options).solve(start, goal, observer);
}

}  // namespace detail

// `solver` must be an optimal one. Of `options`, the time limit covers the whole review, and the
// threads and memory limit are for the fast search that a large board gets.
// Throws std::invalid_argument unless `played` takes `start` to `goal`.
inline Review review(Solver& solver, const Board& start, const Board& goal, const Path& played,
                     const Options& options = {}, const Observer& observer = {}) {
  detail::MoveJudge judge(start, goal, played, Metric::Single);
  const bool is_small = goal.shape().cells() <= kMaxExactReviewCells;
  detail::Budget budget(
      is_small ? options.time_limit : options.time_limit.value_or(kUsualReviewSeconds), observer);
  const double seconds = budget.seconds_left();
  double spared = 0;  // The share of the time that the work in hand must leave.
  const Observer go_on = [&](const Progress& progress) {
    budget.progress() = progress;
    return budget.report(progress.task, progress.fraction) &&
           (spared == 0 || budget.seconds_left() >= spared * seconds);
  };

  Stop stop = Stop::None;
  const auto find_shorter = [&](const Board& board, std::uint64_t, std::uint64_t at_most) {
    Result result;
    if (!go_on({})) return result;
    result.lower_bound = detail::manhattan_distance(board, goal);
    if (result.lower_bound > at_most || !goal.shape().searchable()) return result;
    result = solver.solve(board, goal, go_on);
    stop = result.stop;
    return result;
  };

  judge.learn(is_small ? solver.solve(start, goal, go_on)
                       : detail::quick_solution(start, goal, options, go_on));
  spared = is_small ? 0 : 0.5;
  judge.run(find_shorter);
  detail::ShortcutFinder finder(start, std::span(played).first(judge.unjudged()));
  spared = 0;
  finder.search([&] { return go_on({}); });
  if (stop == Stop::Caller) judge.run(find_shorter);  // With the time that is left.

  Review found = judge.finish(finder.best(judge.unjudged()));
  if (!found.proven()) found.stop = budget.spent() ? budget.stop() : stop;
  return found;
}

}  // namespace npuzzle
