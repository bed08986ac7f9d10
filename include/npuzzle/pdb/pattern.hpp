// A group of tiles, and the database that says how many moves of their own they need.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <utility>

#include "npuzzle/core/board.hpp"
#include "npuzzle/pdb/cell_set.hpp"
#include "npuzzle/pdb/pattern_index.hpp"

namespace npuzzle {
namespace detail {

// Where a pattern's tiles are, in the cells of its database.
struct Placement {
  CellSet cells;
  std::uint16_t order;
  std::uint16_t phase;  // Their distance from home, of which only the two low bits count.
};

// A table from PdbBuilder, with what it was built for.
struct PatternDatabase {
  std::shared_ptr<const PatternIndex> space;
  std::shared_ptr<const std::uint64_t> table;
  CellSet homes;

  int bit(Placement at, int blank) const {
    const std::uint64_t entry = space->entry(at.cells, blank, at.order);
    return int(table.get()[entry / 64] >> entry % 64 & 1);
  }

  // Slides the tile on `from` to `to`, and returns what that does to the distance: +1 or -1.
  int follow(Placement& at, int from, int to) const {
    const int place = count(at.cells & below(from));
    at.cells ^= only(from) | only(to);
    at.order = space->reordering(place, count(at.cells & below(to)))[at.order];
    const int step = bit(at, from) == ((at.phase + 1) >> 1 & 1) ? 1 : -1;
    at.phase = std::uint16_t(at.phase + step);
    return step;
  }

  // The table holds only slopes, so this walks downhill and counts the steps. O(distance).
  int distance(Placement at, int blank) const {
    const CellSet region = space->region(space->block(at.cells, blank));
    for (CellSet rest = at.cells; rest != 0; rest &= rest - 1) {
      const int from = lowest(rest);
      for (CellSet free = space->grown(only(from)) & region; free != 0; free &= free - 1) {
        Placement next = at;
        if (follow(next, from, lowest(free)) < 0) return 1 + distance(next, from);
      }
    }
    return 0;
  }
};

// A database may lie on the board turned or mirrored. This maps the board's cells to its own.
using CellMap = std::array<std::uint8_t, kMaxPatternCells>;

class Pattern : public PatternDatabase {
 public:
  Pattern(PatternDatabase database, const CellMap& map, const Board& goal)
      : PatternDatabase(std::move(database)), map_(map) {
    label_.fill(-1);
    for (int cell = 0; cell < goal.shape().cells(); ++cell) {
      board_cell_[map[cell]] = std::uint8_t(cell);
      if (has(homes, map[cell])) label_[goal[cell]] = count(homes & below(map[cell]));
    }
  }

  bool owns(Tile tile) const { return label_[tile] >= 0; }
  int own_cell(int board_cell) const { return map_[board_cell]; }

  template <class State>
  Placement placement(const State& state, int blank) const {
    CellSet cells = 0;
    for (int cell = space->shape().cells(); cell-- > 0;) {
      cells = cells << 1 | CellSet(owns(state[board_cell_[cell]]));
    }
    OrderRank order(space->tiles());
    for (CellSet rest = cells; rest != 0; rest &= rest - 1) {
      order.add(label_[state[board_cell_[lowest(rest)]]]);
    }
    Placement at = {cells, std::uint16_t(order.rank()), 0};
    at.phase = std::uint16_t(2 * bit(at, map_[blank]) + int(space->odd_apart(cells, homes)));
    return at;
  }

 private:
  CellMap map_;
  CellMap board_cell_ = {{}};
  std::array<int, kMaxPatternCells> label_ = {{}};  // By tile; -1 for the tiles of others.
};

}  // namespace detail
}  // namespace npuzzle
