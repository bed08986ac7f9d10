// A state of the pattern search. It holds no board, only what each database needs to follow a move.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "npuzzle/core/board.hpp"
#include "npuzzle/ida/duplicate_fsm.hpp"
#include "npuzzle/pdb/additive.hpp"

namespace npuzzle::detail {

// The estimate is the larger of two sums, each over its own partition of the tiles.
constexpr int kViews = 2;
constexpr int kPatternsPerView = 4;
constexpr int kSlots = kViews * kPatternsPerView;  // A slot is a pattern of a view.
using Views = std::array<AdditivePdb, kViews>;

// The first moves of a path, two bits each, behind a leading 1. Keeping only these makes nodes
// small; the rest of a solution is found again from where they end, at almost no cost.
class Prefix {
 public:
  Prefix then(unsigned move) const {
    Prefix longer = *this;
    longer.bits_ = bits_ >> 62 != 0 ? bits_ : bits_ << 2 | move;
    return longer;
  }

  Path path() const {
    Path moves;
    for (std::uint64_t rest = bits_; rest > 1; rest >>= 2) moves.push_back(kMoves[rest & 3]);
    return {moves.rbegin(), moves.rend()};
  }

 private:
  std::uint64_t bits_ = 1;
};

// The node word. A view's slack is (bound - f) / 2: a move that raises its h raises f by two, and
// any other move leaves f alone. A node whose slack would fall below 0 is cut off.
//
//    31         21 20   16 15         8 7          0
//   | bound - g   | blank | slack of 1 | slack of 0 |
constexpr unsigned kBlankShift = 16;
constexpr unsigned kMovesLeftShift = 21;

struct alignas(32) IdaNode {
  std::array<std::uint32_t, kSlots> cells;
  std::array<std::uint32_t, kSlots> orders;  // With the phase in the high half.
  // For each view, two bits a cell: the pattern of the tile there.
  std::array<std::array<std::uint32_t, 2>, kViews> owners;
  std::uint32_t fsm_state;
  std::uint32_t word;
  Prefix prefix;

  unsigned moves_left() const { return word >> kMovesLeftShift; }
};

// The start of a search, for any bound.
class Root {
 public:
  Root(const Views& views, const Board& board) {
    node_.fsm_state = first_fsm_state(board.blank());
    node_.word = board.blank() << kBlankShift;
    for (int view = 0; view < kViews; ++view) {
      int slot = view * kPatternsPerView;
      for (const Pattern& pattern : views[view].patterns()) {
        const Placement at = pattern.placement(board, board.blank());
        node_.cells[slot] = at.cells;
        node_.orders[slot++] = at.order | std::uint32_t{at.phase} << 16;
      }
      for (int cell = 0; cell < board.shape().cells(); ++cell) {
        if (cell == board.blank()) continue;
        node_.owners[view][cell / 16] |= static_cast<std::uint32_t>(views[view].owner(board[cell]))
                                         << cell % 16 * 2;
      }
      estimates_[view] = views[view].estimate(board);
    }
  }

  int estimate() const { return std::max(estimates_[0], estimates_[1]); }
  int slack(int view, int bound) const { return (bound - estimates_[view]) / 2; }

  IdaNode node(int bound) const {
    assert(bound >= estimate() && (bound - estimate()) % 2 == 0);
    IdaNode node = node_;
    node.word |= bound << kMovesLeftShift | slack(1, bound) << 8 | slack(0, bound);
    return node;
  }

 private:
  IdaNode node_{};
  std::array<int, kViews> estimates_{};
};

}  // namespace npuzzle::detail
