// A goal with few open cells is a few whole goals, and the nearest of those is the answer. All are
// searched to a rising bound, so that a far one costs no more than the nearest.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "npuzzle/partial/goal.hpp"
#include "npuzzle/solver/budget.hpp"
#include "npuzzle/solver/move_range.hpp"

namespace npuzzle::detail::partial {

// A shortest solution, or else a lower bound, which is above the range unless a limit was met.
using SolveWhole =
    std::function<Result(const Board& start, const Board& goal, const Observer&, MoveRange)>;

// Goes on from the result's lower bound, and raises the bound by `stride` in each round.
inline void search_completions(const Board& start, const PartialGoal& goal, const SolveWhole& solve,
                               std::uint64_t stride, std::uint64_t max_moves, Budget& budget,
                               Result& result) {
  struct Completion {
    Board goal;
    std::uint64_t at_least;
  };
  std::vector<Completion> all;
  std::vector<Tile> order = goal.free_tiles();
  do {
    Board whole = goal.completed(order);
    if (is_solvable(start, whole)) all.push_back({std::move(whole), result.lower_bound});
  } while (std::next_permutation(order.begin(), order.end()));

  const Observer pass_on = [&](const Progress& progress) {
    budget.progress().lower_bound = result.lower_bound;
    budget.progress().generated = result.counters.generated + progress.generated;
    return budget.report(progress.task, progress.fraction);
  };
  Path best;
  while (result.lower_bound < result.upper_bound && result.lower_bound <= max_moves) {
    std::uint64_t least = kUnlimited;
    for (Completion& one : all) {
      const std::uint64_t bound =
          std::min({result.lower_bound + stride - 1, result.upper_bound - 1, max_moves});
      if (one.at_least <= bound && result.lower_bound < result.upper_bound) {
        const Result part = solve(start, one.goal, pass_on, {one.at_least, bound});
        add(result.counters, part.counters);
        if (part.solved() && part.length < result.upper_bound) {
          result.upper_bound = part.length;
          best = part.path;
        }
        if (!part.solved() && part.lower_bound <= bound) {
          result.stop = budget.spent() ? budget.stop() : part.stop;
          return;
        }
        one.at_least = part.lower_bound;
      }
      least = std::min(least, one.at_least);
    }
    result.lower_bound = least;
  }
  result.stop = Stop::MoveLimit;
  if (result.lower_bound <= max_moves) record_solution(result, best, result.upper_bound, true);
}

}  // namespace npuzzle::detail::partial
