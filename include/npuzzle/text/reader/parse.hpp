// Parses one record on its own: words into cells, and cells into a board.
#pragma once

#include <memory>

#include "npuzzle/text/reader/words.hpp"
#include "npuzzle/text/reading.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

using Remedy = BoardFault::Remedy;
using Cells = std::vector<Cell>;

// A board, a board with its goal, or a stretch of the input that is neither.
struct Record {
  enum class Extent : std::uint8_t { Board, Pair, Count, Unknown };  // What a fault stands for.

  Record() = default;
  explicit Record(std::string why, Remedy way_out = Remedy::None, Extent stands_for = Extent::Board)
      : cause(std::move(why)), remedy(way_out), extent(stands_for) {}
  bool sound() const { return cause.empty(); }

  std::string cause;
  Remedy remedy = Remedy::None;
  Extent extent = Extent::Board;
  BoardOrigin origin = {};
  Shape shape = kAnyShape;
  std::vector<Tile> tiles;
  std::vector<int> open;
  std::unique_ptr<Record> goal;
};

// The format, and what follows from it for the meaning of cells.
struct Syntax : BoardFormat {
  Syntax(const BoardFormat& format, bool takes_open_cells)
      : BoardFormat(format), may_be_open(takes_open_cells && blank != "?") {
    labels.blank = blank;
    labels.numbers = numbers;
    make_ascii(blank);
    if (!blank.empty()) labels.of_blank = cell_of(blank);
  }

  Labels labels;  // All but the first, which each board tells.
  bool may_be_open;
};

// Beside a named blank, letters start at a and numbers at 0 or 1. An open cell may hide the 0.
inline Cell first_label(const Cells& cells, Cell blank) {
  Cell lowest = kSign;
  for (const Cell cell : cells) lowest = cell == blank ? lowest : std::min(lowest, cell);
  if (lowest > kLetter && lowest < kSign) return kLetter + (lowest < kLetter + 'a' ? 'A' : 'a');
  const bool is_open = std::count(cells.begin(), cells.end(), kOpenCell) > 0;
  return lowest == 0 || (is_open && blank != 0 && blank != cells.size()) ? 0 : 1;
}

// Equal tiles become distinct ones, in the order of their numbers and then of their cells.
inline Record board_of_equals(Cells cells, Shape shape, const Labels& labels) {
  for (Cell& cell : cells) cell = cell > kHuge && cell != kNoTile ? kBlank : cell;
  Cells numbers = cells;
  std::sort(numbers.begin(), numbers.end());
  if (labels.numbers->empty() ? numbers[0] != 0 || numbers[1] == 0 : numbers != *labels.numbers) {
    return Record("its tiles are not those of the goal, which has some more than once");
  }
  Record record;
  record.shape = shape;
  record.origin.labels = labels;
  record.origin.labels.numbers = std::make_shared<const Cells>(numbers);
  std::vector<Tile> taken(cells.size());
  for (const Cell cell : cells) {
    const auto first = std::lower_bound(numbers.begin(), numbers.end(), cell) - numbers.begin();
    record.tiles.push_back(Tile(first) + taken[first]++);
  }
  return record;
}

