// Whether one board can reach another, without a search.
#pragma once

#include <stdexcept>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace npuzzle {

// A move swaps two cells and takes the blank one step, so the parity of the permutation always
// matches that of the blank's distance. On any rectangle, every board where it does is reachable.
// O(cells). Throws std::invalid_argument if the shapes differ.
inline bool is_solvable(const Board& start, const Board& goal) {
  if (start.shape() != goal.shape()) throw std::invalid_argument("board and goal differ in shape");
  const std::vector<int> home = goal.cells();
  std::vector<Tile> tiles = start.tiles();
  int swaps = 0;
  for (int cell = 0; cell < start.shape().cells(); ++cell) {
    for (; home[tiles[cell]] != cell; ++swaps) std::swap(tiles[cell], tiles[home[tiles[cell]]]);
  }
  return swaps % 2 == start.shape().distance(start.blank(), goal.blank()) % 2;
}

}  // namespace npuzzle
