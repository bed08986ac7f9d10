// Where a damaged board ends, so that it gets one error and the next board keeps all of its lines.
#pragma once

#include <algorithm>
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

// The shape of the grid whose first rows are at `first`; none if these lines are no grid. Two rows
// that could share a board prove one. Outside a list, one row of a likely width is enough.
inline Shape damaged_shape(Lines& lines, std::size_t first, Shape expected) {
  const bool in_list = lines.list_cells > 0;
  const auto shape_of = [&](const Line& line) {
    const int cols = line.rows == 1 && !line.title ? line.count() : 0;
    if (cols > 0 && line.fills(expected.cols)) return expected;
    const bool is_run = line.is_spelled() && cols != 3;
    const int side = cols == 2 && line.has_empty() ? 3 : cols;
    return side > 2 && !is_run ? Shape{side, side} : kAnyShape;
  };
  const auto is_row = [&](const Line& line) {
    if (!line.fault.empty() || !shape_of(line).valid()) return false;
    const int side = line.count() + (line.has_empty() ? 1 : 0);
    const int cells = std::max(shape_of(line).cells(), side * side);
    return *std::max_element(line.tiles.begin(), line.tiles.end()) <= Tile(cells) &&
           !(in_list && line.is_dense(lines.list_cells));
  };
  std::vector<const Line*> top;
  for (std::size_t at = first; at < first + 3 && lines[at] != nullptr; ++at) {
    const Line& line = *lines[at];
    if (line.is_board()) return kAnyShape;
    for (const Line* above : top) {
      const Line& wider = above->count() > line.count() ? *above : line;
      if (is_row(line) && is_row(*above) && line.fills(wider.count()) &&
          above->fills(wider.count()) &&
          2 * shared_tiles(line.tiles, above->tiles) < line.tiles.size()) {
        return shape_of(*above) == expected ? expected : shape_of(wider);
      }
    }
    top.push_back(&line);
    if (top.size() != 2) continue;
    // Where the third line could prove nothing, its writer is not kept waiting.
    const bool two_boards = top[0]->is_dense(0) && line.is_dense(0) && top[0]->tiles != line.tiles;
    if (two_boards || (!is_row(*top[0]) && !is_row(line))) break;
  }
  Shape likely = kAnyShape;
  for (const Line* line : top) {
    const Shape shape = shape_of(*line);
    if (expected.valid() ? shape == expected : shape.valid() && shape.cols < 6) likely = shape;
  }
  return in_list ? kAnyShape : likely;
}

// How the last sound board was written.
struct Habit {
  Shape grid;  // Valid if it had several lines.
  bool sized;
};

// How many lines the damaged board has that starts with the first.
inline std::size_t damaged_lines(Lines& lines, const Attempt& failed, Habit habit) {
  const Line& head = *lines[0];
  const bool sized = failed.first_row == 1 && (habit.sized || !head.has_empty());
  const Shape expected = lines.given().valid() ? lines.given() : sized ? failed.shape : habit.grid;
  if (sized && failed.end == 1 && (habit.sized || lines.list_cells == 0) &&
      is_whole(lines[1], failed.shape)) {
    return 2;
  }
  const Shape shape = damaged_shape(lines, sized ? 1 : 0, expected);
  const auto stands_alone = [&](const Line& line) {
    return line.is_board() || line.run_and_more ||
           (line.rows > 1 && line.count() > shape.cols + 1) ||
           (line.count() > 2 * shape.cols && !line.title);
  };
  if (!shape.valid() || stands_alone(head)) return 1;

  // No grid reaches past a line that plainly starts something new.
  const auto after_gap = [&](std::size_t at) {
    return lines[at] != nullptr && lines[at]->after_gap;
  };
  const bool double_spaced = after_gap(1) && (lines[2] == nullptr || after_gap(2));
  const auto starts_anew = [&](std::size_t at) {
    if (lines[at] == nullptr || stands_alone(*lines[at])) return true;
    if (after_gap(at) && !double_spaced && !(sized && at == 1)) return true;
    if (!lines[at]->size.valid() || !(sized || habit.sized)) return false;
    const Attempt next = attempt(lines, at);
    return next.sound() && next.first_row > at;
  };
  const std::size_t rows = shape.rows;
  std::size_t limit = 1;
  while (limit < rows + 2 && !starts_anew(limit)) ++limit;

  // The first line may be a size line, right or wrong, a count of boards, or a row cut short.
  const bool ends_like_sized =
      limit == rows + 1 && (lines[limit] == nullptr || lines[limit]->size.valid());
  const bool has_heading = (head.bracketed && head.tiles.empty()) ||
                           (sized && (shape == failed.shape || ends_like_sized)) ||
                           (habit.sized && !head.fills(shape.cols));
  const std::size_t first = has_heading ? 1 : 0;
  std::size_t best = std::min(first + rows, limit);

  // It may lack rows, if all before them is well; or have one too many, with tiles that it lacked.
  const std::size_t well =
      head.title || head.count() == 1 ? std::max<std::size_t>(failed.end, 1) : failed.end;
  constexpr std::size_t kNear =
      16;  // The next grid soon repeats a tile, and each try costs a grid.
  const std::size_t usual = best;
  Tiles seen;
  for (std::size_t at = usual - 1; at > 0; --at) {
    const bool may_start =
        at > first && at <= well && at + kNear > well && lines[at]->tiles != lines[at - 1]->tiles;
    if (may_start && reads_better(lines, at, best, !double_spaced)) best = at;
    seen.insert(seen.end(), lines[at]->tiles.begin(), lines[at]->tiles.end());
  }
  if (head.fills(shape.cols)) seen.insert(seen.end(), head.tiles.begin(), head.tiles.end());
  const bool may_go_on =
      usual < limit && (starts_anew(usual + 1) || shared_tiles(seen, lines[usual]->tiles) == 0);
  return may_go_on && reads_better(lines, usual + 1, best, !double_spaced) ? usual + 1 : best;
}

// Programs indent what they print within a bracket, up to the line that closes it. Drops the first
// line with those, if there are any.
inline bool drop_indented(Lines& lines) {
  const int indent = lines[0]->indent;
  const bool holds_board = lines[0]->count() > 5;
  const auto belongs = [&](const Line* line) {
    return line != nullptr && !(line->is_board() && holds_board) &&
           (line->indent > indent || (line->only_closes() && lines.list_cells == 0));
  };
  if (!belongs(lines[1])) return false;
  lines.drop(1);
  while (belongs(lines[0])) lines.drop(1);
  return true;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
