// Numbers the orders of some coloured tiles, ascending, with one lookup for each half of them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "engines/multi/line_graph.hpp"

namespace npuzzle::detail::multi {

class ColourIndex {
 public:
  // `colours` is any one of the orders.
  ColourIndex(Colours colours, int tiles)
      : low_bits_((tiles + 1) / 2 * 2), low_rank_(std::size_t{1} << low_bits_), lows_(kTallies) {
    // A tally has four bits for the count of each colour but the first.
    constexpr std::array kOne = {0, 0x1, 0x10, 0x100};
    std::vector<int> tally(low_rank_.size());
    for (Colours low = 0; low < tally.size(); ++low) {
      tally[low] = tally[low >> 2] + kOne[low & 3];
      low_rank_[low] = static_cast<std::uint16_t>(lows_[tally[low]].size());
      lows_[tally[low]].push_back(static_cast<std::uint16_t>(low));
    }
    const int all = tally[colours >> low_bits_] + tally[low_half(colours)];
    for (Colours high = 0; high < Colours{1} << (2 * tiles - low_bits_); ++high) {
      // A count that falls below zero borrows, and then is more than any half can hold.
      rest_.push_back(all >= tally[high] ? all - tally[high] : kTallies - 1);
      first_rank_.push_back(size() + static_cast<std::uint32_t>(lows_[rest_.back()].size()));
    }
  }

  std::uint32_t size() const { return first_rank_.back(); }
  std::size_t words() const { return (size() + 63) / 64; }

  std::uint32_t rank(Colours colours) const {
    return first_rank_[colours >> low_bits_] + low_rank_[low_half(colours)];
  }

  // Calls visit(rank, colours) for each rank whose bit is set in word_at(0), word_at(1) and so on.
  template <class WordAt, class Visit>
  void for_each(WordAt word_at, Visit visit) const {
    Colours high = 0;
    for (std::uint32_t word = 0, end = static_cast<std::uint32_t>(words()); word < end; ++word) {
      for (std::uint64_t bits = word_at(word); bits != 0; bits &= bits - 1) {
        const std::uint32_t rank = word * 64 + std::countr_zero(bits);
        if (rank >= size()) return;
        while (rank >= first_rank_[high + 1]) ++high;
        visit(rank, high << low_bits_ | lows_[rest_[high]][rank - first_rank_[high]]);
      }
    }
  }

 private:
  static constexpr int kTallies = 0x1000;

  Colours low_half(Colours colours) const { return colours & ((Colours{1} << low_bits_) - 1); }

  int low_bits_;
  std::vector<std::uint16_t> low_rank_;           // Among the low halves of the same tally.
  std::vector<std::vector<std::uint16_t>> lows_;  // By tally.
  std::vector<int> rest_;                         // The tally that each high half leaves.
  std::vector<std::uint32_t> first_rank_ = {0};   // By high half.
};

}  // namespace npuzzle::detail::multi
