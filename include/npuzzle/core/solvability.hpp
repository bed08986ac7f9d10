// Whether one board can reach another, without a search.
#pragma once

#include <stdexcept>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace npuzzle {
namespace detail {

// The swaps that would sort the tiles: one for each tile of a cycle but the first.
inline int swaps_to_sort(const Board& board) {
  std::vector<bool> seen(board.tiles().size());
  int swaps = 0;
  for (Tile first = 0; first < seen.size(); ++first) {
    if (seen[first]) continue;
    for (Tile next = board.tiles()[first]; next != first; next = board.tiles()[next], ++swaps) {
      seen[next] = true;
    }
  }
  return swaps;
}

}  // namespace detail

// A move swaps two cells and takes the blank one step, so the parity of the permutation always
// matches that of the blank's distance. On any rectangle, every board where it does is reachable.
// O(cells). Throws std::invalid_argument if the shapes differ.
inline bool is_solvable(const Board& start, const Board& goal) {
  if (start.shape() != goal.shape()) throw std::invalid_argument("board and goal differ in shape");
  const int swaps = detail::swaps_to_sort(start) + detail::swaps_to_sort(goal);
  return swaps % 2 == start.shape().distance(start.blank(), goal.blank()) % 2;
}

}  // namespace npuzzle