// Where cells become tiles. Open cells get the tiles that are missing.
inline Record board_of(Cells cells, Shape shape, const Syntax& syntax) {
  if (syntax.numbers) return board_of_equals(std::move(cells), shape, syntax.labels);
  Record record;
  Labels& labels = record.origin.labels = syntax.labels;
  if (!syntax.blank.empty()) labels.first = first_label(cells, labels.of_blank);
  const auto tile_of = [&](Cell cell) {
    const bool is_blank = syntax.blank.empty()
                              ? cell == cells.size() || (cell > kHuge && cell != kNoTile)
                              : cell == kSign && labels.of_blank > kHuge;
    return is_blank ? kBlank : labels.tile(cell);
  };
  const bool is_usual = syntax.blank.empty() && holds_each_tile_once(cells);
  std::vector<bool> seen(is_usual ? 0 : cells.size());
  for (int at = 0; at < shape.cells() && !is_usual; ++at) {
    if (cells[at] == kOpenCell && syntax.may_be_open) {
      record.open.push_back(at);
      continue;
    }
    const Tile tile = tile_of(cells[at]);
    if (tile >= cells.size()) {
      return Record("cell " + std::to_string(at + 1) + " is no tile of a " + to_text(shape) +
                    " board: see row " + std::to_string(shape.row(at) + 1) + ", column " +
                    std::to_string(shape.col(at) + 1) +
                    (cells[at] < 2 * cells.size() ? ", or is a row missing?" : ""));
    }
    if (seen[tile] && tile == kBlank) {
      return Record("cell " + std::to_string(at + 1) + " is a second blank" +
                        (syntax.may_be_open ? "; ? stands for any tile" : ""),
                    Remedy::Blank);
    }
    if (seen[tile]) {
      for (; at < shape.cells(); ++at) {
        if (tile_of(cells[at]) < cells.size()) seen[tile_of(cells[at])] = true;
      }
      const auto absent =
          static_cast<Tile>(std::find(seen.begin(), seen.end(), false) - seen.begin());
      return Record(
          "tile " + labels.name(tile) + " appears twice" +
          (!record.open.empty()
               ? ""
               : ", and there is no " + (absent == kBlank ? "blank" : labels.name(absent))));
    }
    seen[cells[at] = tile] = true;
  }
  Tile next = 0;
  for (const int at : record.open) {
    while (seen[next]) ++next;
    cells[at] = next++;
  }
  if (record.open.size() == 1 && cells[record.open[0]] == kBlank) record.open.clear();
  record.shape = shape;
  record.tiles = std::move(cells);
  return record;
}

// The empty cells at the two ends of a row.
struct Margins {
  int before;
  int after;
};
inline Margins margins_of(WordAt begin, WordAt end) {
  return begin == end ? Margins() : Margins{begin->empties_before, end[-1].empties_after};
}

// Appends a row's cells. A word that is alone has one for each character; sixteen are hexadecimal,
// unless they are letters alone. A row that lacks a cell takes its empty cell for the blank, but
// not one of the margins that the `other` row has too.
inline void add_cells(const Words& words, WordAt begin, WordAt end, int wanted, Margins other,
                      Cells& cells) {
  const bool lacks_one = end - begin + 1 == wanted && !words.spaced && !words.bracketed;
  const bool starts_empty = lacks_one && begin->empties_before > other.before;
  bool ends_empty = lacks_one && end[-1].empties_after > other.after;
  if (end - begin == 1 && begin->length > 1 && !starts_empty && !ends_empty) {
    const std::string word = words.text_of(*begin);
    const bool is_hexadecimal = word.size() == 16 && count_in(word, is_letter) < 15;
    for (const char c : word) {
      const bool is_tile = is_hexadecimal && is_one_of(c, "abcdefABCDEF");
      cells.push_back(is_tile ? (c | 32) - 'a' + 10 : cell_of(c));
    }
    return;
  }
  if (starts_empty) cells.push_back(kSign);
  for (WordAt word = begin; word != end; ++word) {
    const bool follows_empty = lacks_one && word != begin && word->empties_before > 0;
    if (follows_empty) cells.push_back(kSign);
    ends_empty &= !follows_empty;
    cells.push_back(word->cell);
  }
  if (ends_empty) cells.push_back(kSign);
}

inline std::string cells_text(std::size_t count) {
  return std::to_string(count) + (count == 1 ? " cell" : " cells");
}

// The same for a row of a grid. Returns why it does not fit, or nothing.
inline std::string add_row(const Words& words, WordAt begin, WordAt end, int cols, Margins other,
                           Cells& cells) {
  const int row = static_cast<int>(cells.size()) / cols;
  add_cells(words, begin, end, cols, other, cells);
  const int found = static_cast<int>(cells.size()) - row * cols;
  if (found == cols) return {};
  return "row " + std::to_string(row + 1) + " has " + cells_text(found) + ", not " +
         std::to_string(cols) + (row == 1 ? " like row 1" : "") +
         (found < cols || row == 1 ? "; a blank is written too" : "");
}

// Where each row starts, and then `end`. Spreadsheets put semicolons between all cells, so only a
// stronger mark among weaker ones ends a row. A few runs, as in 283 104 765, are a row each.
inline std::vector<WordAt> rows_of(WordAt begin, WordAt end, Shape known) {
  Word::Break weakest = Word::Break::Row;
  bool runs = end - begin < 6 && (!known.valid() || end - begin == known.rows) && begin->length > 1;
  for (WordAt word = begin + 1; word != end; ++word) {
    weakest = std::min(weakest, word->before);
    runs &= word->length == begin->length && word->before == begin[1].before;
  }
  std::vector<WordAt> starts;
  starts.reserve(8);
  for (WordAt word = begin; word != end; ++word) {
    if (word == begin || runs || word->before > weakest) starts.push_back(word);
  }
  starts.push_back(end);
  return starts;
}

