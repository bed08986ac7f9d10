// Puts lines together into boards, and finds the next board after a bad one.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "npuzzle/text/board_draft.hpp"
#include "npuzzle/text/line_cells.hpp"

namespace npuzzle {
namespace detail {

constexpr Shape kAnyShape = {0, 0};

struct Origin {
  std::uint64_t line;
  bool nine_digits;
};

struct BoardListener {
  std::function<void(Board&&, Origin)> on_board;
  std::function<void(std::uint64_t line, const std::string& cause)> on_error;
};

class BoardAssembler {
 public:
  BoardAssembler(Shape fixed, BoardListener listener)
      : fixed_(fixed), listener_(std::move(listener)) {}

  void take(const Line& line) {
    if (line.empty()) return line.has_comment ? void() : take_gap();
    if (!three_digits_.words.empty()) settle_three_digits(line.words.size());
    if (state_ == State::InBoard) return take_row(line);
    if (state_ == State::Between || resumes_at(line)) take_first(line);
  }

  void finish() {
    if (!three_digits_.words.empty()) settle_three_digits(0);
    if (state_ != State::InBoard) return;
    fail(first_line_, too_few_rows("the input ends"));
  }

 private:
  enum class State : std::uint8_t { Between, InBoard, Skipping };
  enum class ShapeFrom : std::uint8_t { Option, SizeLine, FirstRow, WholeLine };

  void take_gap() {
    if (state_ == State::Skipping) {
      three_digits_in_stretch_ = !three_digits_.words.empty();
      state_ = State::Between;
    }
    if (state_ == State::InBoard) gap_row_ = draft_.rows();
  }

  // The first line of a board: a size, the whole board, or its first row.
  void take_first(const Line& line) {
    const bool doubtful = state_ == State::Skipping && doubt_sizes_;
    state_ = State::Between;
    rows_to_skip_ = 0;
    quiet_ = doubt_sizes_ = false;
    if (!line.fault.empty()) return fail(line.number, line.fault);
    if (line.words.empty()) return fail(line.number, "the brackets are empty");
    if (take_nine_digits(line)) return;
    if (fixed_ != kAnyShape) {
      begin(fixed_, ShapeFrom::Option, line.number);
      if (!restates_fixed_size(line)) take_row(line);
    } else if (is_three_digits(line)) {
      three_digits_ = line;
      three_digits_in_stretch_ = false;
    } else if (looks_like_size(line)) {
      take_size(line);
      quiet_ = doubtful;
    } else {
      take_unsized(line);
    }
  }

  // A short cut for the form in which long batches come.
  bool take_nine_digits(const Line& line) {
    const Shape shape = {3, 3};
    const Word word = line.words[0];
    if (line.words.size() != 1 || word.length != 9 || (fixed_ != kAnyShape && fixed_ != shape)) {
      return false;
    }
    std::vector<Tile> tiles(9);
    for (int cell = 0; cell < 9; ++cell) tiles[cell] = word.symbol(cell);
    if (!holds_each_tile_once(tiles)) return false;
    listener_.on_board(Board(shape, std::move(tiles)), {line.number, !word.has_blank_sign});
    return true;
  }

  void take_size(const Line& line) {
    const Shape shape = size_on(line);
    if (shape.valid()) return begin(shape, ShapeFrom::SizeLine, line.number);
    fail(line.number,
         line.words[0].length == 9
             ? "a line holds one board, and nothing after it"
             : "one or two numbers alone are a size line, and sides run from 2 to 1000; "
               "rows that look like one need a size line, row separators or --size");
    doubt_sizes_ = line.words.size() == 2;
  }

  void take_unsized(const Line& line) {
    Cells cells = read_cells(line.words, 0);
    if (!cells.fault.empty()) return fail(line.number, cells.fault);
    const int length = line.words[0].length;
    if (line.words.size() == 1 && length != 3 && length != 9) {
      return fail(line.number, "a run of " + std::to_string(length) +
                                   " digits is no board: a 3x3 has nine, and other shapes need "
                                   "spaces, row separators or --size");
    }
    if (line.words.size() == 1 && length == 3 && line.words[0].has_blank_sign &&
        cells.tiles[0] == cells.tiles[2] && cells.tiles[1] == kBlank) {
      return fail(line.number, "a size line has no x: write 4x4 as 4 4");
    }
    const int side = square_side(cells.count());
    const bool whole = cells.rows > 1 || (side >= 3 && !may_start_grid(line, cells));
    const Shape shape = cells.rows > 1 ? Shape{cells.rows, cells.count() / cells.rows}
                        : whole        ? Shape{side, side}
                                       : Shape{cells.count(), cells.count()};
    if (!shape.valid()) {
      return fail(
          line.number,
          cells.rows > 1
              ? "the board is " + to_text(shape) + ", but sides run from 2 to 1000"
              : std::to_string(cells.count()) + " cells make no square, and no row of up to 1000");
    }
    begin(shape, whole ? ShapeFrom::WholeLine : ShapeFrom::FirstRow, line.number);
    add(line, cells);
  }

