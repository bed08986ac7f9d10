// What a line holds, as far as it can be told without its neighbours.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "npuzzle/text/reader/words.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

using Tiles = std::vector<Tile>;

constexpr const char* kOneWord = "a board in one word has nine digits, or sixteen hexadecimal ones";

// The side of the largest square of no more cells.
inline int side_for(int cells) { return static_cast<int>(std::sqrt(cells)); }

// The blank may be written as the number of cells.
inline Tiles with_zero_blank(Tiles tiles) {
  std::replace(tiles.begin(), tiles.end(), static_cast<Tile>(tiles.size()), kBlank);
  return tiles;
}

struct Line {
  std::uint64_t number = 0;
  Tiles tiles;
  Tiles numbers;  // If the tiles are the words' symbols: the words as numbers.
  int rows = 1;
  std::string fault;        // Why it can be no part of a board, if so.
  Shape board = kAnyShape;  // Set if the tiles are a board.
  Shape size = kAnyShape;   // Set if it reads as a size line, valid or not.

  // Empty cells may be padding, so they count only where a cell is missing.
  int empties_before = 0;
  int empties_within = 0;
  int empties_after = 0;
  int first_empty = 0;  // The place of those within.

  int indent = 0;
  int depth = 0;           // Brackets opened less brackets closed.
  bool after_gap = false;  // An empty line comes before it.
  bool bracketed = false;
  bool joined = false;  // Several lines in one bracket.
  bool nine_digits = false;
  bool run_and_more = false;  // A board's digits run together, and other words.
  bool title = false;
  bool starts_pair = false;  // Its goal is on the same line.

  int count() const { return static_cast<int>(tiles.size()); }
  bool is_board() const { return board != kAnyShape; }
  bool only_closes() const { return tiles.empty() && depth < 0; }
  bool is_spelled() const { return !numbers.empty(); }

  bool has_empty() const { return empties_before + empties_within + empties_after > 0; }
  bool fills(int cells) const { return count() == cells || (count() + 1 == cells && has_empty()); }

  // The tiles with an empty cell as the blank; none unless just one place has more empty cells than
  // the margins that other rows have too.
  Tiles padded(int left_margin = 0, int right_margin = 0) const {
    const bool first = empties_before > left_margin;
    const bool last = empties_after > right_margin;
    if (empties_within > 1 || (empties_within == 0 && first == last)) return {};
    Tiles all = tiles;
    all.insert(all.begin() + (empties_within > 0 ? first_empty : first ? 0 : count()), kBlank);
    return all;
  }

  // The shape that so many cells on this line have as a whole board, if any.
  Shape shape_for(int cells, Shape given) const {
    const int side = side_for(cells);
    const Shape shape = rows > 1        ? Shape{rows, cells / rows}
                        : given.valid() ? given
                                        : Shape{side, side};
    const bool known = given.valid() ? shape == given : rows > 1 || side > 2;
    return known && shape.valid() && shape.cells() == cells ? shape : kAnyShape;
  }

  bool is_padded_board(Shape given) const {
    return fault.empty() && shape_for(count() + 1, given).valid() && !padded().empty() &&
           holds_each_tile_once(padded());
  }

  // Like a board on one line, sound or not: its numbers are too low for the row of a grid.
  bool is_dense(int board_cells) const {
    const Tile bound = std::max(count() + 3, board_cells);
    const auto low = std::count_if(tiles.begin(), tiles.end(), [=](Tile t) { return t < bound; });
    return count() >= 6 && 4 * low >= 3 * count();
  }
};

using WordAt = std::vector<Word>::const_iterator;

// Digits run together can only write the tiles up to 9.
inline bool is_run(const Word& word) {
  return word.length <= 10 && (word.tile != kBlank || word.symbols == 0) &&
         (word.kind != Word::Kind::Name || word.symbols != 0);
}

