// One small board, by A* with Manhattan distance.
#pragma once

#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/manhattan.hpp"

namespace judges {

inline npuzzle::Result solve(const npuzzle::Board& start, const npuzzle::Board& goal) {
  return npuzzle::astar(start, goal, npuzzle::Manhattan(goal));
}

// -1 if there is no solution.
inline int fewest_moves(const npuzzle::Board& start, const npuzzle::Board& goal) {
  const npuzzle::Result result = solve(start, goal);
  return result.solved() ? static_cast<int>(result.length) : -1;
}

}  // namespace judges
