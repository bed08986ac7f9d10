// The ways in which each shape's tiles are split into patterns, from the cheapest to the strongest.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engines/pdb/catalogue.hpp"
#include "engines/pdb/five_by_five.hpp"
#include "engines/pdb/partition.hpp"
#include "npuzzle/core/shape.hpp"

namespace npuzzle::detail {

// How a picture is laid over a goal.
enum class Fit : std::uint8_t {
  // Turned to have the blank near its first cell. Goals that are mirror images then meet it the
  // same way up, and share their tables. A square also gets it transposed, which needs no more
  // tables if the blank's home is on the diagonal.
  NearBlank,
  // The same, but turned only if that brings its mark to the blank.
  AsDrawn,
  // In each turn that brings its mark to the blank, if there is any.
  OnMark
};

struct Layout {
  Shape shape;  // Upright.
  // As partition() takes them, one after another; spaces and bars are for the eye.
  std::string_view pictures;
  int fsm_depth;
  Indexing indexing = Indexing::ByBlock;
  Fit fit = Fit::NearBlank;
  bool is_starter = false;  // A step on the way to the smallest set, and never asked for by name.
};

inline std::vector<Layout> layouts_for(Shape shape) {
  static constexpr Layout kAll[] = {
      {{2, 2}, "AA AA", 2},
      {{3, 2}, "AA AA AA | AA AA AA", 2},
      {{4, 2}, "AA AA BB BB | AB AB AB AB", 2},
      {{5, 2}, "AA AA AA BB BB | AA AA BB BB BB", 2},
      {{6, 2}, "AA AA AA BB BB BB | AA AA BB BB BB AA", 12},
      {{7, 2}, "AA AA AA BB BB CC CC | AA AA BB BB CC CC CC", 12},
      {{7, 2}, "AA AA AA AA BB BB BB | AA AA BB BB BB BB AA", 16},
      {{8, 2}, "AA AA AA BB BB CC CC CC | AA AA BB BB BB CC CC CC", 16},
      {{8, 2}, "AA AA AA AA BB BB BB BB | AA AA BB BB BB BB AA AA", 18},
      {{9, 2}, "AA AA AA BB BB BB CC CC CC | AA AA BB BB BB CC CC CC AA", 18},
      {{10, 2}, "AA AA AA BB BB CC CC DD DD DD | AA AA BB BB BB CC CC CC DD DD", 18},
      {{11, 2}, "AA AA AA BB BB BB CC CC DD DD DD | AA AA BB BB BB CC CC CC DD DD DD", 18},
      {{12, 2}, "AA AA AA BB BB BB CC CC CC DD DD DD | AA AA BB BB BB CC CC CC DD DD DD AA", 18},
      {{3, 3}, "AAA AAB BBB", 2},
      {{4, 3}, "AAA AAA BBB BBB | AAB AAB ABB ABB", 10},
      {{5, 3}, "AAA AAA BBC BBC BCC | AAB AAB ABB CCB CCC", 10},
      {{5, 3}, "AAA AAA AAB BBB BBB | AAB AAB AAB ABB ABB", 14},
      {{6, 3}, "AAA AAA BBB BBB CCC CCC | AAB AAB ABB ABB CCC CCC", 14},
      {{7, 3}, "AAA AAA BBB BBB CCD CCD CDD | AAB AAB ABB CCB CCC DDD DDD", 14},
      {{8, 3}, "AAA AAA BBB BBB CCC CCC DDD DDD | AAB AAB ABB ABB CCD CCD CDD CDD", 14},
      {{4, 4}, "AAAB AABB CCCB CCCB", 10},
      {{4, 4}, "AAAA AAAA BBBB BBBB", 14},
      {{5, 4}, "AABB AABB ACBD CCDD CCDD | AAAB AAAB CCBB CCDD CDDD", 10},
      {{5, 4}, "AAAA +AAA BBCC BBCC BBCC | AABB AABB AABB ACCB CCCC", 14},
      {{6, 4}, "AABB AABB AABB CCDD CCDD CCDD | AAAB AAAB CCBB CCBB CDDD CDDD", 12},
      {{5, 5}, "AAABB AAEBB CEEEB CCEDD CCDDD", 10, Indexing::ByBlock, Fit::NearBlank, true},
      {{5, 5}, "AAABB AAABB CC+BB CCDDD CCDDD", 10, Indexing::ByBlock, Fit::NearBlank, true},
      {{5, 5}, "AAABB AAABB CC+BB CCDDD CCDDD", 14},
      {{5, 5}, kFiveByFivePictures, 14, Indexing::ByOrder, Fit::OnMark},
  };
  std::vector<Layout> found;
  for (const Layout& layout : kAll) {
    if (layout.shape == upright(shape)) found.push_back(layout);
  }
  return found;
}

inline std::vector<CellMap> turns_for(Fit fit, const std::string& picture, Shape shape, int blank) {
  std::vector<CellMap> maps = symmetries(shape);
  const auto misfit = [&](const CellMap& map) {
    return fit == Fit::NearBlank ? map[blank] : int{picture[map[blank]] != kSpareCell};
  };
  if (fit == Fit::OnMark) {
    std::erase_if(maps, misfit);
    return maps;
  }
  return {*std::min_element(maps.begin(), maps.end(), [&](const CellMap& a, const CellMap& b) {
    return misfit(a) < misfit(b);
  })};
}

// A layout for one goal: its groups, each once, and its views. There are at least two of those.
struct Partitions {
  std::vector<Group> groups;
  std::vector<View> views;
  std::set<TableKey> tables;

  // Throws std::invalid_argument if there are more groups, or larger ones, than a search can take.
  Partitions(const Layout& layout, Shape shape, int blank) {
    std::string cells(layout.pictures);
    std::erase_if(cells, [](char c) { return c == ' ' || c == '|'; });
    const auto lay = [&](const std::string& picture) {
      for (const CellMap& turn : turns_for(layout.fit, picture, shape, blank)) {
        add(partition(picture, turn, shape, blank), layout.indexing);
      }
    };
    for (std::size_t at = 0; at < cells.size(); at += shape.cells()) {
      const std::string picture = cells.substr(at, shape.cells());
      lay(picture);
      if (shape.rows == shape.cols && layout.fit != Fit::OnMark) {
        lay(turned(picture, symmetries(shape)[kTransposition]));
      }
    }
    if (views.size() == 1) views.push_back(views.front());
    if (groups.size() > kMaxPatterns) {
      throw std::invalid_argument("the pictures and their mirror images have over 64 groups");
    }
  }

 private:
  void add(std::vector<Group> parts, Indexing indexing) {
    for (Group& part : parts) {
      part.key.indexing = indexing;
      tables.insert(part.key);
    }
    if (parts.size() > kMaxPatternsPerView) {
      throw std::invalid_argument("a picture can have at most 8 groups");
    }
    View view;
    for (const Group& part : parts) {
      if (count(part.homes) > (part.key.shape.cells() <= 16 ? 8 : 7)) {
        throw std::invalid_argument("a group can have at most 8 tiles, or 7 on over 16 cells");
      }
      const auto same = std::find_if(groups.begin(), groups.end(),
                                     [&](const Group& group) { return group.homes == part.homes; });
      view.push_back(static_cast<int>(same - groups.begin()));
      if (same == groups.end()) groups.push_back(part);
    }
    const auto is_same = [&](const View& known) {
      return std::is_permutation(known.begin(), known.end(), view.begin(), view.end());
    };
    if (std::none_of(views.begin(), views.end(), is_same)) views.push_back(view);
  }
};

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
