// Sets of cells as bit masks.
#pragma once

#include <cstdint>

#include "npuzzle/core/shape.hpp"

namespace npuzzle {
namespace detail {

using CellSet = std::uint32_t;

inline CellSet only(int cell) { return CellSet(1) << cell; }
inline CellSet below(int cell) { return only(cell) - 1; }
inline bool has(CellSet cells, int cell) { return (cells >> cell & 1) != 0; }

// Spelt out, since at plain -O2 std::bitset calls a slow library routine.
inline int count(CellSet cells) {
  cells -= cells >> 1 & 0x55555555;
  cells = (cells & 0x33333333) + (cells >> 2 & 0x33333333);
  return static_cast<int>(((cells + (cells >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

// The lowest set bit, by a de Bruijn multiplication, which compilers know as one instruction.
inline int lowest(std::uint64_t bits) {
  static const std::uint8_t position[64] = {
      0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,  62, 55, 59, 36, 53, 51,
      43, 22, 45, 39, 33, 30, 24, 18, 12, 5,  63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21,
      44, 32, 23, 11, 46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};
  return position[(bits & (0 - bits)) * 0x03F79D71B4CB0A89ULL >> 58];
}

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

}  // namespace detail
}  // namespace npuzzle
