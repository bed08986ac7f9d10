// A group of tiles on a board, and its pattern database (Culberson and Schaeffer 1998): how many
// moves of their own they need to get home. It knows the blank's region, so a move changes an entry
// by exactly one, and one bit an entry tells up from down (Clausecker and Reinefeld 2019).
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <utility>

#include "engines/pdb/partition.hpp"
#include "npuzzle/core/board.hpp"

namespace npuzzle::detail {

class Pattern {
 public:
  // `words` are from PdbBuilder.
  Pattern(const Group& group, const Board& goal, std::shared_ptr<const PatternIndex> numbering,
          std::shared_ptr<const std::uint64_t> words)
      : key(group.key), index(std::move(numbering)), table(std::move(words)), map_(group.map) {
    label_.fill(-1);
    for (int cell = 0; cell < goal.shape().cells(); ++cell) {
      if (has(group.homes, cell)) label_[goal[cell]] = count(key.homes & below(map_[cell]));
    }
  }

  bool owns(Tile tile) const { return label_[tile] >= 0; }
  int label(Tile tile) const { return label_[tile]; }
  int own_cell(int board_cell) const { return map_[board_cell]; }  // The table may lie turned.

  template <class State>
  int distance_of(const State& state, int blank) const {
    Placement at = placement(state, blank);
    return distance(at, own_cell(blank));
  }

  // What sliding one of its tiles does to that: +1 or -1.
  template <class State>
  int change(const State& state, Slide slide) const {
    Placement at = placement(state, slide.to);
    return follow(at, own_cell(slide.from), own_cell(slide.to));
  }

  TableKey key;
  std::shared_ptr<const PatternIndex> index;
  std::shared_ptr<const std::uint64_t> table;

 private:
  // Where the tiles are, in the table's own cells.
  struct Placement {
    CellSet cells;
    CellMap labels;
    int phase;  // Their distance from home, of which only the two low bits count.
  };

  template <class State>
  Placement placement(const State& state, int blank) const {
    Placement at = {};
    for (int cell = key.shape.cells(); cell-- > 0;) {
      at.cells |= CellSet(owns(state[cell])) << map_[cell];
      at.labels[map_[cell]] = static_cast<std::uint8_t>(label_[state[cell]]);
    }
    at.phase = 2 * bit(at, map_[blank]) + int(index->odd_apart(at.cells, key.homes));
    return at;
  }

  int bit(const Placement& at, int blank) const {
    OrderRank order(index->tiles());
    for (CellSet rest = at.cells; rest != 0; rest &= rest - 1) order.add(at.labels[lowest(rest)]);
    const std::uint64_t entry =
        index->entry(index->block(at.cells, blank), order.rank(), key.indexing);
    return int(table.get()[entry / 64] >> entry % 64 & 1);
  }

  // Slides the tile on `from` to `to`, and returns what that does to the distance.
  int follow(Placement& at, int from, int to) const {
    at.cells ^= only(from) | only(to);
    at.labels[to] = at.labels[from];
    const int step = bit(at, from) == ((at.phase + 1) >> 1 & 1) ? 1 : -1;
    at.phase += step;
    return step;
  }

  // The table holds only slopes, so this walks downhill and counts the steps. O(distance).
  int distance(Placement& at, int blank) const {
    const CellSet region = index->region(index->block(at.cells, blank));
    for (CellSet rest = at.cells; rest != 0; rest &= rest - 1) {
      const int from = lowest(rest);
      for (CellSet free = index->grown(only(from)) & region; free != 0; free &= free - 1) {
        if (follow(at, from, lowest(free)) < 0) return 1 + distance(at, from);
        at.cells ^= only(from) | only(lowest(free));  // Back again.
        --at.phase;
      }
    }
    return 0;
  }

  CellMap map_;
  std::array<int, kMaxPatternCells> label_ = {{}};  // By tile; -1 for the tiles of others.
};

}  // namespace npuzzle::detail