// The well-known ways in which a board on one line has the wrong number of cells.
inline Record miscounted(const Cells& cells, Shape shape, bool is_word) {
  const std::string found =
      is_word ? std::to_string(cells.size()) + " digits" : cells_text(cells.size());
  const int more = static_cast<int>(cells.size()) - shape.cells();
  if (more == -1 && (!is_word || cells.size() < 10) &&
      std::count(cells.begin(), cells.end(), 0U) == 0) {
    return Record(found + " and no blank: " +
                  (is_word ? "a spreadsheet may have dropped a leading zero" : "write it as 0"));
  }
  if (is_word && cells.size() < 5 && cells[0] <= kHuge) {
    return Record("no board follows this size or count; sides run from 2 to 1000");
  }
  if (is_word) {
    return Record("a board in one word has nine digits, or sixteen hexadecimal ones",
                  Remedy::Shape);
  }
  if (more > 0 || std::any_of(cells.begin(), cells.end(), is_run)) {
    return Record("the line holds more than a board", Remedy::Fields);
  }
  return Record(found + " are no " + to_text(shape) + " board", Remedy::Shape);
}

// The words from `begin` to `end` as one board, of the `known` shape if that is valid.
inline Record parse(const Words& words, WordAt begin, WordAt end, Shape known,
                    const Syntax& syntax) {
  if (words.fault != nullptr) return Record(words.fault);
  const bool is_all = std::size_t(end - begin) == words.list.size();
  if (words.depth != 0) return Record("a bracket is missing");
  if (words.uneven && is_all) return Record("a bracket is missing, or more than a board is here");
  if (begin == end || (end - begin == 1 && words.missing > 0 && begin->cell > kHuge)) {
    return Record("the board is missing, or an error value");
  }
  const std::vector<WordAt> starts = rows_of(begin, end, known);
  const int rows = static_cast<int>(starts.size()) - 1;
  const int width = static_cast<int>(starts[1] - begin == 1 ? begin->length : starts[1] - begin);
  const int side = std::max(static_cast<int>(std::lround(std::sqrt(width))), 3);
  const Shape shape = known.valid() ? known : rows > 1 ? Shape{rows, width} : Shape{side, side};
  if (!shape.valid()) return Record("sides run from 2 to 1000");

  Cells cells;
  cells.reserve(end - begin + 8);
  if (rows == 1) add_cells(words, begin, end, shape.cells(), {}, cells);
  for (int row = 0; rows > 1 && row < rows; ++row) {
    const int other = row == 0 ? 1 : row - 1;
    const Margins margins = margins_of(starts[other], starts[other + 1]);
    const std::string cause =
        add_row(words, starts[row], starts[row + 1], shape.cols, margins, cells);
    if (!cause.empty()) return Record(cause);
  }
  const auto count = [&](Cell cell) { return std::count(cells.begin(), cells.end(), cell); };
  const bool is_guessed = !known.valid() && !syntax.numbers;
  if (is_guessed && count(0) > 1 && count(1) > 1 && count(2) > 1) {
    return Record("several boards, where a line should hold one",
                  words.bracketed ? Remedy::None : Remedy::Pairs);
  }
  if (cells.size() != std::size_t(shape.cells())) return miscounted(cells, shape, end - begin == 1);
  const bool may_be_row = is_guessed && rows == 1 && end - begin > 1 && width <= kMaxSide &&
                          syntax.blank.empty() && count(shape.cells()) > 0;
  Record record = board_of(std::move(cells), shape, syntax);
  if (may_be_row && record.sound() && record.open.empty()) {
    return Record("with no 0 or sign, this may be the first row of a larger board", Remedy::Shape);
  }
  record.origin.nine_digits =
      end - begin == 1 && width == 9 && begin->cell <= kHuge && syntax.blank.empty();
  return record;
}

inline Record parse(const Words& words, Shape known, const Syntax& syntax) {
  return parse(words, words.list.begin(), words.list.end(), known, syntax);
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
