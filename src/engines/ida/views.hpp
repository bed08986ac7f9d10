// Which views a node carries. While all of a catalogue's views have slack to spare, a node is wide
// and follows them all. Once one is nearly out, its subtree keeps only the few that are tightest
// there. Nearly all nodes lie in such subtrees, so the search gets much of the catalogue's strength
// at the cost of a few views.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

#include "engines/ida/node.hpp"
#include "engines/pdb/catalogue.hpp"
#include "npuzzle/core/goals.hpp"

namespace npuzzle::detail {

// A number for each of 64 things: word i holds bit i of each, so that one step changes them all.
template <int Bits>
struct BitSliced {
  std::array<std::uint64_t, Bits> planes{};

  void set(int which, unsigned value) {
    for (int i = 0; i < Bits; ++i) planes[i] |= std::uint64_t{value >> i & 1} << which;
  }

  unsigned operator[](int which) const {
    unsigned value = 0;
    for (int i = 0; i < Bits; ++i) value |= static_cast<unsigned>(planes[i] >> which & 1) << i;
    return value;
  }

  void decrement(std::uint64_t which) {
    for (std::uint64_t& plane : planes) which &= plane ^= which;
  }

  // Narrows `among`, which is not empty, to those with the least number, and returns that.
  unsigned least(std::uint64_t& among) const {
    unsigned value = 0;
    for (int i = Bits; i-- > 0;) {
      const std::uint64_t clear = among & ~planes[i];
      value = 2 * value + (clear == 0 ? 1 : 0);
      among = clear == 0 ? among : clear;
    }
    return value;
  }
};

struct WideNode {
  PackedBoard<std::uint32_t> board;
  std::uint32_t word;
  std::uint32_t fsm_state;
  Prefix prefix;
  BitSliced<2> phases;  // By pattern.
  BitSliced<7> slacks;  // By view.
};

class Views {
 public:
  // The patterns that hold one tile. Any past the count are valid too.
  struct Holders {
    int count = 0;
    std::uint64_t set = 0;
    std::array<std::uint32_t, kMaxPatterns> numbers{};
  };

  Views(const Catalogue& catalogue, Shape shape)
      : views_(catalogue.views), owners_(32 * kMaxViews) {
    const PackedBoard<std::uint32_t> in_order = packed(blank_first_goal(shape));
    for (Tile tile = 1; tile < static_cast<Tile>(shape.cells()); ++tile) {
      PackedBoard<std::uint32_t> board = in_order;
      add_tile(catalogue.patterns, tile, slide_tile<std::uint32_t>(board, tile, 0));
    }
    for (int view = 0; view < count(); ++view) {
      for (const int pattern : catalogue.views[view]) users_[pattern] |= std::uint64_t{1} << view;
    }
    for (int view = 0; view < count(); ++view) {
      for (const int pattern : catalogue.views[view]) alike_[view] |= users_[pattern];
    }
  }

  int count() const { return static_cast<int>(views_.size()); }
  int carried() const { return std::min(count(), kMaxCarriedViews); }

  // By 32 times a view's number plus a tile's key: the pattern that holds the tile, and in the high
  // half, the low bit of its phase in the view word.
  const std::uint32_t* owners() const { return owners_.data(); }
  const Holders& holders(std::uint32_t tile_key) const { return holders_[tile_key]; }
  std::uint64_t users(std::uint32_t pattern) const { return users_[pattern]; }

  WideNode root(const Board& board, const Distances& distances, int bound,
                std::uint32_t fsm_state) const {
    WideNode node = {packed(board), 0, fsm_state, {}, {}, {}};
    node.word = bound << kMovesLeftShift | board.blank();
    for (int pattern = 0; pattern < kMaxPatterns; ++pattern) {
      node.phases.set(pattern, distances[pattern]);
    }
    for (int view = 0; view < count(); ++view) {
      const int spare = bound - Catalogue::sum(views_[view], distances);
      assert(spare >= 0 && spare % 2 == 0 && spare < 256);
      node.slacks.set(view, spare / 2);
    }
    return node;
  }

  unsigned least_slack(const WideNode& node) const {
    std::uint64_t among = all();
    return node.slacks.least(among);
  }

  // What a Reserve is held against.
  int reserve_of(const WideNode& node) const {
    return static_cast<int>(count() == 2 ? node.slacks[0] + node.slacks[1] : 2 * least_slack(node));
  }

  bool stays_wide(unsigned least_slack) const {
    return least_slack > kHandOverSlack && count() > carried();
  }

  // Pushes the node with its tightest views. Views that share patterns seldom disagree, so it takes
  // unlike ones first.
  void narrow(const WideNode& node, NodeStack& stack) const {
    const std::size_t at = stack.size++;
    for (int i = 0; i < kBoardWords; ++i) stack[i][at] = node.board[i];
    stack[kNodeWord][at] = node.word;
    stack[kFsmState][at] = node.fsm_state;
    stack[kPrefixLow][at] = static_cast<std::uint32_t>(node.prefix.bits);
    stack[kPrefixHigh][at] = static_cast<std::uint32_t>(node.prefix.bits >> 32);
    std::uint64_t unused = all();
    std::uint64_t unlike = all();
    for (int i = 0; i < carried(); ++i) {
      std::uint64_t among = unlike != 0 ? unlike : unused;
      const unsigned slack = node.slacks.least(among);
      const int view = std::countr_zero(among);
      unused ^= std::uint64_t{1} << view;
      unlike &= ~alike_[view];
      std::uint32_t word = slack << kSlackShift | view << kViewShift;
      int shift = -2;
      for (const int pattern : views_[view]) word |= node.phases[pattern] << (shift += 2);
      stack[kFirstView + i][at] = word;
    }
  }

 private:
  // At 0 there are a fifth fewer nodes, but six times as many wide ones, which are slow.
  static constexpr unsigned kHandOverSlack = 1;

  std::uint64_t all() const { return ~std::uint64_t{0} >> (kMaxViews - count()); }

  void add_tile(const std::vector<Pattern>& patterns, Tile tile, std::uint32_t key) {
    for (std::uint32_t number = 0; number < patterns.size(); ++number) {
      if (!patterns[number].owns(tile)) continue;
      holders_[key].numbers[holders_[key].count++] = number;
      holders_[key].set |= std::uint64_t{1} << number;
    }
    for (int view = 0; view < count(); ++view) {
      std::uint32_t phase_bit = 1;
      for (const int pattern : views_[view]) {
        if (patterns[pattern].owns(tile)) {
          owners_[32 * view + key] = phase_bit << 16 | pattern;
        }
        phase_bit <<= 2;
      }
    }
  }

  std::vector<View> views_;
  std::vector<std::uint32_t> owners_;
  std::array<Holders, 32> holders_{};                // By tile key.
  std::array<std::uint64_t, kMaxPatterns> users_{};  // The views that have each pattern.
  std::array<std::uint64_t, kMaxViews> alike_{};     // Those that share a pattern with each.
};

}  // namespace npuzzle::detail
