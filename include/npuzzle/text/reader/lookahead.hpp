// Where a board could end at more than one line, the boards after it decide.
#pragma once

#include <cstdlib>
#include <map>
#include <vector>

#include "npuzzle/text/reader/attempt.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

constexpr std::size_t kFarEnough = 3000;  // Lines to look ahead.

// The end after which the boards stay sound longest, or first reach an empty line; the first end if
// none does. One board would prove little, as solved rows recur from board to board. The hindmost
// reading moves on, so no more is read than it takes to decide.
inline std::size_t best_end(Lines& lines, const std::vector<std::size_t>& ends, bool gaps_count) {
  std::map<std::size_t, std::size_t> readings;  // The line reached, and the end it started from.
  for (const std::size_t end : ends) readings[end] = end;
  std::size_t best = ends[0];
  while (readings.size() > 1 || (!readings.empty() && readings.begin()->second != best)) {
    const std::size_t at = readings.begin()->first;
    const std::size_t end = readings.begin()->second;
    readings.erase(at);
    if (at > kFarEnough || lines[at] == nullptr || (gaps_count && lines.after_gap(at))) return end;
    const Attempt board = attempt(lines, at);
    if (board.sound()) readings[board.end] = best = end;
  }
  return best;
}

// A grid may have empty lines in it, but not if the rows after it are then left over: it has
// borrowed from the next grid. Returns the line at which that starts, or 0.
inline std::size_t borrowed_from(Lines& lines, const Attempt& grid) {
  std::size_t gap = grid.end - 1;
  while (gap > grid.first_row && !lines.after_gap(gap)) --gap;
  if (gap == grid.first_row) return 0;
  for (std::size_t at = grid.end; at < kFarEnough && !lines.withheld(at);) {
    if (lines[at] == nullptr || lines.after_gap(at)) break;
    const Attempt next = attempt(lines, at);
    if (!next.sound()) return std::abs(lines[grid.end]->count() - grid.shape.cols) > 1 ? 0 : gap;
    at = next.end;
  }
  return 0;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
