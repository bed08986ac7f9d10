// A goal that leaves some cells open: any tile may end there, or the blank.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "npuzzle/core/solvability.hpp"

namespace npuzzle {

constexpr Tile kAnyTile = ~Tile{0};

class PartialGoal {
 public:
  // Throws std::invalid_argument unless the shape is valid and holds each tile at most once.
  PartialGoal(Shape shape, std::vector<Tile> tiles) : shape_(shape), tiles_(std::move(tiles)) {
    std::vector<bool> named(tiles_.size());
    for (std::size_t cell = 0; cell < tiles_.size(); ++cell) {
      if (tiles_[cell] == kAnyTile) open_cells_.push_back(static_cast<int>(cell));
      if (tiles_[cell] < named.size()) named[tiles_[cell]] = true;
    }
    for (Tile tile = 0; tile < named.size(); ++tile) {
      if (!named[tile]) free_tiles_.push_back(tile);
    }
    if (!shape.valid() || tiles_.size() != static_cast<std::size_t>(shape.cells()) ||
        free_tiles_.size() != open_cells_.size()) {
      throw std::invalid_argument(
          "a goal holds each tile from 0 to rows x columns - 1 at most once");
    }
  }

  Shape shape() const { return shape_; }
  const std::vector<Tile>& tiles() const { return tiles_; }
  Tile operator[](int cell) const { return tiles_[cell]; }

  // Both ascend, and are of one length. The blank counts as tile 0.
  const std::vector<int>& open_cells() const { return open_cells_; }
  const std::vector<Tile>& free_tiles() const { return free_tiles_; }
  bool blank_is_free() const { return !free_tiles_.empty() && free_tiles_[0] == kBlank; }

  bool matches(const Board& board) const {
    return board.shape() == shape_ &&
           std::equal(tiles_.begin(), tiles_.end(), board.tiles().begin(),
                      [](Tile wanted, Tile tile) { return wanted == kAnyTile || wanted == tile; });
  }

  // The board with the free tiles, in this order, on the open cells.
  Board completed(const std::vector<Tile>& order) const {
    std::vector<Tile> tiles = tiles_;
    for (std::size_t i = 0; i < open_cells_.size(); ++i) tiles[open_cells_[i]] = order.at(i);
    return {shape_, std::move(tiles)};
  }

 private:
  Shape shape_;
  std::vector<Tile> tiles_;
  std::vector<int> open_cells_;
  std::vector<Tile> free_tiles_;
};

// Throws std::out_of_range at a cell that the board lacks.
inline PartialGoal with_open_cells(const Board& whole, const std::vector<int>& cells) {
  std::vector<Tile> tiles = whole.tiles();
  for (const int cell : cells) tiles.at(cell) = kAnyTile;
  return {whole.shape(), std::move(tiles)};
}

// Swapping two free tiles changes the parity, so one of the two orders can be reached. Swapping a
// tile and the blank changes it only if their cells have the same colour on a chessboard.
// O(cells). Throws std::invalid_argument if the shapes differ.
inline bool is_solvable(const Board& start, const PartialGoal& goal) {
  std::vector<Tile> order = goal.free_tiles();
  if (is_solvable(start, goal.completed(order))) return true;
  return std::next_permutation(order.begin(), order.end()) &&
         is_solvable(start, goal.completed(order));
}

// As for a board, with `any` on the open cells.
inline std::string to_text(const PartialGoal& goal, const char* between_cells = " ",
                           const char* between_rows = "/", const char* any = "?") {
  std::string text;
  for (int cell = 0; cell < goal.shape().cells(); ++cell) {
    if (cell > 0) text += goal.shape().col(cell) == 0 ? between_rows : between_cells;
    text += goal[cell] == kAnyTile ? any : std::to_string(goal[cell]);
  }
  return text;
}

}  // namespace npuzzle
