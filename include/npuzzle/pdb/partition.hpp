// Lays a picture of a partition over a goal, and names the table that each group of tiles needs.
#pragma once

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include "npuzzle/pdb/pattern_index.hpp"
#include "npuzzle/pdb/symmetry.hpp"

namespace npuzzle::detail {

// All that a table depends on. Groups that are mirror images of each other have the same key.
struct TableKey {
  Shape shape;  // Upright.
  CellSet homes;
  int blank;  // The first cell of the region around the blank's home.
};

inline bool operator<(const TableKey& a, const TableKey& b) {
  return std::tie(a.shape.rows, a.shape.cols, a.homes, a.blank) <
         std::tie(b.shape.rows, b.shape.cols, b.homes, b.blank);
}

struct Group {
  TableKey key;
  CellMap map;  // From the board to the table.
};

inline Group canonical_group(Shape shape, CellSet homes, int blank) {
  const CellSet region = Grid(shape).flood(only(blank), below(shape.cells()) & ~homes);
  std::vector<Group> images;
  for (const CellMap& map : symmetries(shape)) {
    images.push_back({{upright(shape), mapped(homes, map), lowest(mapped(region, map))}, map});
  }
  return *std::min_element(images.begin(), images.end(),
                           [](const Group& a, const Group& b) { return a.key < b.key; });
}

// The picture of a square, mirrored in its main diagonal.
inline std::string transposed(const std::string& picture, int side) {
  std::string mirror = picture;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      mirror[row * (side + 1) + col] = picture[col * (side + 1) + row];
    }
  }
  return mirror;
}

// `picture` has a letter for each cell of the upright board, and a space after each row. The group
// that holds the blank's home does without that cell, and gets the cell marked '+', if any.
inline std::vector<Group> partition(std::string picture, Shape shape, int blank) {
  picture.erase(std::remove(picture.begin(), picture.end(), ' '), picture.end());
  // Goals that are mirror images meet the picture the same way up, so they share their tables.
  const std::vector<CellMap> maps = symmetries(shape);
  const CellMap turn =
      *std::min_element(maps.begin(), maps.end(),
                        [=](const CellMap& a, const CellMap& b) { return a[blank] < b[blank]; });
  const char blanks_group = picture[turn[blank]];
  std::replace(picture.begin(), picture.end(), '+', blanks_group);

  std::vector<Group> groups;
  for (const char name : {'A', 'B', 'C', 'D'}) {
    CellSet homes = 0;
    for (int cell = 0; cell < shape.cells(); ++cell) {
      if (cell != blank && picture[turn[cell]] == name) homes |= only(cell);
    }
    if (homes != 0) groups.push_back(canonical_group(shape, homes, blank));
  }
  return groups;
}

}  // namespace npuzzle::detail
