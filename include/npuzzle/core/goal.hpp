// What counts as solved. Tiles of one kind may end on each other's cells, and in a whole goal each
// tile is a kind of its own. partial/goal.hpp makes the other goals.
#pragma once

#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace npuzzle {

constexpr Tile kAnyTile = ~Tile(0);  // The kind of the tiles that a goal leaves free.

class Goal {
 public:
  Goal(Board whole) : example_(std::move(whole)) {}

  Shape shape() const { return example_.shape(); }
  bool is_whole() const { return kinds_.empty(); }
  const Board& example() const { return example_; }  // One of the boards that match.

  Tile kind(Tile tile) const { return is_whole() ? tile : kinds_[tile]; }
  Tile operator[](int cell) const { return kind(example_[cell]); }
  // What is written on a tile.
  Tile number(Tile tile) const { return kind(tile) == kAnyTile ? tile : kind(tile); }

  // Takes a board of the same shape, or a search's state. O(cells).
  template <class Tiles>
  bool matches(const Tiles& tiles) const {
    for (int cell = 0; cell < shape().cells(); ++cell) {
      if (kind(tiles[cell]) != (*this)[cell]) return false;
    }
    return true;
  }
  bool matches(const Board& board) const {
    return board.shape() == shape() && matches(board.tiles());
  }

 protected:
  Goal(Board example, std::vector<Tile> kinds)
      : example_(std::move(example)), kinds_(std::move(kinds)) {}

 private:
  Board example_;
  std::vector<Tile> kinds_;  // By tile.
};

}  // namespace npuzzle
