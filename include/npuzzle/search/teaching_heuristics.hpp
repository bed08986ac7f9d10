// Two heuristics to compare Manhattan distance with: a weaker one, and one that overestimates.
#pragma once

#include <algorithm>

#include "npuzzle/core/manhattan.hpp"

namespace npuzzle {

// The tiles that are not at home.
struct Misplaced : detail::TileCosts {
  explicit Misplaced(const Board& goal) : TileCosts(goal, cost, true) {}

 private:
  static int cost(int rows, int cols) { return rows + cols > 0 ? 1 : 0; }
};

// Manhattan distance, plus the longer leg for each tile more than a step from home. Not admissible.
struct ManhattanPenalty : detail::TileCosts {
  explicit ManhattanPenalty(const Board& goal) : TileCosts(goal, cost, false) {}

 private:
  static int cost(int rows, int cols) {
    return rows + cols + (rows + cols > 1 ? std::max(rows, cols) : 0);
  }
};

}  // namespace npuzzle
