// Sets of cells as bit masks.
#pragma once

#include <bit>
#include <cstdint>

#include "npuzzle/core/shape.hpp"
#include "npuzzle/solver/options.hpp"

namespace npuzzle::detail {

using CellSet = std::uint32_t;

inline CellSet only(int cell) { return CellSet(1) << cell; }
inline CellSet below(int cell) { return only(cell) - 1; }
inline bool has(CellSet cells, int cell) { return (cells >> cell & 1) != 0; }

inline int count(CellSet cells) { return std::popcount(cells); }
inline int lowest(std::uint64_t bits) { return std::countr_zero(bits); }

// Which cells touch which, for whole sets at once.
class Grid {
 public:
  explicit Grid(Shape shape) : cols_(shape.cols) {
    for (int cell = 0; cell < shape.cells(); ++cell) {
      if (shape.col(cell) == 0) first_column_ |= only(cell);
      if (shape.distance(0, cell) % 2 != 0) dark_cells_ |= only(cell);
    }
  }

  // With their neighbours, and stray bits past the last cell.
  CellSet grown(CellSet cells) const {
    return cells | cells << cols_ | cells >> cols_ | (cells << 1 & ~first_column_) |
           (cells & ~first_column_) >> 1;
  }

  CellSet flood(CellSet seed, CellSet free) const {
    for (CellSet before = 0; seed != before;) {
      before = seed;
      seed = grown(seed) & free;
    }
    return seed;
  }

  // Whether the moves between two placements are odd: each takes a tile to the other colour.
  bool odd_apart(CellSet a, CellSet b) const { return count((a ^ b) & dark_cells_) % 2 != 0; }

 private:
  int cols_;
  CellSet first_column_ = 0;
  CellSet dark_cells_ = 0;
};

}  // namespace npuzzle::detail