  // Nine different numbers, some of them over 8, are the top row of a 9x9 grid.
  static bool may_start_grid(const Line& line, const Cells& cells) {
    if (line.words.size() == 1 || cells.count() > kMaxSide) return false;
    const auto count = static_cast<Tile>(cells.count());
    if (*std::max_element(cells.tiles.begin(), cells.tiles.end()) < count) return false;
    std::vector<Tile> sorted = cells.tiles;
    std::sort(sorted.begin(), sorted.end());
    return sorted.back() < count * count &&
           std::unique(sorted.begin(), sorted.end()) == sorted.end();
  }

  void take_row(const Line& line) {
    if (!line.fault.empty()) return reject(line, line.fault);
    if (line.words.empty()) return reject(line, "the brackets are empty");
    const Shape shape = draft_.shape();
    Cells cells = read_cells(line.words, shape.cells());
    if (!cells.fault.empty()) return reject(line, cells.fault);
    const bool whole = draft_.rows() == 0 && cells.count() == shape.cells() &&
                       (cells.rows == 1 || cells.rows == shape.rows);
    const bool row = cells.rows == 1 && cells.count() == shape.cols;
    if (row && from_ == ShapeFrom::FirstRow && is_whole_board(cells) &&
        holds_each_tile_once(cells.tiles)) {
      return reject(line, "a new board starts before the last row" + shape_source());
    }
    if (whole || row) return add(line, cells);
    reject(line,
           "found " +
               (cells.rows > 1 ? "a " + to_text({cells.rows, cells.count() / cells.rows}) + " board"
                               : std::to_string(cells.count()) + " cells") +
               ", but expected the " + std::to_string(shape.cols) + " cells of row " +
               std::to_string(draft_.rows() + 1) + shape_source());
  }

  void add(const Line& line, Cells& cells) {
    std::string fault;
    if (!draft_.add(cells.tiles, fault)) {
      return reject(line, is_lone_long_row() ? fault + " in the rows" + shape_source() : fault);
    }
    if (!draft_.complete()) return;
    state_ = State::Between;
    listener_.on_board(draft_.take(), {first_line_, false});
  }

  // The board under way is bad, but the line that showed it may belong to the next one.
  void reject(const Line& line, const std::string& cause) {
    const int rows = draft_.rows();
    const Shape shape = draft_.shape();
    const bool opens_board = line.number == first_line_;
    const bool fits = line.words.size() == std::size_t(shape.cols) || !line.fault.empty();
    const bool surely_grid =
        from_ != ShapeFrom::WholeLine && !(from_ == ShapeFrom::FirstRow && rows < 2);
    const bool after_gap = rows > 1 && gap_row_ == rows;
    fail(is_lone_long_row() ? first_line_ : line.number,
         after_gap ? cause + too_few_rows(", or the board above stops") : cause);
    if (gap_row_ > 0) return restart_after_gap(line);
    if (fits && surely_grid) {
      rows_to_skip_ = shape.rows - rows - 1;
    } else if (!opens_board) {
      doubt_sizes_ = true;
      if (resumes_at(line)) take_first(line);
      doubt_sizes_ = false;
    }
  }

  // A grid that was cut short has taken in rows from beyond an empty line. They start a new one.
  void restart_after_gap(const Line& line) {
    const int cols = draft_.shape().cols;
    const std::ptrdiff_t before_gap = std::ptrdiff_t(gap_row_) * cols;
    std::vector<Tile> tiles(draft_.tiles().begin() + before_gap, draft_.tiles().end());
    state_ = State::Between;
    if (tiles.empty()) return take_first(line);
    const bool is_fixed = fixed_ != kAnyShape;
    const Shape shape = is_fixed ? fixed_ : Shape{cols, cols};
    begin(shape, is_fixed ? ShapeFrom::Option : ShapeFrom::FirstRow,
          line.number - tiles.size() / cols);
    std::string fault;
    if ((is_fixed || cols > 2) && draft_.add(tiles, fault) && !draft_.complete()) {
      return take_row(line);
    }
    state_ = State::Skipping;
  }

