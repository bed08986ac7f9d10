// The ways to turn or mirror a board. Distances survive them all, so one table serves them all.
#pragma once

#include <vector>

#include "engines/pdb/cell_set.hpp"
#include "engines/pdb/pattern.hpp"
#include "npuzzle/core/shape.hpp"

namespace npuzzle::detail {

// Tables stand upright: with fewer columns, a vertical move passes fewer tiles.
inline Shape upright(Shape shape) {
  return shape.rows >= shape.cols ? shape : Shape{shape.cols, shape.rows};
}

// The maps from `shape` onto upright(shape): eight for a square, otherwise four.
inline std::vector<CellMap> symmetries(Shape shape) {
  std::vector<CellMap> maps;
  for (int which = 0; which < 8; ++which) {
    const bool transposed = (which & 4) != 0;
    if (shape.rows != shape.cols && transposed != (shape != upright(shape))) continue;
    CellMap map = {{}};
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const int row = (which & 1) != 0 ? shape.rows - 1 - shape.row(cell) : shape.row(cell);
      const int col = (which & 2) != 0 ? shape.cols - 1 - shape.col(cell) : shape.col(cell);
      map[cell] = std::uint8_t(transposed ? col * shape.rows + row : row * shape.cols + col);
    }
    maps.push_back(map);
  }
  return maps;
}

inline CellSet mapped(CellSet cells, const CellMap& map) {
  CellSet image = 0;
  for (; cells != 0; cells &= cells - 1) image |= only(map[lowest(cells)]);
  return image;
}

}  // namespace npuzzle::detail
