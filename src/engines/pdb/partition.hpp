// Lays a picture of a partition over a goal, and names the table that each group of tiles needs.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "engines/pdb/pattern_index.hpp"
#include "engines/pdb/symmetry.hpp"

namespace npuzzle::detail {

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

// The picture of a square, mirrored in its main diagonal.
inline std::string transposed(const std::string& picture, int side) {
  std::string mirror = picture;
  for (int cell = 0; cell < side * side; ++cell) {
    mirror[cell] = picture[cell % side * side + cell / side];
  }
  return mirror;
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
