// Finds the lines of the grid at the top by their layout, and parses them.
#pragma once

#include "npuzzle/text/reader/lines.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

struct Grid {
  Shape shape;
  std::size_t first;  // After the size line, if there is one.
  std::size_t end;
  bool is_counted;  // Only counting its rows tells where it ends.
};

class Grids : public Lines {
 public:
  using Lines::Lines;

  Shape known = format.shape;  // The shape that the next board must have, if any.
  bool in_list = false;        // Lines that make no grid are then an error each.
  bool spaced = false;         // An empty line follows each row.

  // A line such as 0 1 2 ... 8 is the first row of a 9x9 only if the next line is another.
  bool starts_grid(std::size_t index) {
    const Layout& line = at(index)->layout;
    const bool is_sound = at(index)->record.sound();
    if (line.is_text || line.depth > 0) return !line.is_text && format.first_field == 0;
    const int widest = format.shape.valid()             ? format.shape.cols + 1
                       : line.is_word && !known.valid() ? 4
                                                        : kMaxSide;
    if (known != format.shape && line.width == known.cells()) return !is_sound;
    if (!line.is_row || line.width > widest) return false;
    if (!line.is_flat) return !is_sound;
    const Line* next = is_sound && in_list ? nullptr : at(index + 1, !is_sound && !in_list);
    return next != nullptr && next->layout.is_row && !next->layout.is_flat &&
           !next->layout.is_text && std::abs(next->layout.width - line.width) < 2;
  }

  // The first line is a size line if the second is a row of that size, or all of such a board.
  // Otherwise a grid is square, and as wide as most of its first three rows.
  Grid grid_at_top() {
    const Layout top = at(0)->layout;
    if (top.depth > 0) return bracket(known, 0);
    if (known.valid() && top.width > known.cols + 1) return {known, 0, 1, false};
    const Layout next = at(1) != nullptr ? at(1)->layout : Layout();
    int widths[] = {top.width, next.width,
                    at(2, false) != nullptr ? at(2)->layout.width : kMaxSide};
    std::sort(widths, widths + 3);
    const int side = std::max(3, std::min(widths[1], kMaxSide));
    const Shape shape = known.valid() ? known : Shape{side, side};
    const Shape size = known.valid() && top.size != known ? kAnyShape : top.size;
    if (size.valid() && next.depth > 0 && !top.fills(shape.cols)) return bracket(size, 1);
    const bool is_narrow_row = known.cols == 2 ? next.fills(2) : size.cols == 2 && next.has_empty;
    if (next.is_cell() && !is_narrow_row && (top.is_cell() || (size.valid() && top.width == 2))) {
      return column(size);
    }
    const Grid plain = {shape, 0, std::size_t(shape.rows), true};
    Grid tried = plain;  // What looks like a size may be a row, as `2,3,` may.
    if (size.valid() && !(top.fills(shape.cols) && read(tried).sound())) {
      if (next.fills(size.cols) && next.is_row && (!next.is_flat || starts_grid(1))) {
        return {size, 1, std::size_t(size.rows) + 1, true};
      }
      const bool is_whole = next.is_flat
                                ? !top.is_word || std::abs(next.width - size.cells()) < 3
                                : (next.is_word || next.has_empty) && next.fills(size.cells()) &&
                                      next.width < size.cells() + int(next.is_word);
      if ((is_whole && !top.fills(shape.cols)) ||
          (at(1) != nullptr && at(1)->record.shape == size)) {
        return {size, 1, 2, false};
      }
    }
    return top.is_cell() && !top.fills(shape.cols) ? Grid{kAnyShape, 1, 1, false}
                                                   : plain;  // A count.
  }

  // Whether a line can be no part of this grid, nor of its block.
  bool ends(std::size_t index, const Grid& grid) {
    const Line* line = at(index);
    if (line == nullptr || opens_bracket(*line)) return true;
    const bool is_label = line->layout.is_text && (index == 0 || line->layout.is_word);
    if (line->layout.is_row && line->layout.fills(grid.shape.cols) && !is_label) {
      return line->record.sound() && line->layout.is_flat && index + 1 != grid.end &&
             !starts_grid(index);
    }
    const bool is_size_line = grid.first > 0 && grid.shape.valid() &&
                              (line->layout.size == grid.shape || line->layout.is_cell());
    return line->layout.is_text || line->record.sound() || is_size_line;
  }

  // Leaves the lines in place. If they stop early, so does `grid`. An empty line may part its rows,
  // unless the last of them is rather the first of the next grid.
  Record read(Grid& grid) {
    std::string text;
    std::size_t gap = 0;
    std::size_t end = grid.first;
    bool has_rows = true;
    for (; end < grid.end && (!grid.is_counted || end == 0 || (has_rows && !ends(end, grid)));
         ++end) {
      const Line& line = *at(end);
      if (gap == 0 && end > grid.first && line.after_gap && grid.is_counted && !spaced) gap = end;
      text.append(line.text) += grid.is_counted ? '\n' : ' ';
      has_rows = line.layout.is_row && line.record.origin.moves.empty();
    }
    Record record = parse_text(span_of(text), grid.shape);
    const bool runs_on = gap + 1 == end && gap > 0 && at(end, false) != nullptr &&
                         !at(end)->after_gap && !ends(end, grid);
    if (gap > 0 && (runs_on || !record.sound())) end = gap;
    if (end < grid.end) {
      record = Record("the rows stop short of a " + to_text(grid.shape) + " board", Remedy::Shape);
    }
    record.is_typo =
        grid.is_counted ? record.is_typo && has_rows : at(0)->layout.depth > 0 && end > 1;
    record.origin.line = at(0)->record.origin.line;
    if (!at(end - 1)->record.origin.moves.empty()) {
      record.origin.moves = at(end - 1)->record.origin.moves;
    }
    grid.end = end;
    return record;
  }

 private:
  enum : std::size_t { kMostLines = 100000 };  // Of a column or a bracket.

  static bool is_indented(const Line& line) { return is_space(line.text[0]); }
  static bool opens_bracket(const Line& line) {
    return line.layout.depth > 0 && !is_indented(line);
  }

  // It goes on until it closes. If another board starts first, it is just its first line.
  Grid bracket(Shape shape, std::size_t first) {
    int depth = at(first)->layout.depth;
    for (std::size_t end = first + 1; end < kMostLines && at(end) != nullptr; ++end) {
      const Line& line = *at(end);
      const bool is_board =
          line.record.sound() && !is_indented(line) && at(first)->layout.width > 0;
      if (is_board || opens_bracket(line)) break;
      if ((depth += line.layout.depth) <= 0) return {shape, first, end + 1, false};
    }
    return {shape, first, first + 1, false};
  }

  // It goes on to an empty or wider line, or until it is sound and its writer pauses. Rows of
  // two digits look the same.
  Grid column(Shape size) {
    for (std::size_t end = 2;; ++end) {
      const bool is_sized = size.valid() && (int(end) == size.cells() + 1 ||
                                             (size.cols == 2 && int(end) == size.rows + 1));
      Grid grid = {is_sized ? size : known, is_sized ? 1U : 0U, end, false};
      if (at(end, false) == nullptr && read(grid).sound()) return grid;
      const Line* next = at(end);
      const bool is_cell = next != nullptr && next->layout.is_word && next->layout.width < 6 &&
                           !next->layout.is_text;
      if (!is_cell || next->after_gap || end == kMostLines) return grid;
    }
  }
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
