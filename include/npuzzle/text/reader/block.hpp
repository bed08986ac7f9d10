// Cuts the records of one block off the lines by their layout: grids, columns and single lines,
// each with its size line or without.
#pragma once

#include "npuzzle/text/reader/lines.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

class Block {
 public:
  Block(Lines& lines, const Syntax& syntax) : lines_(lines), syntax_(syntax) {}

  // A line such as 0 1 2 ... 8 is the first row of a 9x9 only if the next line is another.
  bool starts_grid(std::size_t index, bool may_wait) {
    const Line& line = *lines_.at(index);
    if (line.is_text || !line.is_row) return false;
    if (syntax_.shape.valid()) return line.width <= syntax_.shape.cols + 1;
    if (!line.is_flat) return !line.sound() && (!line.is_word || line.width < 5);
    const Line* next = lines_.at(index + 1, may_wait);
    return next != nullptr && next->is_row && !next->is_flat && !next->is_text &&
           std::abs(next->width - line.width) < 2;
  }

  // The next record, of the `known` shape if that is valid and no size line says otherwise.
  Record take(Shape known, bool may_wait) {
    const std::uint64_t first_line = lines_.at(0)->number;
    const bool has_rows = lines_.at(0)->fills(known.cols) || starts_grid(0, may_wait);
    Record record = has_rows && lines_.at(1) != nullptr ? take_lines(known) : take_line(known);
    record.origin.line = first_line;
    record.origin.moves += moves_;
    is_first_ = false;
    return record;
  }

  // Whether the next line is of this block, while its grid lacks so many rows.
  bool goes_on(int lacking = 0) {
    const Line* line = lines_.at(0, lacking > 0);
    if (line == nullptr || !moves_.empty() || is_boundary(0, lacking)) return false;
    if (!line->after_gap) return true;
    if (!line->is_row && !is_spaced) return false;
    // Below an empty line there may be the next row, or the rest of the first grid, but no more.
    for (int index = 1; (is_first_ || is_spaced) && index <= std::max(lacking, 1); ++index) {
      const Line* next = lines_.at(index, index < lacking);
      if (next == nullptr || next->after_gap || is_boundary(index, lacking - index)) return true;
    }
    return false;
  }

  std::vector<std::uint64_t> numbers;  // Of its lines.
  bool is_spaced = true;               // Empty lines part them all.
  bool is_sized = false;

 private:
  // Words, a whole board, or the next of the size lines.
  bool is_boundary(std::size_t index, int lacking) {
    const Line& line = *lines_.at(index);
    const bool may_be_row = lacking > 0 && line.fills(cols_) && (lacking == 1 || !line.is_flat);
    if (line.sound()) return !may_be_row && !starts_grid(index, lacking > 1);
    const bool has_words = lacking == 0 && index == 0 ? lines_.has_words(0) : line.is_text;
    return has_words || (is_sized && line.is_number() && line.width == 1);
  }

  void drop() {
    const Line& line = *lines_.at(0);
    is_spaced &= numbers.empty() || line.after_gap;
    numbers.reserve(8);
    numbers.push_back(line.number);
    moves_ = line.moves;
    lines_.drop();
  }

  Record take_line(Shape shape) {
    Record record = lines_.at(0)->parsed(shape, syntax_);
    drop();
    return record;
  }

  Record take_lines(Shape known) {
    const Line& top = *lines_.at(0);
    const Line& next = *lines_.at(1);
    const Shape size = is_size_line(known) ? top.size : kAnyShape;
    if (starts_column(size, known)) return take_column(size, known);
    if (size.valid() && !next.is_text) {
      const bool has_rows = next.fills(size.cols) && (!next.is_flat || starts_grid(1, true));
      if (has_rows || is_whole(next, size)) {
        is_sized = true;
        drop();
        return has_rows ? take_grid(size) : take_line(size);
      }
    }
    if (top.fills(known.cols)) return take_grid(known);
    if (known != syntax_.shape) return take_line(known);
    const bool is_run_of_digits = top.width > 1 && next.is_word && next.is_row;
    if (!top.is_number() || is_run_of_digits) return take_grid(known);
    drop();
    return Record("no board of this size follows; if it is a count of boards, remove it",
                  Remedy::None, Record::Extent::Count);
  }

