// Whether one board can reach another, without a search.
#pragma once

#include <stdexcept>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace npuzzle {
namespace detail {

// Whether it takes an odd number of swaps to sort the tiles. Each swap here sends one home.
inline bool is_odd(std::vector<Tile> tiles) {
  bool odd = false;
  for (Tile cell = 0; cell < tiles.size(); ++cell) {
    for (; tiles[cell] != cell; odd = !odd) std::swap(tiles[cell], tiles[tiles[cell]]);
  }
  return odd;
}

}  // namespace detail

// A move swaps two cells and takes the blank one step, so the parity of the permutation always
// matches that of the blank's distance. On any rectangle, every board where it does is reachable.
// O(cells). Throws std::invalid_argument if the shapes differ.
inline bool is_solvable(const Board& start, const Board& goal) {
  if (start.shape() != goal.shape()) throw std::invalid_argument("board and goal differ in shape");
  const bool odd_swaps = detail::is_odd(start.tiles()) != detail::is_odd(goal.tiles());
  return odd_swaps == (start.shape().distance(start.blank(), goal.blank()) % 2 != 0);
}

}  // namespace npuzzle