  bool resumes_at(const Line& line) {
    const bool readable = line.fault.empty() && !line.words.empty();
    const Cells cells = readable ? read_cells(line.words, fixed_.cells()) : Cells();
    const bool whole = fixed_ == kAnyShape ? is_whole_board(cells)
                                           : cells.count() == fixed_.cells() || cells.rows > 1;
    const bool own_row = !readable || (cells.rows == 1 && cells.count() == draft_.shape().cols);
    if (rows_to_skip_-- > 0 && own_row && !(whole && holds_each_tile_once(cells.tiles))) {
      return false;
    }
    rows_to_skip_ = 0;
    if (!readable) return false;
    if (fixed_ != kAnyShape) return whole || restates_fixed_size(line);
    if (is_three_digits(line)) {
      three_digits_ = line;
      three_digits_in_stretch_ = true;
      return false;
    }
    return whole || (looks_like_size(line) && size_on(line).valid());
  }

  // Three digits are a row, unless the next line has as many cells as they say.
  void settle_three_digits(std::size_t cells_next) {
    const Line line = std::move(three_digits_);
    three_digits_ = Line();
    const std::size_t side = line.words[0].value;
    if (side >= kMinSide && (cells_next == side || cells_next == side * side)) {
      quiet_ = false;
      take_size(line);
    } else if (!three_digits_in_stretch_) {
      take_unsized(line);
    }
  }

  void begin(Shape shape, ShapeFrom from, std::uint64_t line) {
    draft_.begin(shape);
    state_ = State::InBoard;
    from_ = from;
    first_line_ = line;
    gap_row_ = 0;
  }

  void fail(std::uint64_t line, const std::string& cause) {
    if (!quiet_ || draft_.rows() >= 2) listener_.on_error(line, cause);
    state_ = State::Skipping;
    quiet_ = false;
  }

  // More likely a board with a cell too few or too many than the top of a large grid.
  bool is_lone_long_row() const {
    return from_ == ShapeFrom::FirstRow && draft_.rows() == 1 && draft_.shape().cols > 3;
  }

  std::string too_few_rows(const std::string& event) const {
    return event + " after " + std::to_string(draft_.rows()) + " of the " +
           std::to_string(draft_.shape().rows) + " rows" + shape_source();
  }

  std::string shape_source() const {
    const std::string board = " of a " + to_text(draft_.shape()) + " board";
    if (from_ == ShapeFrom::Option) return board + " (from --size)";
    if (from_ == ShapeFrom::SizeLine) {
      return board + " (from the size line, line " + std::to_string(first_line_) + ")";
    }
    const int cols = draft_.shape().cols;
    if (!is_lone_long_row()) {
      return board + " (other shapes than squares need a size line or --size)";
    }
    return board + "; the first line's " + std::to_string(cols) + " cells are no whole board, " +
           (square_side(cols) >= 3
                ? "whose tiles would run from 0 to " + std::to_string(cols - 1)
                : "which has 9, 16, 25... cells unless row separators or --size give its shape");
  }

  static bool is_whole_board(const Cells& cells) {
    return cells.fault.empty() && (cells.rows > 1 || square_side(cells.count()) >= 3);
  }

  static bool is_three_digits(const Line& line) {
    return line.words.size() == 1 && line.words[0].length == 3 && !line.words[0].has_blank_sign;
  }

  static bool looks_like_size(const Line& line) {
    if (line.words.size() == 1) return line.words[0].length <= 4 && !line.words[0].has_blank_sign;
    return line.words.size() == 2 && read_cells(line.words, 0).rows == 1;
  }

  static Shape size_on(const Line& line) {
    return {static_cast<int>(line.words.front().value), static_cast<int>(line.words.back().value)};
  }

  // A size line that agrees with --size is harmless, unless it could be a row.
  bool restates_fixed_size(const Line& line) const {
    return looks_like_size(line) && size_on(line) == fixed_ &&
           (read_cells(line.words, 0).count() != fixed_.cols || fixed_.rows == fixed_.cols);
  }

  Shape fixed_;
  BoardListener listener_;
  State state_ = State::Between;

  BoardDraft draft_;
  ShapeFrom from_ = ShapeFrom::WholeLine;
  std::uint64_t first_line_ = 0;
  int gap_row_ = 0;  // The rows of the draft that came before its latest empty line.

  Line three_digits_;  // Waits for the line after it.
  bool three_digits_in_stretch_ = false;

  // The rest of a bad board can look like size lines, and must not be reported a second time.
  int rows_to_skip_ = 0;
  bool doubt_sizes_ = false;
  bool quiet_ = false;  // The draft rests on a doubtful size line.
};

}  // namespace detail
}  // namespace npuzzle