  // What looks like a size may be a row, as `2,3,` may.
  bool is_size_line(Shape known) {
    const Line& top = *lines_.at(0);
    if (!top.size.valid() || (syntax_.shape.valid() && top.size != syntax_.shape)) return false;
    const Shape grid = known.valid() ? known : Shape{3, 3};
    return !top.fills(grid.cols) || !lines_.at(1)->is_row ||
           !parse(Words(lines_.joined(0, grid.rows, '\n')), grid, syntax_).sound();
  }

  // Whether the line below a size line is all of that board, be it damaged or short of a row. One
  // number above a board of another size is a count.
  bool is_whole(const Line& line, Shape size) {
    const Shape own = line.record.shape;
    if (line.sound()) return own.cols == size.cols || own.cells() == size.cells();
    return !starts_grid(1, false) || (!line.is_flat && line.parsed(size, syntax_).sound());
  }

  // Rows of two digits look like cells, but they end where their size line says.
  bool starts_column(Shape size, Shape known) {
    const Line& top = *lines_.at(0);
    const Line& next = *lines_.at(1);
    if (!next.is_cell() || !(top.is_cell() || (size.valid() && !top.is_word))) return false;
    if (!next.fills(2) || (known.cols != 2 && size.cols != 2)) return true;
    const Line* below =
        known.cols == 2 || next.has_empty ? nullptr : lines_.at(size.rows + 1, false);
    return below != nullptr && below->is_cell() && !below->after_gap && below->size != size;
  }

  // It goes on to an empty or wider line, or until it is sound and its writer pauses.
  Record take_column(Shape size, Shape known) {
    const auto read_to = [&](std::size_t end) {
      const bool has_size = size.valid() && end == std::size_t(size.cells()) + 1;
      const Words cells(lines_.joined(has_size ? 1 : 0, end, ' '));
      return parse(cells, has_size ? size : known, syntax_);
    };
    std::size_t end = 2;
    for (; end < kMostLines && (lines_.at(end, false) != nullptr || !read_to(end).sound()); ++end) {
      const Line* next = lines_.at(end);
      if (next == nullptr || next->after_gap || next->is_text) break;
      if (!next->is_word || next->width > 5) break;
    }
    Record record = read_to(end);
    while (end-- > 0) drop();
    return record;
  }

  // Unless its shape is known, a grid is square, and as wide as the wider of its first two rows.
  Record take_grid(Shape known) {
    const Line* second = lines_.at(1);
    const bool is_row = second != nullptr && second->is_row && !second->is_text && !second->sound();
    const int side = std::max({3, lines_.at(0)->width, is_row ? second->width : 0});
    const Shape shape = known.valid() ? known : Shape{side, side};
    const bool lacks_size = !known.valid() && is_row && second->width == 2;
    cols_ = shape.cols;
    Cells cells;
    cells.reserve(shape.cells());
    Margins other = is_row ? second->margins() : Margins();
    std::string cause;
    bool is_unbroken = true;
    int row = 0;
    do {
      const Line& line = *lines_.at(0);
      const std::vector<Word>& list = line.words.list;
      if (cause.empty()) {
        cause = line.is_row ? add_row(line.words, list.begin(), list.end(), cols_, other, cells)
                            : "line " + std::to_string(line.number) + " is no row of a grid";
      }
      is_unbroken &= line.is_row && (row == 0 || !line.after_gap);
      other = line.margins();
      drop();
    } while (++row < shape.rows && goes_on(shape.rows - row));
    Record record(cause, lacks_size && !cause.empty() ? Remedy::Shape : Remedy::None);
    if (record.sound() && row == shape.rows) {
      record = board_of(std::move(cells), shape, syntax_);
    } else if (record.sound()) {
      record = Record("the rows stop short of a " + to_text(shape) + " board", Remedy::Shape);
    }
    const bool is_one_board = record.sound() || (is_unbroken && row + 1 >= shape.rows);
    if (!is_one_board) record.extent = Record::Extent::Unknown;
    return record;
  }

  Lines& lines_;
  const Syntax& syntax_;
  bool is_first_ = true;
  int cols_ = 0;       // Of the last grid.
  std::string moves_;  // Of the last line.
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
