// The network, set up for one layout and evaluated in integers. Its estimates are no bounds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

#include "engines/beam/head.hpp"
#include "engines/beam/windows.hpp"

namespace npuzzle::detail::network {

constexpr int kOneMove = 256;  // In estimates.

// What is carried from a position to the next.
struct Evaluation {
  Totals totals;          // With the offsets' costs.
  std::int32_t estimate;  // Set only by Guide::after().
  std::int32_t manhattan;
};

// A position whose children are about to be evaluated.
struct Parent {
  Windows::AtBlank windows;
  const std::uint8_t* position;
  int blank;
  int manhattan;
};

// A position is position_bytes() bytes: the symbol of each spot, then the tile of each cell.
class Guide {
 public:
  // With `urge`, the nth step of an offset costs that many quarters of a move more than the last.
  Guide(const Weights<std::int16_t>& weights, const Layout& layout, int urge = 0)
      : head_(weights, layout),
        windows_(weights, layout),
        layout_(layout),
        view_spots_(layout.view_spots()),
        spots_(layout.spots()) {
    const Shape shape = layout.shape;
    for (int cell = 0; cell < shape.cells(); ++cell) {
      cells_.push_back(
          {layout.spot(cell), shape.row(cell) * (2 * shape.cols - 1) + shape.col(cell)});
    }
    const auto steps = [&](int axis, int offset) {
      int sum = 0;
      for (int i = 0; i < std::abs(offset); ++i) {
        sum += kUnit + weights.step[layout.thickness()][axis][std::min(i, kSteps - 1)] +
               i * urge * kUnit / 4;
      }
      return sum;
    };
    for (int rows = 1 - shape.rows; rows < shape.rows; ++rows) {
      for (int cols = 1 - shape.cols; cols < shape.cols; ++cols) {
        offsets_.push_back({steps(0, rows) + steps(1, cols),
                            static_cast<std::uint8_t>(std::abs(rows) + std::abs(cols)),
                            symbol(rows, cols)});
      }
    }
  }

  const Layout& layout() const { return layout_; }
  int position_bytes() const { return spots_ + layout_.shape.cells(); }
  const std::uint8_t* tiles(const std::uint8_t* position) const { return position + spots_; }

  // What a tile adds to the estimate for being on a cell, leaving aside the other tiles.
  int cost(int tile, int cell) const { return offset(tile, cell).cost / (kUnit / kOneMove); }

  // Writes the position that has these tiles. O(cells).
  template <class V>
  NPUZZLE_DETAIL_INLINE Evaluation set_up(const std::uint8_t* tiles, std::uint8_t* position) const {
    Evaluation result = {};
    std::fill_n(position, spots_, kWallSymbol);
    for (const Cell& cell : cells_) position[view_spots_ + cell.spot] = kAtHome.symbol;
    for (int cell = 0; cell < layout_.shape.cells(); ++cell) {
      const int tile = position[spots_ + cell] = tiles[cell];
      const Offset way = tile == layout_.home ? Offset{0, 0, kBlankSymbol} : offset(tile, cell);
      position[cells_[cell].spot] = position[view_spots_ + cells_[tile].spot] = way.symbol;
      result.totals.sum += std::int64_t{way.cost} * kUnit;
      result.manhattan += way.distance;
    }
    windows_.add_all<V>(position, result.totals);
    return result;
  }

  // What after() would estimate, had it come here by a move of the blank from `came_from`.
  template <class V>
  NPUZZLE_DETAIL_INLINE std::int32_t estimate(std::uint8_t* position, const Totals& totals,
                                              int came_from, int blank, Move move) const {
    std::uint8_t& shown = position[cells_[came_from].spot];
    const std::uint8_t slid = std::exchange(shown, kBlankSymbol);
    const std::int32_t result = with_head<V>(position, cells_[blank].spot, move, slid, totals);
    shown = slid;
    return result;
  }

  // Slides the tile at `from` into the blank.
  void slide(std::uint8_t* position, int blank, int from) const {
    const std::uint8_t tile = position[spots_ + from];
    position[spots_ + blank] = tile;
    position[spots_ + from] = static_cast<std::uint8_t>(layout_.home);
    position[cells_[blank].spot] = position[view_spots_ + cells_[tile].spot] =
        offset(tile, blank).symbol;
    position[cells_[from].spot] = kBlankSymbol;
  }

  // Does the work that a position's children share.
  template <class V>
  NPUZZLE_DETAIL_INLINE void prepare(const std::uint8_t* position, const Evaluation& evaluation,
                                     int blank, Parent& parent) const {
    parent.position = position;
    parent.blank = blank;
    parent.manhattan = evaluation.manhattan;
    windows_.prepare<V>(position, cells_[blank].spot, evaluation.totals, parent.windows);
  }

  // Evaluates what slide() would make, given that the next move does not undo it. O(1).
  template <class V>
  NPUZZLE_DETAIL_INLINE void after(const Parent& parent, int from, Move move,
                                   Evaluation& result) const {
    const int tile = parent.position[spots_ + from];
    const Offset was = offset(tile, from);
    const Offset now = offset(tile, parent.blank);
    const int spot = cells_[from].spot;
    windows_.after<V>(
        parent.position, parent.windows,
        {move, spot, cells_[parent.blank].spot, cells_[tile].spot, was.symbol, now.symbol},
        result.totals);
    result.totals.sum += std::int64_t{now.cost - was.cost} * kUnit;
    result.manhattan = parent.manhattan + now.distance - was.distance;
    result.estimate = with_head<V>(parent.position, spot, move, now.symbol, result.totals);
  }

 private:
  struct Cell {
    int spot;
    int code;  // Two cells' codes differ by an amount that names the offset between them.
  };

  struct Offset {
    std::int32_t cost;
    std::uint8_t distance;
    std::uint8_t symbol;
  };
  static constexpr Offset kAtHome = {0, 0, symbol(0, 0)};

  template <class V>
  NPUZZLE_DETAIL_INLINE std::int32_t with_head(const std::uint8_t* position, int spot, Move move,
                                               int slid, const Totals& totals) const {
    const std::int64_t sum =
        totals.sum +
        head_.output<V>(position + spot, move, slid, windows_.place(spot).head, totals.pool.data());
    return static_cast<std::int32_t>(sum * kOneMove >> 2 * kFractionBits);
  }

  const Offset& offset(int tile, int cell) const {
    if (tile == layout_.free) return kAtHome;
    return offsets_[cells_.back().code + cells_[tile].code - cells_[cell].code];
  }

  Head head_;
  Windows windows_;
  Layout layout_;
  int view_spots_;
  int spots_;
  std::vector<Cell> cells_;
  std::vector<Offset> offsets_;
};

}  // namespace npuzzle::detail::network
