// What a beam adds to an estimate for the blank's cell, to keep the blank out of dead ends that
// are too wide for the network's windows to see.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "engines/beam/guide.hpp"

namespace npuzzle::detail {

class BlankBias {
 public:
  explicit BlankBias(const network::Guide& guide)
      : guide_(guide),
        shape_(guide.layout().shape),
        drift_(shape_.cells()),
        heat_(shape_.cells()) {}

  std::int32_t operator[](int cell) const { return drift_[cell] + heat_[cell]; }

  // Tiles near an edge mostly want to go inwards, so the blank gains by going outwards, and is then
  // loath to come back. This takes away what a move gains on average, at each row and column.
  void cancel_drift(const std::uint8_t* tiles) {
    std::array<std::int64_t, kMaxSearchCells> by_row = {};
    std::array<std::int64_t, kMaxSearchCells> by_col = {};
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      if (tiles[cell] == guide_.layout().home) continue;
      const auto gain = [&](int to) {
        return guide_.cost(tiles[cell], cell) - guide_.cost(tiles[cell], to);
      };
      const int row = shape_.row(cell);
      const int col = shape_.col(cell);
      if (row > 0) by_row[row] += gain(cell - shape_.cols);
      if (col > 0) by_col[col] += gain(cell - 1);
      if (row + 1 < shape_.rows) by_row[row + 1] -= gain(cell + shape_.cols);
      if (col + 1 < shape_.cols) by_col[col + 1] -= gain(cell + 1);
    }
    std::partial_sum(by_row.begin(), by_row.begin() + shape_.rows, by_row.begin());
    std::partial_sum(by_col.begin(), by_col.begin() + shape_.cols, by_col.begin());
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      drift_[cell] = static_cast<std::int32_t>(by_row[shape_.row(cell)] / (2 * shape_.cols) +
                                               by_col[shape_.col(cell)] / (2 * shape_.rows));
    }
  }

  // A beam that makes no progress warms the cells that its blanks are on, until it leaves them.
  void warm(int cell, int share_of_beam) { heat_[cell] += kHeatPerMove / share_of_beam; }
  void cool() {
    for (std::int32_t& heat : heat_) heat -= (heat + 255) >> 8;
  }

 private:
  static constexpr int kHeatPerMove = 8 * network::kOneMove;

  const network::Guide& guide_;
  Shape shape_;
  std::vector<std::int32_t> drift_;
  std::vector<std::int32_t> heat_;
};

}  // namespace npuzzle::detail
