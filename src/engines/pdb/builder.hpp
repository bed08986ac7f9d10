// Fills a pattern database: for each placement of some tiles, the fewest moves of those tiles that
// take them home. A move changes that number by exactly one, so an entry keeps only its bit 1,
// which tells up from down.
//
// The search is breadth-first, a block at a time. Each block pulls from its neighbours, so blocks
// can be worked on in parallel without sharing a write.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "engines/pdb/cell_set.hpp"
#include "engines/pdb/pattern_index.hpp"
#include "platform/cpu.hpp"

namespace npuzzle::detail {

class PdbBuilder {
 public:
  // `table` has index.words() words and `scratch` twice as many, all zero.
  PdbBuilder(const PatternIndex& index, CellSet homes, int blank_home, std::uint64_t* table,
             std::uint64_t* scratch)
      : index_(index),
        homes_(homes),
        table_(table),
        seen_(scratch),
        frontier_(scratch + index.words()),
        frontier_distance_(index.blocks(), -1),
        reached_orders_(index.blocks()) {
    const std::uint32_t goal = index.block(homes, blank_home);
    seen_[goal * index.block_words()] = frontier_[goal * index.block_words()] = 1;
    frontier_distance_[goal] = 0;
    reached_orders_[goal] = 1;
    for (int place = 0; place + 1 < index.tiles(); ++place) add_swap(place);
  }

  // Starts on the next distance, or returns false once the table is complete. Between two calls,
  // advance() must be given each block once.
  bool next_distance() {
    return std::find(frontier_distance_.begin(), frontier_distance_.end(), distance_++) !=
           frontier_distance_.end();
  }

  void advance(std::uint32_t first_block, std::uint32_t end_block) {
    std::vector<std::uint64_t> reached(index_.block_words());
    std::vector<std::uint64_t> room(2 * (reached.size() + 3 * kLanes));
    for (std::uint32_t block = first_block; block < end_block; ++block) {
      // At any one distance, half of the blocks are only written and the others only read.
      if (index_.odd_apart(index_.occupied(block), homes_) != (distance_ % 2 != 0)) continue;
      if (reached_orders_[block] == index_.orders()) continue;
      if (pull(block, reached.data(), room.data())) settle(block, reached.data());
    }
  }

 private:
  static constexpr std::size_t kLanes = 4;  // Words that a compiler can shift as one.
  using Lanes = std::array<std::uint64_t, kLanes>;
  using Shift = std::pair<int, std::size_t>;  // How many bits away, and into which word on.

  // Swapping the tiles in two neighbouring places changes only two digits of an order's number, and
  // so changes the number by one of a few amounts. A few masked shifts thus do it for a whole
  // block, which is far quicker than moving bit after bit.
  void add_swap(int place) {
    std::map<Shift, Lanes> masks;
    for (int order = 0; order < index_.orders(); ++order) {
      const int amount = index_.reordering(place, place + 1)[order] - order;
      masks[{amount, order / 64 / kLanes * kLanes}][order / 64 % kLanes] |= 1ULL << order % 64;
    }
    swaps_.emplace_back(masks.begin(), masks.end());
  }

  // The block once the tile in place `from` has gone to place `to`. `room` holds two copies of it,
  // with margins that a shift may read.
  const std::uint64_t* reordered(const std::uint64_t* block, int from, int to,
                                 std::uint64_t* room) const {
    if (from == to) return block;
    std::uint64_t* after = room + kLanes;
    std::uint64_t* before = after + index_.block_words() + 3 * kLanes;
    for (std::copy_n(block, index_.block_words(), after); from != to;) {
      std::swap(before, after);
      std::fill_n(after, index_.block_words(), 0);
      for (const auto& [shift, mask] : swaps_[from < to ? from++ : --from]) {
        const auto [amount, word] = shift;
        const std::uint64_t* source = before + word + (amount >> 6);
        Lanes sum;
        NPUZZLE_DETAIL_UNROLL
        for (std::size_t i = 0; i < kLanes; ++i) {
          const auto moved = source[i] >> (amount & 63) | source[i + 1] << 1 << (~amount & 63);
          sum[i] = after[word + i] | (moved & mask[i]);
        }
        NPUZZLE_DETAIL_UNROLL
        for (std::size_t i = 0; i < kLanes; ++i) after[word + i] = sum[i];
      }
    }
    return after;
  }

  bool pull(std::uint32_t block, std::uint64_t* reached, std::uint64_t* room) const {
    const CellSet cells = index_.occupied(block);
    const CellSet region = index_.region(block);
    const std::size_t words = index_.block_words();
    bool any = false;
    int place = 0;
    for (CellSet rest = cells; rest != 0; rest &= rest - 1, ++place) {
      const int cell = lowest(rest);
      for (CellSet free = index_.grown(only(cell)) & region; free != 0; free &= free - 1) {
        const int origin = lowest(free);
        const CellSet cells_before = cells ^ only(cell) ^ only(origin);
        const std::uint32_t source = index_.block(cells_before, cell);
        if (frontier_distance_[source] != distance_ - 1) continue;
        any = true;
        const int place_before = count(cells_before & below(origin));
        const auto* from = reordered(frontier_ + source * words, place_before, place, room);
        for (std::size_t word = 0; word < words; ++word) reached[word] |= from[word];
      }
    }
    return any;
  }

  // Makes what is new in `reached` the block's frontier, and clears `reached`.
  void settle(std::uint32_t block, std::uint64_t* reached) {
    const std::size_t words = index_.block_words();
    const std::size_t first = block * words;
    int news = 0;
    for (std::size_t word = 0; word < words; ++word) {
      const std::uint64_t fresh = reached[word] & ~seen_[first + word];
      reached[word] = 0;
      frontier_[first + word] = fresh;
      seen_[first + word] |= fresh;
      if ((distance_ & 2) != 0) table_[first + word] |= fresh;
      news += std::popcount(fresh);
    }
    reached_orders_[block] += news;
    if (news > 0) frontier_distance_[block] = distance_;
  }

  const PatternIndex& index_;
  CellSet homes_;
  std::uint64_t* table_;
  std::uint64_t* seen_;
  std::uint64_t* frontier_;
  std::vector<int> frontier_distance_;  // By block: the distance of its latest frontier.
  std::vector<int> reached_orders_;     // By block. A full one needs no more work.
  std::vector<std::vector<std::pair<Shift, Lanes>>> swaps_;  // By the first of the two places.
  int distance_ = 0;
};

}  // namespace npuzzle::detail
