// Where a board could end at more than one line, the boards after it decide.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "npuzzle/text/reader/attempt.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

constexpr std::size_t kFarEnough = 3000;  // Lines to look ahead.

inline bool pass_board(Lines& lines, std::size_t& at) {
  const Attempt board = attempt(lines, at);
  at = board.end;
  return board.sound();
}

// Whether the boards from line `a` on stay sound for longer than those from `b` on, or reach an
// empty line first. One board would prove little, as solved rows recur from board to board.
inline bool reads_better(Lines& lines, std::size_t a, std::size_t b, bool gaps_count) {
  const auto rests = [&](std::size_t at) {
    return lines[at] == nullptr || (gaps_count && lines[at]->after_gap);
  };
  const std::size_t start = a;
  const bool is_earlier = a < b;
  while (a != b && std::min(a, b) < kFarEnough) {
    if (rests(std::min(a, b))) return a < b;
    if (a < b) {
      if (!pass_board(lines, a)) return false;
    } else if (!pass_board(lines, b)) {
      return a != start || rests(a) || pass_board(lines, a);
    }
  }
  return a == b && is_earlier;  // It has found more boards on the way.
}

// A grid may have empty lines in it, but not if the rows after it are then left over: it has
// borrowed from the next grid. Returns the line at which that starts, or 0.
inline std::size_t borrowed_from(Lines& lines, const Attempt& grid) {
  std::size_t gaps = 0;
  std::size_t last = 0;
  for (std::size_t at = grid.first_row + 1; at < grid.end; ++at) {
    if (!lines[at]->after_gap) continue;
    ++gaps;
    last = at;
  }
  const bool double_spaced = gaps > 1 && gaps + 1 == grid.end - grid.first_row;
  if (gaps == 0 || double_spaced || lines[grid.end] == nullptr ||
      std::abs(lines[grid.end]->count() - grid.shape.cols) > 1) {
    return 0;
  }
  for (std::size_t at = grid.end; lines[at] != nullptr && !lines[at]->after_gap;) {
    if (at > kFarEnough || !pass_board(lines, at)) return last;
  }
  return 0;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
