// Which tiles a view takes for alike. Blocks are strongest by themselves; rows and columns together
// tell nearly all tiles apart, so few nodes pass for the goal in all three.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "engines/multi/search.hpp"

namespace npuzzle::detail::multi {

// The goal's row node in each view, with from 2 to 4 colours.
inline std::array<Colours, kViews> colourings(Shape shape, int blank_row, int colours) {
  const int tiles = shape.cells() - 1;
  const int blank = (blank_row + 1) * shape.cols - 1;
  const auto cell = [&](int place) { return place < blank ? place : place + 1; };
  const auto paint = [&](auto key, bool in_turn) {
    std::vector<int> places(tiles);
    std::iota(places.begin(), places.end(), 0);
    std::stable_sort(places.begin(), places.end(),
                     [&](int a, int b) { return key(cell(a)) < key(cell(b)); });
    Colours painted = 0;
    for (int i = 0; i < tiles; ++i) {
      painted |= static_cast<Colours>(in_turn ? i % colours : i * colours / tiles) << 2 * places[i];
    }
    return painted;
  };
  const auto by_blocks = [&](int at) { return shape.row(at) / 2 * shape.cols + shape.col(at); };
  const auto by_rows = [&](int at) { return shape.row(at); };
  const auto by_columns = [&](int at) { return shape.col(at); };
  // On a board two cells wide, the blocks would repeat another view.
  const Colours first = shape.cols == 2 ? paint(by_rows, true) : paint(by_blocks, shape.rows == 2);
  return {first, paint(by_rows, false), paint(by_columns, false)};
}

// The orders of the tiles in any of those views.
inline double count_orders(int tiles, int colours) {
  double orders = 1;
  for (int i = 0; i < tiles; ++i) {
    const int alike = i / colours + 1;
    orders = orders * (i + 1) / alike;
  }
  return orders;
}

}  // namespace npuzzle::detail::multi
