// The size of a board. Cells are numbered row by row, from 0.
#pragma once

#include <cstdlib>

namespace npuzzle {

constexpr int kMinSide = 2;
constexpr int kMaxSide = 1000;
constexpr int kMaxSearchCells = 256;  // The most that a search takes: their tiles fit in a byte.

struct Shape {
  int rows;
  int cols;

  int cells() const { return rows * cols; }
  int row(int cell) const { return cell / cols; }
  int col(int cell) const { return cell % cols; }
  int distance(int a, int b) const { return std::abs(row(a) - row(b)) + std::abs(col(a) - col(b)); }
  bool searchable() const { return cells() <= kMaxSearchCells; }
  bool valid() const {
    return rows >= kMinSide && rows <= kMaxSide && cols >= kMinSide && cols <= kMaxSide;
  }
};

inline bool operator==(Shape a, Shape b) { return a.rows == b.rows && a.cols == b.cols; }
inline bool operator!=(Shape a, Shape b) { return !(a == b); }

}  // namespace npuzzle
