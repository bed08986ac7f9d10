// Where the blank and the named tiles are. The other tiles are alike, and need no keeping.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engines/partial/pattern_table.hpp"

namespace npuzzle::detail::partial {

class Position {
 public:
  // Has some bits for the blank's cell, and above them as many for each tile's.
  using Key = std::uint64_t;

  // `tables` may be null.
  Position(const Target& target, const std::vector<PatternTable>* tables, const Board& board)
      : target_(target),
        tables_(tables != nullptr ? std::span(*tables) : std::span<const PatternTable>()),
        none_(target.tiles()),
        cell_bits_(std::bit_width(static_cast<unsigned>(target.shape.cells() - 1))),
        tile_on_(target.shape.cells(), none_),
        steps_(none_ + 1) {
    const std::vector<int> cells = board.cells();
    for (int tile = 0; tile < none_; ++tile) {
      for (std::size_t i = 0; i < tables_.size(); ++i) {
        steps_[tile].entries[i] = tables_[i].weight(tile);
      }
      if (has_key()) steps_[tile].key = Key{1} << (tile + 1) * cell_bits_;
      put(tile, cells[target.names[tile]]);
    }
    shift_blank(board.blank());
  }

  bool has_key() const { return (none_ + 1) * cell_bits_ <= 64; }
  Key key() const { return sums_.key; }
  int blank() const { return sums_.blank; }

  void go_to(Key key) {
    std::fill(tile_on_.begin(), tile_on_.end(), none_);
    sums_ = {};
    const Key mask = (Key{1} << cell_bits_) - 1;
    shift_blank(static_cast<int>(key & mask));
    for (int tile = 0; tile < none_; ++tile) {
      put(tile, static_cast<int>((key >>= cell_bits_) & mask));
    }
  }

  bool is_goal() const { return sums_.manhattan == 0 && target_.ends_blank[blank()] != 0; }

  // Consistent: a move changes it by at most one.
  int h() const {
    int most = target_.metric == Metric::Single ? sums_.manhattan : 0;
    for (std::size_t i = 0; i < tables_.size(); ++i) {
      most = std::max(most, tables_[i].distance(sums_.entries[i]));
    }
    return most;
  }

  void step(Move move) {
    const int to = target_.neighbours(blank(), move);
    const int tile = tile_on_[to];
    shift_tile(tile, blank() - to);
    if (tile != none_) {
      sums_.manhattan += target_.distance(tile, blank()) - target_.distance(tile, to);
    }
    std::swap(tile_on_[to], tile_on_[blank()]);
    shift_blank(to - blank());
  }

  // Calls visit(move, steps) in each successor, until it returns false. A move that does not
  // cross the `last` one, or with single moves takes it back, is left out.
  template <class Visit>
  bool for_each_successor(const Move* last, Visit visit) {
    const bool slides_on = target_.metric == Metric::Multi;
    const Sums here = sums_;
    bool goes_on = true;
    for (const Move move : kMoves) {
      if (last != nullptr && (move == opposite(*last) || (slides_on && move == *last))) continue;
      for (int steps = 1;
           goes_on && (slides_on || steps == 1) && target_.neighbours(blank(), move) != kNoCell;
           ++steps) {
        step(move);
        goes_on = visit(move, steps);
      }
      for (int cell = blank(), back = 0; cell != here.blank; cell = back) {
        back = target_.neighbours(cell, opposite(move));
        std::swap(tile_on_[cell], tile_on_[back]);
      }
      sums_ = here;
    }
    return goes_on;
  }

 private:
  struct Sums {
    std::array<std::uint32_t, kMaxGroups> entries;
    Key key;
    int blank;
    int manhattan;
  };

  void shift_blank(int cells) {
    for (std::uint32_t& entry : sums_.entries) entry += cells * target_.shape.cells();
    sums_.key += cells;
    sums_.blank += cells;
  }

  void shift_tile(int tile, int cells) {
    for (int i = 0; i < kMaxGroups; ++i) sums_.entries[i] += cells * steps_[tile].entries[i];
    sums_.key += cells * steps_[tile].key;
  }

  void put(int tile, int cell) {
    tile_on_[cell] = tile;
    shift_tile(tile, cell);
    sums_.manhattan += target_.distance(tile, cell);
  }

  const Target& target_;
  std::span<const PatternTable> tables_;
  int none_;  // One past the last tile.
  int cell_bits_;
  std::vector<int> tile_on_;
  std::vector<Sums> steps_;  // What each tile adds for a cell's number.
  Sums sums_ = {};
};

}  // namespace npuzzle::detail::partial
