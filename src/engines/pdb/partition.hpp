// Lays a picture of a partition over a goal, and names the table that each group of tiles needs.
// Distances survive a turn or a mirror image, so one table serves them all.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "engines/pdb/pattern_index.hpp"

namespace npuzzle::detail {

using CellMap = std::array<std::uint8_t, kMaxPatternCells>;

// Tables stand upright: with fewer columns, a vertical move passes fewer tiles.
inline Shape upright(Shape shape) {
  return shape.rows >= shape.cols ? shape : Shape{shape.cols, shape.rows};
}

// The maps from `shape` onto upright(shape): eight for a square, otherwise four. Of a square's,
// number kTransposition mirrors it in its main diagonal.
constexpr int kTransposition = 4;
inline std::vector<CellMap> symmetries(Shape shape) {
  std::vector<CellMap> maps;
  for (int which = 0; which < 8; ++which) {
    const bool transposed = (which & kTransposition) != 0;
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

// All that a table depends on. Groups that are mirror images of each other have the same key.
struct TableKey {
  Shape shape;  // Upright.
  CellSet homes;
  int blank;  // The first cell of the region around the blank's home.
  Indexing indexing = Indexing::ByBlock;
};

inline bool operator<(const TableKey& a, const TableKey& b) {
  return std::tie(a.shape.rows, a.shape.cols, a.homes, a.blank, a.indexing) <
         std::tie(b.shape.rows, b.shape.cols, b.homes, b.blank, b.indexing);
}

struct Group {
  TableKey key;
  CellMap map;    // From the board to the table.
  CellSet homes;  // On the board.
};

inline Group canonical_group(Shape shape, CellSet homes, int blank) {
  const CellSet region = Grid(shape).flood(only(blank), below(shape.cells()) & ~homes);
  std::vector<Group> images;
  for (const CellMap& map : symmetries(shape)) {
    images.push_back(
        {{upright(shape), mapped(homes, map), lowest(mapped(region, map))}, map, homes});
  }
  return *std::min_element(images.begin(), images.end(),
                           [](const Group& a, const Group& b) { return a.key < b.key; });
}

// A picture has a character for each cell of the upright board. The group that holds the blank's
// home does without that cell, and gets this one, if the picture has it.
constexpr char kSpareCell = '+';

inline std::string turned(const std::string& picture, const CellMap& map) {
  std::string image = picture;
  for (std::size_t cell = 0; cell < picture.size(); ++cell) image[map[cell]] = picture[cell];
  return image;
}

// `turn` maps the board's cells to the picture's. The groups come in the order of their names.
inline std::vector<Group> partition(std::string picture, const CellMap& turn, Shape shape,
                                    int blank) {
  std::replace(picture.begin(), picture.end(), kSpareCell, char{picture[turn[blank]]});
  std::map<char, CellSet> homes;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (cell != blank) homes[picture[turn[cell]]] |= only(cell);
  }
  std::vector<Group> groups;
  groups.reserve(homes.size());
  for (const auto& [name, cells] : homes) groups.push_back(canonical_group(shape, cells, blank));
  return groups;
}

}  // namespace npuzzle::detail
