// The named goals. Any other board of the same shape is a goal too.
#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace npuzzle {

// The blank, then 1..n.
inline Board blank_first_goal(Shape shape) {
  std::vector<Tile> tiles(shape.valid() ? shape.cells() : 0);
  std::iota(tiles.begin(), tiles.end(), kBlank);
  return Board(shape, std::move(tiles));
}

// 1..n, then the blank.
inline Board standard_goal(Shape shape) {
  std::vector<Tile> tiles(shape.valid() ? shape.cells() : 1, kBlank);
  std::iota(tiles.begin(), tiles.end() - 1, Tile(1));
  return Board(shape, std::move(tiles));
}

// 1..n in a clockwise spiral from the top left corner, then the blank.
inline Board snail_goal(Shape shape) {
  const Move clockwise[] = {Move::Right, Move::Down, Move::Left, Move::Up};
  std::vector<Tile> tiles(shape.valid() ? shape.cells() : 0, kBlank);
  int cell = 0;
  int turns = 0;
  for (Tile tile = 1; tile < tiles.size(); ++tile) {
    tiles[cell] = tile;
    const int ahead = neighbour(shape, cell, clockwise[turns % 4]);
    if (ahead == kNoCell || tiles[ahead] != kBlank) ++turns;
    cell = neighbour(shape, cell, clockwise[turns % 4]);
  }
  return Board(shape, std::move(tiles));
}

}  // namespace npuzzle
