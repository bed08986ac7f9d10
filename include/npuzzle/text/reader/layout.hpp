// What a line looks like, sound or not. Records are cut by this alone.
#pragma once

#include "npuzzle/text/reader/words.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

struct Layout {
  int width;       // Its words, or the characters of a single one.
  bool is_word;    // It has just one.
  bool is_row;     // It may be one, of a grid.
  bool is_flat;    // Like a board on one line: it has so many low tiles that no grid has two such.
  bool is_text;    // Such as a title.
  bool has_empty;  // An empty cell.
  int depth;       // Brackets opened less brackets closed.
  Shape size;      // As a size line, if it may be one.

  bool is_cell() const { return is_word && is_row && width <= 2 && !is_text; }
  bool fills(int cells) const { return width == cells || (width + 1 == cells && has_empty); }
};

// Words with hardly a number, as in "Week 3". No slip of the finger turns a board into that.
// Where tiles may be letters, those from the start of the alphabet make no word.
inline bool is_text(const Words& words, bool lettered) {
  std::size_t names = 0;
  std::size_t numbers = 0;
  for (const Word& word : words.list) {
    const Span text = words.text_of(word);
    const int reach = word.length == 1  ? 26
                      : word.length < 5 ? word.length * word.length
                                        : word.length + 1;
    const auto is_beyond = [=](char c) {
      return is_letter(c) && (!lettered || (c | 32) - 'a' >= reach);
    };
    const bool has_name = word.cell > kHuge && std::any_of(text.begin, text.end, is_beyond);
    if (is_run(word.cell) || (has_name && text.count(is_digit) > 4 && word.length < 17)) {
      return false;
    }
    const bool is_year = word.cell / 100 == 20;
    numbers += (word.cell <= kHuge && !is_year) || word.cell == kOpenCell ? 1 : 0;
    const bool is_blank = words.list.size() == 2 && is_among(text, " BLANK EMPTY GAP SPACE ");
    names += has_name && !is_blank && text.count(is_letter) >= text.count(is_digit) ? 1 : 0;
  }
  // A letter may be the blank of a column, and a word that of a row.
  return words.fault == nullptr && names > 2 * words.missing &&
         words.text.count(is_letter) > 1 + numbers &&
         (names >= numbers || (names > 1 && numbers <= 3 && words.list[0].cell > kHuge));
}

inline Layout layout_of(const Words& words, bool lettered) {
  const std::vector<Word>& list = words.list;
  Layout line = {};
  line.is_text = words.has_name && is_text(words, lettered);
  line.depth = words.depth;
  if (list.empty() || words.fault != nullptr) return line;
  line.is_word = list.size() == 1;
  line.width = line.is_word ? list[0].length : static_cast<int>(list.size());
  line.is_row = words.depth == 0 && line.width <= (!line.is_word       ? kMaxSide
                                                   : words.missing > 0 ? 0
                                                                       : 5);
  std::size_t low = 0;
  for (const Word& word : list) {
    const bool ends_row = word.before == Word::Break::Row || word.before != list.back().before;
    line.is_row &= !is_run(word.cell) && (&word == list.data() || !ends_row);
    line.has_empty |= word.empties_before + word.empties_after > 0;
    low += word.cell < list.size() || (word.cell > kHuge && word.cell != kOpenCell) ? 1 : 0;
  }
  line.is_flat = list.size() > 5 ? 3 * low >= 2 * list.size() : low == 4 && list.size() == 4;
  const Shape size = {static_cast<int>(list[0].cell), static_cast<int>(list.back().cell)};
  if (line.is_row && list.size() <= 2 && size.valid()) line.size = size;
  return line;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
