// Tries to read a board from a given line on, without consuming anything.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "npuzzle/text/reader/causes.hpp"
#include "npuzzle/text/reader/lines.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

struct Attempt {
  Shape shape;
  std::size_t first_row;  // After the size line, if there is one.
  std::size_t end;        // The line after the board, or the one at which it went wrong.
  Tiles tiles;
  BoardFault fault;

  bool sound() const { return fault.cause.empty(); }
};

// The cells of line `at` as the next row of `grid`, or as all of it. Empty if they are neither.
inline Tiles cells_for(const Attempt& grid, Lines& lines, std::size_t at) {
  const Line& line = *lines[at];
  const bool first = at == grid.first_row;
  const int cols = grid.shape.cols;
  if (line.rows == 1 && line.count() == cols) return line.tiles;
  // After a count of 2, the row 1 2 3 4 is no 2x2 board.
  if (grid.shape.cells() == 4 && line.rows == 1 && !line.is_board() && !line.is_spelled() &&
      std::count(line.tiles.begin(), line.tiles.end(), 4) > 0) {
    return {};
  }
  if (first && line.shape_for(line.count(), grid.shape).valid()) return line.tiles;
  if (first && line.shape_for(line.count() + 1, grid.shape).valid()) return line.padded();
  if (line.numbers.size() == std::size_t(cols)) return line.numbers;
  if (line.rows > 1 || !line.fills(cols)) return {};
  const Line* other = lines[first ? at + 1 : at - 1];
  return other != nullptr ? line.padded(other->empties_before, other->empties_after) : Tiles();
}

// `guessed` is true if nothing but the width of the first row gives the shape.
inline Attempt fill(Lines& lines, std::size_t first_row, Shape shape, bool guessed) {
  Attempt grid = {shape, first_row, first_row, {}, {}};
  const auto fail = [&](const std::string& cause, bool of_shape) {
    const Line* line = lines.withheld(grid.end) ? nullptr : lines[grid.end];
    grid.fault = {(line != nullptr ? line : lines[grid.end - 1])->number, cause,
                  guessed && of_shape ? Remedy::Shape : Remedy::None};
    return std::move(grid);
  };
  const auto row = [&] {
    return "row " + std::to_string(grid.end - first_row + 1) + " of a " + to_text(shape) + " board";
  };
  std::vector<bool> seen(shape.cells());
  bool blank_is_last_tile = false;
  for (; grid.tiles.size() < seen.size(); ++grid.end) {
    if (guessed && grid.end == first_row + 1 && lines.withheld(grid.end)) {
      const Line& top = *lines[first_row];
      const bool in_list = lines.habit.list_cells > 0 && top.is_dense(lines.habit.list_cells);
      if (in_list || top.is_padded_board(kAnyShape)) return fail("no " + row(), true);
    }
    const Line* line = lines[grid.end];
    if (line == nullptr) return fail("the input ends before " + row(), true);
    if (!line->fault.empty()) return fail(line->fault, false);
    const bool is_next_board = guessed && line->is_board() && !line->has_open_cell();
    const Tiles cells = is_next_board ? Tiles() : cells_for(grid, lines, grid.end);
    if (cells.empty()) return fail("found " + contents_of(*line) + " in place of " + row(), true);
    for (const Tile written : cells) {
      const Tile tile = written == seen.size() ? kBlank : written;
      if (tile != Word::kOpen && (tile >= seen.size() || seen[tile])) {
        const bool stops = line->after_gap && grid.end > first_row + 1;
        return fail(
            complaint_about(written, shape) + (stops ? ", or the board above lacks " + row() : ""),
            stops || tile >= seen.size());
      }
      if (tile != Word::kOpen) seen[tile] = true;
      grid.tiles.push_back(tile);
      blank_is_last_tile |= written != tile;
    }
  }
  // 1 2 3, 4 5 6, 7 8 9 may be the top of a taller board.
  const Line* next =
      guessed && blank_is_last_tile && !lines.withheld(grid.end) ? lines[grid.end] : nullptr;
  if (next != nullptr && next->count() == shape.cols &&
      std::all_of(next->tiles.begin(), next->tiles.end(),
                  [&](Tile tile) { return tile == kBlank || tile > seen.size(); })) {
    return fail("a row follows the last of a " + to_text(shape) + " board", true);
  }
  return grid;
}

