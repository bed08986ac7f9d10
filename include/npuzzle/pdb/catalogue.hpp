// The ways in which each shape's tiles are split into patterns, from the cheapest to the strongest.
// partition() explains the pictures.
#pragma once

#include <string>
#include <vector>

#include "npuzzle/core/shape.hpp"
#include "npuzzle/pdb/partition.hpp"

namespace npuzzle::detail {

struct Layout {
  Shape shape;  // Upright.
  const char* picture;
  const char* second_picture;  // Null for the first one transposed, which needs no more tables.
  int fsm_depth;
  bool large;  // Built only on request.
};

inline std::vector<Layout> layouts_for(Shape shape) {
  static const Layout all[] = {
      {{2, 2}, "AA AA", nullptr, 2, false},
      {{3, 2}, "AA AA AA", "AA AA AA", 2, false},
      {{4, 2}, "AA AA BB BB", "AB AB AB AB", 2, false},
      {{5, 2}, "AA AA AA BB BB", "AA AA BB BB BB", 2, false},
      {{6, 2}, "AA AA AA BB BB BB", "AA AA BB BB BB AA", 12, false},
      {{7, 2}, "AA AA AA BB BB CC CC", "AA AA BB BB CC CC CC", 12, false},
      {{7, 2}, "AA AA AA AA BB BB BB", "AA AA BB BB BB BB AA", 16, false},
      {{8, 2}, "AA AA AA BB BB CC CC CC", "AA AA BB BB BB CC CC CC", 16, false},
      {{8, 2}, "AA AA AA AA BB BB BB BB", "AA AA BB BB BB BB AA AA", 18, false},
      {{9, 2}, "AA AA AA BB BB BB CC CC CC", "AA AA BB BB BB CC CC CC AA", 18, false},
      {{10, 2}, "AA AA AA BB BB CC CC DD DD DD", "AA AA BB BB BB CC CC CC DD DD", 18, false},
      {{11, 2}, "AA AA AA BB BB BB CC CC DD DD DD", "AA AA BB BB BB CC CC CC DD DD DD", 18, false},
      {{12, 2},
       "AA AA AA BB BB BB CC CC CC DD DD DD",
       "AA AA BB BB BB CC CC CC DD DD DD AA",
       18,
       false},
      {{3, 3}, "AAA AAB BBB", nullptr, 2, false},
      {{4, 3}, "AAA AAA BBB BBB", "AAB AAB ABB ABB", 10, false},
      {{5, 3}, "AAA AAA BBC BBC BCC", "AAB AAB ABB CCB CCC", 10, false},
      {{5, 3}, "AAA AAA AAB BBB BBB", "AAB AAB AAB ABB ABB", 14, false},
      {{6, 3}, "AAA AAA BBB BBB CCC CCC", "AAB AAB ABB ABB CCC CCC", 14, false},
      {{7, 3}, "AAA AAA BBB BBB CCD CCD CDD", "AAB AAB ABB CCB CCC DDD DDD", 14, false},
      {{8, 3}, "AAA AAA BBB BBB CCC CCC DDD DDD", "AAB AAB ABB ABB CCD CCD CDD CDD", 14, false},
      {{4, 4}, "AAAB AABB CCCB CCCB", nullptr, 10, false},
      {{4, 4}, "AAAA AAAA BBBB BBBB", nullptr, 14, false},
      {{5, 4}, "AABB AABB ACBD CCDD CCDD", "AAAB AAAB CCBB CCDD CDDD", 10, false},
      {{5, 4}, "AAAA +AAA BBCC BBCC BBCC", "AABB AABB AABB ACCB CCCC", 14, false},
      {{6, 4}, "AABB AABB AABB CCDD CCDD CCDD", "AAAB AAAB CCBB CCBB CDDD CDDD", 12, false},
      {{5, 5}, "AAABB AAABB CC+BB CCDDD CCDDD", nullptr, 14, false},
      {{5, 5}, "AAABB AAABB A+DBB CCDDD CCDDD", nullptr, 14, true},
  };
  std::vector<Layout> found;
  for (const Layout& layout : all) {
    if (layout.shape == upright(shape)) found.push_back(layout);
  }
  return found;
}

// The groups of one of a layout's two views, for a goal with its blank on this cell.
inline std::vector<Group> groups_of(const Layout& layout, int view, Shape shape, int blank) {
  if (view == 0) return partition(layout.picture, shape, blank);
  if (layout.second_picture != nullptr) return partition(layout.second_picture, shape, blank);
  return partition(transposed(layout.picture, shape.rows), shape, blank);
}

// A table's size, without numbering its blocks. Each pair of tiles has a chance of cutting off one
// more region for the blank, and the more so on a narrow board.
inline double estimated_bytes(const TableKey& key) {
  const int tiles = count(key.homes);
  const int cells = key.shape.cells();
  double placements = 1;
  for (int placed = 0; placed < tiles; ++placed) placements *= cells - placed;
  return placements / 8 * (1 + 2.3 / key.shape.cols * tiles * (tiles - 1) / cells);
}

}  // namespace npuzzle::detail
