// What a Solver is asked.
#pragma once

#include <cstdint>

#include "npuzzle/core/metric.hpp"
#include "npuzzle/partial/goal.hpp"
#include "npuzzle/solver/move_range.hpp"

namespace npuzzle {

struct Problem {
  Board start;
  Goal goal;  // A Board, a PartialGoal or EqualTiles.
  Metric metric = Metric::Single;
  MoveRange range = {};
};

// The length of a path from the start, in the problem's metric. O(steps).
inline std::uint64_t length_of(const Path& path, const Problem& problem) {
  if (problem.metric != Metric::Cost) return count_moves(path, problem.metric);
  Board board = problem.start;
  std::uint64_t cost = 0;
  for (const Move move : path) cost += problem.goal.number(board.move(move));
  return cost;
}

}  // namespace npuzzle
