// The weights of the network that estimates the moves to the goal, and what its inputs are.
// A tile is known only by the offset to its home, so the same weights fit a board of any shape.
//
//   estimate = a cost for each tile's offset
//            + a hidden layer for each window of cells, with weights that all windows share
//            + a head of two layers, fed by the cells around the blank and by the windows' pool
//
// Windows look at two views. One has each tile where it is, and shows what is in whose way. The
// other has each tile at its home, and shows the order in which neighbours will arrive. A move
// changes 16 windows whatever the board's size, so the estimate is updated, as in chess engines.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "npuzzle/core/moves.hpp"

namespace npuzzle::detail::network {

// What a cell shows: its tile's offset, cut off at kReach rows and columns, or one of two others.
constexpr int kReach = 4;
constexpr std::uint8_t kBlankSymbol = (2 * kReach + 1) * (2 * kReach + 1);
constexpr std::uint8_t kWallSymbol = kBlankSymbol + 1;
constexpr int kSymbols = kWallSymbol + 1;

constexpr std::uint8_t symbol(int rows, int cols) {
  const auto cut = [](int offset) { return std::clamp(offset, -kReach, kReach) + kReach; };
  return static_cast<std::uint8_t>(cut(rows) * (2 * kReach + 1) + cut(cols));
}

// Each cell has a square window in each view, which ends one row and one column after it.
constexpr int kViews = 2;
constexpr std::array<int, kViews> kSides = {3, 2};
constexpr std::array<int, kViews> kFirstSlot = {0, 9};  // A slot is a cell of a window.
constexpr int kSlots = 13;
constexpr int kChannels = 32;

constexpr int kAround = 12;  // The cells within two moves of the blank.
constexpr int kHead = 64;
constexpr int kNeck = 16;

constexpr int kThicknesses = 4;  // Two rows, three, four, and more.
constexpr int kSteps = 16;
constexpr int kWallKinds = 9 * 9;
constexpr int kPlaceKinds = kWallKinds + 11 * 11;

constexpr int kFractionBits = 9;  // Of an integer weight.
constexpr std::int16_t kUnit = 1 << kFractionBits;

// The weights that depend on where a cell is.
template <class T>
struct alignas(64) Place {
  T bias[kViews][kChannels];
  T output[kViews][kChannels];
  T gate[kViews][kChannels];  // From the window to the pool.
  T head[kHead];              // The head's bias while the blank is here.
};

template <class T>
struct alignas(64) Weights {
  T window[kSymbols][kSlots][kChannels];   // Zero for the blank.
  T around[kAround + 4][kSymbols][kHead];  // The last four: the tile that just slid, by move.
  Place<T> place[kPlaceKinds];
  T neck[kHead][kNeck];
  T head_output[kHead];
  T neck_bias[kNeck];
  T neck_output[kNeck];
  T step[kThicknesses][2][kSteps];  // What the nth row or column of an offset costs, less one.
};

// The squares that have networks of their own.
constexpr int kLargestPractised = 7;
inline bool is_practised(Shape shape) {
  return shape.rows == shape.cols && shape.rows >= 5 && shape.rows <= kLargestPractised;
}

// A puzzle as the network sees it. There are no more rows than columns, the blank's home is in the
// lower right quarter, and tiles are named after their homes.
struct Layout {
  Shape shape;
  int home;
  // The tiles that a partial goal leaves free share this name, so that positions which differ only
  // in those are one. The network sees them as at home wherever they are.
  int free = kNoCell;
  bool blank_is_free = false;

  // The views lie one below the other in a grid of "spots", with two spots of wall all around.
  int stride() const { return shape.cols + 2; }
  int spot(int cell) const { return (shape.row(cell) + 2) * stride() + shape.col(cell) + 2; }
  int view_spots() const { return (shape.rows + 2) * stride(); }
  int spots() const { return kViews * view_spots() + 2 * stride() + 2; }

  // From the blank's spot. The first four are in the order of the moves.
  std::array<int, kAround> around() const {
    const int s = stride();
    return {s, -1, 1, -s, s - 1, s + 1, -s - 1, -s + 1, 2 * s, -2, 2, -2 * s};
  }

  // Keeps the pool of a large board within 16 bits.
  int gate_divisor() const { return std::max(4, shape.cells() / 10); }
  int thickness() const { return std::min(shape.rows - 2, kThicknesses - 1); }

  // A cell's Place is the sum of two: for the walls near it, and for the way to the blank's home.
  std::array<int, 2> place_kinds(int cell) const {
    const auto walls = [](int at, int size) {
      return std::min(at, 2) * 3 + std::min(size - 1 - at, 2);
    };
    const auto cut = [](int offset) { return std::clamp(offset, -7, 3) + 7; };
    const int row = shape.row(cell);
    const int col = shape.col(cell);
    return {walls(row, shape.rows) * 9 + walls(col, shape.cols),
            kWallKinds + cut(row - shape.row(home)) * 11 + cut(col - shape.col(home))};
  }
};

}  // namespace npuzzle::detail::network
