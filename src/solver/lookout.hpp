// Looks ahead of a search that is taking a while: it finds a short solution to fall back on, and
// ends a search that cannot hope to finish.
#pragma once

#include <algorithm>
#include <cmath>

#include "engines/job.hpp"

namespace npuzzle::detail {

inline constexpr double kMonth = 31 * 24 * 3600;

// Each move that the bound must still rise multiplies the time so far, and by more on a deep search
// without tables. The constants make it err low, against the sampled sizes of 292 trees.
inline bool is_out_of_reach(const Job& job) {
  constexpr double kSurplusInHand = 4;  // At most, as a rule, where a proof is at all near.
  constexpr double kMovesForTablesToCome = 11;
  const Progress& progress = job.budget.progress();
  if (progress.lower_bound == 0) return false;  // The time has gone into tables so far.
  const Shape shape = job.shape();
  const auto bound = static_cast<double>(progress.lower_bound);
  const auto in_hand = static_cast<double>(progress.best_length.value_or(0));
  double moves = std::min(in_hand - kSurplusInHand, static_cast<double>(job.max_moves())) - bound;
  double growth = job.problem.metric == Metric::Multi
                      ? (shape.rows + shape.cols - 2) / 2.0
                      : 2.7 - 2.1 / std::min(shape.rows, shape.cols);
  if (shape.cells() > kMaxPatternCells) {
    growth *= std::sqrt(std::max(1.0, bound / 60));
  } else if (job.problem.goal.is_whole() && job.options.heuristic == HeuristicKind::Auto) {
    moves -= kMovesForTablesToCome;
  }
  return job.budget.seconds_used() * std::pow(growth, moves) > kMonth;
}

inline void post_lookout(const Job& job) {
  constexpr double kSecondsBeforeShortSolution = 0.8;
  constexpr double kSecondsBeforeVerdict = 5;
  const Options& options = job.options;
  // A named method with a limit may be one that is being timed.
  const bool is_named = options.algorithm != Algorithm::Auto || options.weight != 1;
  if (options.fast || options.on_tree || (is_named && options.time_limit)) return;
  // Whoever wants moves within a shorter limit should get some too.
  const double patience = options.want_path ? options.time_limit.value_or(kMonth) / 2 : kMonth;
  job.budget.set_alarm(std::clamp(patience, 0.1, kSecondsBeforeShortSolution), [&job] {
    if (const auto path = short_path(job, {})) {
      job.budget.offer(*path, length_of(*path, job.problem));
    }
    // Searches that keep their states end soon enough, at the memory limit.
    if (job.options.time_limit || job.options.checkpoint || !is_optimal(job.options) ||
        job.problem.metric == Metric::Cost) {
      return;
    }
    job.budget.set_alarm(kSecondsBeforeVerdict, [&job] {
      if (is_out_of_reach(job)) job.budget.stop_for(Stop::OutOfReach);
    });
  });
}

}  // namespace npuzzle::detail