inline Tiles spell_out(WordAt begin, WordAt end) {
  Tiles tiles;
  tiles.reserve(10);
  for (; begin != end; ++begin) {
    for (int i = 0; i < begin->length; ++i) tiles.push_back(begin->symbol(i));
  }
  return tiles;
}

inline bool all_after(Word::Break least, WordAt begin, WordAt end) {
  return std::all_of(begin + 1, end, [=](const Word& word) { return word.before >= least; });
}

// As in "283104765" and "283/104/765", or "283 104 765", which no row of numbers is taken for.
inline bool words_are_rows(WordAt begin, WordAt end) {
  if (all_after(Word::Break::Row, begin, end)) return std::all_of(begin, end, is_run);
  const std::ptrdiff_t cells = begin->length * (end - begin);
  return begin->length > 1 && cells <= 10 && (cells == 9 || begin[1].before != Word::Break::None) &&
         std::all_of(begin, end, [=](const Word& word) { return word.length == begin->length; }) &&
         holds_each_tile_once(with_zero_blank(spell_out(begin, end)));
}

inline void read_cells(WordAt begin, WordAt end, Line& line) {
  const bool spelled = words_are_rows(begin, end);
  // Spreadsheets put semicolons between all cells, so then they don't end rows.
  const bool one_row = !spelled && all_after(Word::Break::Semicolon, begin, end);
  Tiles& numbers = spelled ? line.numbers : line.tiles;
  numbers.reserve(end - begin);
  if (spelled) line.tiles = spell_out(begin, end);
  int first_width = 0;
  int width = 0;
  for (WordAt word = begin; word != end; ++word) {
    if (word != begin && word->empties > 0) {
      line.empties_within += word->empties;
      line.first_empty = static_cast<int>(word - begin);
    }
    numbers.push_back(word->tile);
    line.run_and_more |= word->length >= 8 && word->kind == Word::Kind::Number && end - begin > 1;
    if (!spelled && word->tile == Word::kNoTile && line.fault.empty()) {
      line.fault = end - begin == 1 ? kOneWord
                                    : "cell " + std::to_string(numbers.size()) +
                                          " is no tile: tiles are whole numbers";
    }
    width += spelled ? word->length : 1;
    if (word + 1 != end && !spelled && (one_row || word[1].before == Word::Break::None)) continue;
    if (first_width == 0) first_width = width;
    if (width != first_width && line.fault.empty()) {
      line.fault = "row " + std::to_string(line.rows) + " has " + std::to_string(width) +
                   " cells, but row 1 has " + std::to_string(first_width);
    }
    if (word + 1 != end) ++line.rows;
    width = 0;
  }
}

// The line that these words make; `given` is the caller's shape, if any.
inline Line line_of(const Words& words, WordAt begin, WordAt end, Shape given) {
  Line line;
  line.bracketed = words.bracketed;
  line.depth = words.depth;
  if (words.fault != nullptr) line.fault = words.fault;
  if (begin == end) return line;
  read_cells(begin, end, line);
  if (words.spaced || words.bracketed || line.rows > 1) {
    line.empties_within = 0;
  } else {
    line.empties_before = begin->empties;
    line.empties_after = end == words.list.end() ? words.delimiters : end->empties;
  }
  if (words.fault != nullptr) return line;

  const bool number = end - begin == 1 && begin->kind == Word::Kind::Number;
  line.nine_digits = number && begin->length == 9;
  if ((number && begin->length <= 4) || (end - begin == 2 && line.rows == 1)) {
    line.size = {begin->as_side(), end[-1].as_side()};
  }
  const Shape shape = line.shape_for(line.count(), given);
  const bool may_be_row =
      !given.valid() && line.rows == 1 && !line.is_spelled() && line.count() <= kMaxSide;
  if (line.fault.empty() && shape.valid() &&
      (holds_each_tile_once(line.tiles) ||
       (!may_be_row && holds_each_tile_once(with_zero_blank(line.tiles))))) {
    line.board = shape;
  }
  return line;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
