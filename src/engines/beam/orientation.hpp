// Turns a puzzle the way that the network knows it, and turns its solution back.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engines/beam/network.hpp"
#include "npuzzle/core/goal.hpp"

namespace npuzzle::detail {

inline Move transposed(Move move) {
  constexpr Move kTransposed[] = {Move::Right, Move::Up, Move::Down, Move::Left};
  return kTransposed[static_cast<int>(move)];
}

class Orientation {
 public:
  // A square board suits the network either way round, and the two ways get different solutions.
  Orientation(const Board& start, const Board& goal, bool transpose_square)
      : shape_(goal.shape()),
        transposed_(shape_.rows == shape_.cols ? transpose_square : shape_.rows > shape_.cols),
        flips_rows_(shape_.row(goal.blank()) < shape_.rows / 2),
        flips_cols_(shape_.col(goal.blank()) < shape_.cols / 2),
        layout_{transposed_ ? Shape{shape_.cols, shape_.rows} : shape_, turned(goal.blank())},
        tiles_(shape_.cells()) {
    const std::vector<int> home = goal.cells();
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      tiles_[turned(cell)] = static_cast<std::uint8_t>(turned(home[start[cell]]));
    }
  }

  // Frees what belongs on the open cells of a goal of this shape.
  void leave_open(const Goal& goal) {
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      if (goal[cell] != kAnyTile || turned(cell) == layout_.home) continue;
      if (layout_.free == kNoCell) layout_.free = turned(cell);
      std::replace(tiles_.begin(), tiles_.end(), static_cast<std::uint8_t>(turned(cell)),
                   static_cast<std::uint8_t>(layout_.free));
    }
    layout_.blank_is_free = goal.kind(kBlank) == kAnyTile;
  }

  const network::Layout& layout() const { return layout_; }
  const std::vector<std::uint8_t>& tiles() const { return tiles_; }

  Move turned_back(Move move) const {
    if (transposed_) move = transposed(move);
    const bool vertical = move == Move::Down || move == Move::Up;
    return (vertical ? flips_rows_ : flips_cols_) ? opposite(move) : move;
  }

 private:
  int turned(int cell) const {
    const int row = flips_rows_ ? shape_.rows - 1 - shape_.row(cell) : shape_.row(cell);
    const int col = flips_cols_ ? shape_.cols - 1 - shape_.col(cell) : shape_.col(cell);
    return transposed_ ? col * shape_.rows + row : row * shape_.cols + col;
  }

  Shape shape_;
  bool transposed_;
  bool flips_rows_;
  bool flips_cols_;
  network::Layout layout_;
  std::vector<std::uint8_t> tiles_;
};

}  // namespace npuzzle::detail
