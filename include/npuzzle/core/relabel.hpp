// Tiles' numbers are only names, so goals with the blank on the same cell are the same puzzle.
#pragma once

#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace npuzzle {
namespace detail {

// The board that the same moves take to `new_goal` as take `board` to `goal`.
inline Board relabelled(const Board& board, const Board& goal, const Board& new_goal) {
  const std::vector<int> home = goal.cells();
  std::vector<Tile> tiles = board.tiles();
  for (Tile& tile : tiles) tile = new_goal[home[tile]];
  return Board(board.shape(), std::move(tiles));
}

}  // namespace detail
}  // namespace npuzzle
