// A group of tiles on a board, and the database that they are looked up in.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "engines/pdb/database.hpp"
#include "npuzzle/core/board.hpp"

namespace npuzzle::detail {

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
  int label(Tile tile) const { return label_[tile]; }
  int own_cell(int board_cell) const { return map_[board_cell]; }

  template <class State>
  int distance_of(const State& state, int blank) const {
    return distance(placement(state, blank), own_cell(blank));
  }

  // What sliding one of its tiles does to that: +1 or -1.
  template <class State>
  int change(const State& state, Slide slide) const {
    Placement at = placement(state, slide.to);
    return follow(at, own_cell(slide.from), own_cell(slide.to));
  }

 private:
  template <class State>
  Placement placement(const State& state, int blank) const {
    CellSet cells = 0;
    for (int cell = index->shape().cells(); cell-- > 0;) {
      cells = cells << 1 | CellSet(owns(state[board_cell_[cell]]));
    }
    OrderRank order(index->tiles());
    for (CellSet rest = cells; rest != 0; rest &= rest - 1) {
      order.add(label_[state[board_cell_[lowest(rest)]]]);
    }
    Placement at = {cells, std::uint16_t(order.rank()), 0};
    at.phase = std::uint16_t(2 * bit(at, map_[blank]) + int(index->odd_apart(cells, homes)));
    return at;
  }

  CellMap map_;
  CellMap board_cell_ = {{}};
  std::array<int, kMaxPatternCells> label_ = {{}};  // By tile; -1 for the tiles of others.
};

}  // namespace npuzzle::detail
