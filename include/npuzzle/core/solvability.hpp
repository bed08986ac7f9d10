// Whether one board can reach another, without a search.
#pragma once

#include <bitset>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace npuzzle {
namespace detail {

// Whether an odd number of pairs of tiles are out of order. A pair is counted at the highest
// base-64 digit in which its tiles differ, so a million tiles take four passes.
inline bool is_odd(const std::vector<Tile>& tiles) {
  std::uint64_t pairs = 0;  // Only the parity of its bits matters.
  for (int shift = 0; tiles.size() >> shift != 0; shift += 6) {
    std::vector<std::uint64_t> seen_oddly((tiles.size() >> shift) / 64 + 1);  // A bit a digit.
    for (const Tile tile : tiles) {
      const Tile digit = (tile >> shift) % 64;
      std::uint64_t& seen = seen_oddly[(tile >> shift) / 64];
      pairs ^= seen >> digit >> 1;
      seen ^= std::uint64_t(1) << digit;
    }
  }
  return std::bitset<64>(pairs).count() % 2 != 0;
}

}  // namespace detail

// A move swaps two cells and takes the blank one step, so the parity of the permutation always
// matches that of the blank's distance. On any rectangle, every board where it does is reachable.
// O(cells). Throws std::invalid_argument if the shapes differ.
inline bool is_solvable(const Board& start, const Board& goal) {
  if (start.shape() != goal.shape()) throw std::invalid_argument("board and goal differ in shape");
  const bool odd_swaps = detail::is_odd(start.tiles()) != detail::is_odd(goal.tiles());
  return odd_swaps == (start.shape().distance(start.blank(), goal.blank()) % 2 != 0);
}

}  // namespace npuzzle
