// The puzzle as the multi-tile metric sees it. A node is all the boards that slides along one axis
// turn into each other: the blank's row and the tiles read row by row, or its column and the tiles
// read column by column. Each board joins a node of one kind to a node of the other, so the graph
// is bipartite, and a solution passes through one node for each move.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "npuzzle/core/shape.hpp"

namespace npuzzle::detail::multi {

// A node's tiles, up to 15, as one of four colours each. The first has the lowest two bits.
using Colours = std::uint32_t;

// The axis of a node's slides.
enum Axis : std::uint8_t { kAlongRow, kAlongColumn };
inline Axis other(Axis axis) { return axis == kAlongRow ? kAlongColumn : kAlongRow; }

// Reads the tiles of a board along the other axis.
struct Turn {
  std::array<std::array<Colours, 256>, 4> by_byte;

  Colours operator()(Colours colours) const {
    return by_byte[0][colours & 255] | by_byte[1][colours >> 8 & 255] |
           by_byte[2][colours >> 16 & 255] | by_byte[3][colours >> 24];
  }
};

class LineGraph {
 public:
  explicit LineGraph(Shape shape) : shape_(shape), turns_(2 * shape.cells()) {
    for (const Axis axis : {kAlongRow, kAlongColumn}) {
      for (int blank = 0; blank < shape.cells(); ++blank) {
        Turn& turn = turns_[axis * shape.cells() + order(axis, blank)];
        for (int cell = 0; cell < shape.cells(); ++cell) {
          if (cell == blank) continue;
          const int from = place(axis, blank, cell);
          const int to = place(other(axis), blank, cell);
          for (Colours byte = 0; byte < 256; ++byte) {
            turn.by_byte[from / 4][byte] |= (byte >> from % 4 * 2 & 3) << 2 * to;
          }
        }
      }
    }
  }

  Shape shape() const { return shape_; }
  int lines(Axis axis) const { return axis == kAlongRow ? shape_.rows : shape_.cols; }
  int line(Axis axis, int cell) const {
    return axis == kAlongRow ? shape_.row(cell) : shape_.col(cell);
  }

  // Among the tiles, which leave out the blank.
  int place(Axis axis, int blank, int cell) const {
    return order(axis, cell) - (order(axis, cell) > order(axis, blank) ? 1 : 0);
  }

  // From a node with the blank in `line` to its neighbour with the blank in `crossing`.
  const Turn& turn(Axis axis, int line, int crossing) const {
    return turns_[axis * shape_.cells() + line * lines(other(axis)) + crossing];
  }

 private:
  int order(Axis axis, int cell) const {
    return line(axis, cell) * lines(other(axis)) + line(other(axis), cell);
  }

  Shape shape_;
  std::vector<Turn> turns_;
};

}  // namespace npuzzle::detail::multi
