// Where a damaged board ends, so that it gets one error and the next board keeps all of its lines.
// The rules are those of "Damage" in docs/boards.md.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "npuzzle/text/reader/lookahead.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

inline std::size_t shared_tiles(Tiles a, const Tiles& b) {
  std::sort(a.begin(), a.end());
  return std::count_if(b.begin(), b.end(),
                       [&](Tile tile) { return std::binary_search(a.begin(), a.end(), tile); });
}

// The grid whose rows are as wide as this line, if any.
inline Shape grid_for(const Line& line, Shape expected) {
  if (line.rows > 1 || line.title || line.tiles.empty()) return kAnyShape;
  if (line.fills(expected.cols)) return expected;
  const int side = line.fills(3) ? 3 : line.count();
  return side == 3 || (side > 3 && !line.is_spelled()) ? Shape{side, side} : kAnyShape;
}

// Whether two lines could be rows of one board of this shape.
inline bool share_a_grid(const Line& a, const Line& b, Shape grid) {
  const auto fits = [&](const Line& row) {
    const Tile highest = *std::max_element(row.tiles.begin(), row.tiles.end());
    return row.fills(grid.cols) && highest <= Tile(grid.cells());
  };
  return fits(a) && fits(b) && 2 * shared_tiles(a.tiles, b.tiles) < b.tiles.size();
}

// Rule 2: the shape of the grid that starts at line `first`; none if these lines are no grid.
inline Shape damaged_shape(Lines& lines, std::size_t first, Shape expected) {
  const int list_cells = lines.habit.list_cells;
  Shape likely = kAnyShape;
  std::vector<const Line*> rows;
  for (std::size_t at = first; at < first + 3; ++at) {
    // Where a third line could prove nothing, its writer is not kept waiting.
    if (at == first + 2 && !likely.valid() && lines.withheld(at)) break;
    if (lines[at] == nullptr || lines[at]->is_board()) break;
    const Line& line = *lines[at];
    const Shape shape = grid_for(line, expected);
    if (!shape.valid() || (list_cells > 0 && line.is_dense(list_cells))) continue;
    if (shape == expected || (!likely.valid() && shape.cols < 6)) likely = shape;
    for (const Line* above : rows) {
      const Shape wider = above->count() > line.count() ? grid_for(*above, expected) : shape;
      if (share_a_grid(*above, line, wider)) return wider;
    }
    rows.push_back(&line);
  }
  return list_cells > 0 ? kAnyShape : likely;
}

// A board on one line, sound or not, among the rows of a grid.
inline bool stands_alone(const Line& line, Shape grid) {
  const int longest_row = line.rows > 1 ? grid.cols + 1 : 2 * grid.cols;
  return line.is_board() || line.run_and_more || (!line.title && line.count() > longest_row);
}

// Rule 3: where the grid at the first line ends at the latest. Empty lines count from `gaps_from`.
inline std::size_t furthest_end(Lines& lines, Shape grid, std::size_t gaps_from) {
  std::size_t at = 1;
  for (; at < std::size_t(grid.rows) + 2 && lines[at] != nullptr; ++at) {
    if (stands_alone(*lines[at], grid) || (at >= gaps_from && lines.after_gap(at))) break;
    if (!lines[at]->size.valid() || lines[at]->fills(grid.cols)) continue;
    const Attempt next = attempt(lines, at);
    if (next.sound() && next.first_row > at) break;
  }
  return at;
}

// Rule 4: the usual end, and those that lost rows or one row too many would explain.
inline std::vector<std::size_t> possible_ends(Lines& lines, Shape grid, std::size_t first_row,
                                              std::size_t fault, std::size_t furthest) {
  constexpr std::size_t kNear = 16;  // The next grid soon repeats a tile, and a try costs a grid.
  const auto is_row = [&](const Line& line) {
    return !line.title && line.count() > 1 && std::abs(line.count() - grid.cols) <= 1;
  };
  const std::size_t usual = std::min(first_row + grid.rows, furthest);
  if (first_row == 0 && !is_row(*lines[0])) return {1, usual};
  std::vector<std::size_t> ends = {usual};
  Tiles seen;
  for (std::size_t at = first_row; at < usual; ++at) {
    const Tiles& row = lines[at]->tiles;
    const bool is_new = at > first_row && row != lines[at - 1]->tiles;
    if (is_new && at <= fault && at + kNear > fault) ends.push_back(at);
    seen.insert(seen.end(), row.begin(), row.end());
  }
  if (usual < furthest && is_row(*lines[usual]) && shared_tiles(seen, lines[usual]->tiles) == 0) {
    ends.push_back(usual + 1);
  }
  return ends;
}

// How many lines the damaged board has that starts with the first.
inline std::size_t damaged_lines(Lines& lines, const Attempt& failed) {
  const Habit& habit = lines.habit;
  const Line& head = *lines[0];
  const bool sized = failed.first_row == 1 && (habit.sized || !head.has_empty());
  if (sized && failed.end == 1 && is_whole(lines[1], failed.shape)) return 2;
  const Shape expected = lines.given().valid() ? lines.given() : sized ? failed.shape : habit.grid;
  const Shape grid = damaged_shape(lines, sized ? 1 : 0, expected);
  if (!grid.valid() || stands_alone(head, grid)) return 1;

  const bool double_spaced = lines.after_gap(1) && lines.after_gap(2);
  const std::size_t furthest = furthest_end(lines, grid, double_spaced ? SIZE_MAX : sized ? 2 : 1);
  // A wrong size line is still one if the next grid has its own; if not, it may be a count.
  const bool among_sized = (sized || habit.sized) && furthest == std::size_t(grid.rows) + 1 &&
                           (lines[furthest] == nullptr || lines[furthest]->size.valid());
  const bool has_heading = head.tiles.empty() || (sized && grid == failed.shape) || among_sized;
  return best_end(lines, possible_ends(lines, grid, has_heading ? 1 : 0, failed.end, furthest),
                  !double_spaced);
}

// Rule 1: programs indent what they print within a bracket. Drops the first line with those that
// are indented under it, if there are any.
inline bool drop_indented(Lines& lines) {
  const int indent = lines[0]->indent;
  const bool holds_board = lines[0]->count() > 5;
  const auto belongs = [&](const Line* line) {
    return line != nullptr && line->indent > indent && !(holds_board && line->is_board());
  };
  if ((lines[0]->depth <= 0 && !lines[0]->joined) || !belongs(lines[1])) return false;
  lines.drop(1);
  while (belongs(lines[0])) lines.drop(1);
  return true;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
