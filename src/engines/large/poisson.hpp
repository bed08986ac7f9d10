// Poisson's equation on a grid with closed edges, by multigrid. It is in integers, so that every
// machine gets the same result.
#pragma once

#include <vector>

#include "npuzzle/core/shape.hpp"

namespace npuzzle::detail {

// Brings `level` several times nearer to where each cell exceeds its neighbours, in sum, by its
// `source`. The sources must add up to nothing. O(cells).
inline void settle(Shape shape, std::vector<int>& level, const std::vector<int>& source) {
  const auto each_shortfall = [&, rows = shape.rows, cols = shape.cols](auto visit) {
    for (int row = 0, cell = 0; row < rows; ++row) {
      const int up = row > 0 ? -cols : 0;
      const int down = row + 1 < rows ? cols : 0;
      for (int col = 0; col < cols; ++col, ++cell) {
        const int sides =
            level[col > 0 ? cell - 1 : cell] + level[col + 1 < cols ? cell + 1 : cell];
        visit(row, col,
              source[cell] + level[cell + up] + level[cell + down] + sides - 4 * level[cell]);
      }
    }
  };
  const auto smooth = [&](int row, int col, int lack) {
    level[row * shape.cols + col] += lack >> 2;
  };
  if (shape.cells() == 1) return;
  each_shortfall(smooth);

  // What smoothing leaves varies slowly, so a grid of half the size can correct it.
  const Shape half = {(shape.rows + 1) / 2, (shape.cols + 1) / 2};
  const int weight = shape.rows == 1 || shape.cols == 1 ? 2 : 1;
  std::vector<int> left(half.cells());
  std::vector<int> correction(half.cells());
  each_shortfall(
      [&](int row, int col, int lack) { left[row / 2 * half.cols + col / 2] += weight * lack; });
  settle(half, correction, left);
  const int offset = level[0] + correction[0];  // Only differences matter.
  for (int row = 0, cell = 0; row < shape.rows; ++row) {
    for (int col = 0; col < shape.cols; ++col, ++cell) {
      level[cell] += correction[row / 2 * half.cols + col / 2] - offset;
    }
  }
  each_shortfall(smooth);
}

}  // namespace npuzzle::detail
