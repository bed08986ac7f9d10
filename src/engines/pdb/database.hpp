// A pattern database (Culberson and Schaeffer 1998): how many moves of their own some tiles need to
// get home. It knows the blank's region, so a move changes an entry by exactly one, and one bit an
// entry tells up from down (Clausecker and Reinefeld 2019).
#pragma once

#include <cstdint>
#include <memory>

#include "engines/pdb/pattern_index.hpp"

namespace npuzzle::detail {

// Where a pattern's tiles are, in the cells of its database.
struct Placement {
  CellSet cells;
  std::uint16_t order;
  std::uint16_t phase;  // Their distance from home, of which only the two low bits count.
};

// A table from PdbBuilder, with what it was built for.
struct PatternDatabase {
  std::shared_ptr<const PatternIndex> index;
  std::shared_ptr<const std::uint64_t> table;
  CellSet homes;
  Indexing indexing = Indexing::ByBlock;

  int bit(Placement at, int blank) const {
    const std::uint64_t entry = index->entry(index->block(at.cells, blank), at.order, indexing);
    return int(table.get()[entry / 64] >> entry % 64 & 1);
  }

  // Slides the tile on `from` to `to`, and returns what that does to the distance: +1 or -1.
  int follow(Placement& at, int from, int to) const {
    const int place = count(at.cells & below(from));
    at.cells ^= only(from) | only(to);
    at.order = index->reordering(place, count(at.cells & below(to)))[at.order];
    const int step = bit(at, from) == ((at.phase + 1) >> 1 & 1) ? 1 : -1;
    at.phase = std::uint16_t(at.phase + step);
    return step;
  }

  // The table holds only slopes, so this walks downhill and counts the steps. O(distance).
  int distance(Placement at, int blank) const {
    const CellSet region = index->region(index->block(at.cells, blank));
    for (CellSet rest = at.cells; rest != 0; rest &= rest - 1) {
      const int from = lowest(rest);
      for (CellSet free = index->grown(only(from)) & region; free != 0; free &= free - 1) {
        Placement next = at;
        if (follow(next, from, lowest(free)) < 0) return 1 + distance(next, from);
      }
    }
    return 0;
  }
};

}  // namespace npuzzle::detail
