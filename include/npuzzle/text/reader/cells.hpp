// Decides what the words of a line mean: which cells, in how many rows.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "npuzzle/text/reader/line.hpp"
#include "npuzzle/text/reader/words.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

constexpr const char* kOneWord = "a board in one word has nine digits, or sixteen hexadecimal ones";

using WordAt = std::vector<Word>::const_iterator;

// Digits run together can only write the tiles up to 9.
inline bool is_run(const Word& word) {
  return word.length <= 10 &&
         (word.tile != kBlank || word.symbols == 0 || word.kind == Word::Kind::Sign) &&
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
  // With open cells, single digits are enough for a 4x4 too.
  const bool is_square = cells == 9 || (cells == 16 && begin->length == 4);
  return begin->length > 1 &&
         (is_square || (cells <= 10 && begin[1].before != Word::Break::None)) &&
         std::all_of(begin, end, [=](const Word& word) { return word.length == begin->length; }) &&
         holds_each_tile_once(as_board(spell_out(begin, end)));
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
  const bool may_be_row = !given.valid() && line.rows == 1 && !line.is_spelled() &&
                          line.count() <= kMaxSide && !line.has_open_cell();
  if (line.fault.empty() && shape.valid() &&
      (holds_each_tile_once(line.tiles) ||
       (!may_be_row && holds_each_tile_once(as_board(line.tiles))))) {
    line.board = shape;
  }
  return line;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