// The first reading that makes a board, or else the one that gets furthest. Line `at` exists.
inline Attempt attempt(Lines& lines, std::size_t at) {
  const Line& head = *lines[at];
  const Shape given = lines.given();
  if (head.is_board()) return fill(lines, at, head.board, false);
  if (given.valid()) {
    // A size line that agrees is harmless, unless it could be a row.
    const bool restates =
        head.size == given && (head.count() != given.cols || given.rows == given.cols);
    if (restates) {
      Attempt sized = fill(lines, at + 1, given, false);
      if (sized.sound() || !head.has_empty()) return sized;
    }
    return fill(lines, at, given, false);
  }
  Attempt best = {kAnyShape, at, at, {}, {head.number, head.fault, Remedy::None}};
  if (!head.fault.empty() && !head.size.valid()) return best;
  if (head.fault.empty()) best.fault = no_board(head);
  const int cells = head.count();
  const bool is_row = head.rows == 1 && (cells == 3 || !head.is_spelled());
  const struct {
    bool applies;
    std::size_t first_row;
    Shape shape;
    bool guessed;
  } readings[] = {
      {is_row && cells > 2, at, {cells, cells}, true},     // A first row.
      {true, at + 1, head.size, false},                    // A size line.
      {!is_row, at, head.shape_for(cells, given), false},  // A whole board.
      {head.is_padded_board(given), at, head.shape_for(cells + 1, given),
       false},  // With an empty cell.
      {head.has_empty() && !head.is_spelled(),
       at,
       {cells + 1, cells + 1},
       true},  // A row with one.
  };
  for (const auto& reading : readings) {
    if (!reading.applies || !reading.shape.valid()) continue;
    Attempt next = fill(lines, reading.first_row, reading.shape, reading.guessed);
    if (next.sound()) return next;
    // Three digits are more often a row than a size.
    const bool doubtful = reading.first_row > at && (cells == 3 || !head.fault.empty());
    if (doubtful ? next.end > best.end + 1 : next.end > best.end || !best.shape.valid()) {
      best = std::move(next);
    }
  }
  return best;
}

// Whether a line that is no board is about as long as one of this shape.
inline bool is_whole(const Line* line, Shape shape) {
  return line != nullptr && !line->is_board() && !line->title && line->count() > shape.cols + 2 &&
         std::abs(line->count() - shape.cells()) <= shape.cols;
}

// These two are for an attempt from the first line.
inline bool looks_like_count(Lines& lines, const Attempt& failed) {
  if (lines[0]->size == kAnyShape || lines[0]->numbers.size() != 1 || lines.withheld(1)) {
    return false;
  }
  const Line* next = lines[1];
  if (next == nullptr || next->is_board()) return next != nullptr;
  return failed.first_row == 1 && failed.end == 1 && next->fault.empty() &&
         !next->fills(failed.shape.cols) && !is_whole(next, failed.shape);
}

inline BoardFault fault_of(Lines& lines, const Attempt& failed) {
  const Line& head = *lines[0];
  BoardFault fault = failed.fault;
  if (failed.end == 1 && lines.habit.list_cells > 0) {
    fault = {head.number, "this line is no board, nor the top of a sound grid: " + fault.cause,
             fault.remedy};
  }
  const bool is_long = head.count() > 5 || head.run_and_more || head.title;
  return failed.end == 0 || (failed.end == 1 && is_long) ? diagnose(head, lines.given(), fault)
                                                         : fault;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
