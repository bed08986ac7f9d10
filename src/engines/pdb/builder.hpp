// Fills a pattern database: for each placement of some tiles, the fewest moves of those tiles that
// take them home. A move changes that number by exactly one, so an entry keeps only its bit 1,
// which tells up from down.
//
// The search is breadth-first, a block at a time. Each block pulls from its neighbours, so blocks
// can be worked on in parallel without sharing a write.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engines/pdb/cell_set.hpp"
#include "engines/pdb/pattern_index.hpp"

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
        frontier_distance_(index.blocks(), -1) {
    const std::uint32_t goal = index.block(homes, blank_home);
    seen_[goal * index.block_words()] = frontier_[goal * index.block_words()] = 1;
    frontier_distance_[goal] = 0;
  }

  // Starts on the next distance, or returns false once the table is complete. Between two calls,
  // advance() must be given each block once.
  bool next_distance() {
    return std::find(frontier_distance_.begin(), frontier_distance_.end(), distance_++) !=
           frontier_distance_.end();
  }

  void advance(std::uint32_t first_block, std::uint32_t end_block) {
    std::vector<std::uint64_t> reached(index_.block_words());
    for (std::uint32_t block = first_block; block < end_block; ++block) {
      // At any one distance, half of the blocks are only written and the others only read.
      if (index_.odd_apart(index_.occupied(block), homes_) != (distance_ % 2 != 0)) continue;
      if (pull(block, reached.data())) settle(block, reached.data());
    }
  }

 private:
  // Sets bit reordering[i] of `into` for each bit i of `from`.
  static void spread_bits(const std::uint64_t* from, const std::uint16_t* reordering,
                          std::size_t words, std::uint64_t* into) {
    for (std::size_t word = 0; word < words; ++word, reordering += 64) {
      for (std::uint64_t bits = from[word]; bits != 0; bits &= bits - 1) {
        const unsigned order = reordering[lowest(bits)];
        into[order / 64] |= std::uint64_t(1) << order % 64;
      }
    }
  }

  bool pull(std::uint32_t block, std::uint64_t* reached) const {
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
        const std::uint64_t* from = frontier_ + source * words;
        const int place_before = count(cells_before & below(origin));
        if (place_before == place) {
          for (std::size_t word = 0; word < words; ++word) reached[word] |= from[word];
        } else {
          spread_bits(from, index_.reordering(place_before, place), words, reached);
        }
      }
    }
    return any;
  }

  // Makes what is new in `reached` the block's frontier, and clears `reached`.
  void settle(std::uint32_t block, std::uint64_t* reached) {
    const std::size_t words = index_.block_words();
    const std::size_t first = block * words;
    std::uint64_t any = 0;
    for (std::size_t word = 0; word < words; ++word) {
      const std::uint64_t fresh = reached[word] & ~seen_[first + word];
      reached[word] = 0;
      frontier_[first + word] = fresh;
      seen_[first + word] |= fresh;
      if ((distance_ & 2) != 0) table_[first + word] |= fresh;
      any |= fresh;
    }
    if (any != 0) frontier_distance_[block] = distance_;
  }

  const PatternIndex& index_;
  CellSet homes_;
  std::uint64_t* table_;
  std::uint64_t* seen_;
  std::uint64_t* frontier_;
  std::vector<int> frontier_distance_;  // By block: the distance of its latest frontier.
  int distance_ = 0;
};

}  // namespace npuzzle::detail
