// Decides what the words of one line mean: which cells, in how many rows.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/text/line_scanner.hpp"

namespace npuzzle {
namespace detail {

struct Cells {
  std::vector<Tile> tiles;
  int rows = 1;
  std::string fault;

  int count() const { return static_cast<int>(tiles.size()); }
};

// The side of a square with this many cells, or 0.
inline int square_side(int cells) {
  int side = 0;
  while (side * side < cells) ++side;
  return side * side == cells ? side : 0;
}

// Digits run together can only write the tiles 0 to 9.
inline bool is_short(const Word& word) { return word.length <= 10; }

inline void spell_out(const std::vector<Word>& words, std::vector<Tile>& tiles) {
  tiles.reserve(10);
  for (const Word& word : words) {
    for (int i = 0; i < word.length; ++i) tiles.push_back(word.symbol(i));
  }
}

// As in "283;104;765" or "283 104 765", which no row of numbers could be taken for.
inline bool words_are_rows(const std::vector<Word>& words, int expected_cells) {
  const int length = words[0].length;
  const int cells = length * static_cast<int>(words.size());
  const auto as_long = [=](const Word& word) { return word.length == length; };
  if (length < 2 || cells > 10 || !std::all_of(words.begin(), words.end(), as_long)) return false;
  if (expected_cells != 0 && cells != expected_cells) return false;
  if (words[1].before == Word::Break::None && cells != 9) return false;
  std::vector<Tile> tiles;
  spell_out(words, tiles);
  return holds_each_tile_once(tiles);
}

// The lengths of the rows must agree. `widths` is in cells.
inline std::string uneven_rows(const std::vector<int>& widths) {
  for (std::size_t row = 1; row < widths.size(); ++row) {
    if (widths[row] == widths[0]) continue;
    return "row " + std::to_string(row + 1) + " has " + std::to_string(widths[row]) +
           " cells, but row 1 has " + std::to_string(widths[0]);
  }
  return "";
}

// `words` is not empty. `expected_cells` is the size of the board, or 0 if that is not yet known.
inline Cells read_cells(const std::vector<Word>& words, int expected_cells) {
  Cells cells;
  if (words.size() == 1 && is_short(words[0])) {
    spell_out(words, cells.tiles);
    return cells;
  }
  const auto all_after = [&](Word::Break least) {
    return std::all_of(words.begin() + 1, words.end(),
                       [=](const Word& word) { return word.before >= least; });
  };
  std::vector<int> widths;
  if (std::all_of(words.begin(), words.end(), is_short) &&
      (all_after(Word::Break::Row) || words_are_rows(words, expected_cells))) {
    spell_out(words, cells.tiles);
    for (const Word& word : words) widths.push_back(word.length);
  } else {
    // Spreadsheets put semicolons between all cells, so then they don't end rows.
    const bool one_row = all_after(Word::Break::Semicolon);
    cells.tiles.reserve(words.size());
    for (const Word& word : words) {
      if (!word.is_number()) {
        cells.fault = "a cell mixes digits with x, _ or '.': tiles are whole numbers";
      }
      if (widths.empty() || (!one_row && word.before != Word::Break::None)) widths.push_back(0);
      ++widths.back();
      cells.tiles.push_back(word.value);
    }
  }
  cells.rows = static_cast<int>(widths.size());
  if (cells.fault.empty()) cells.fault = uneven_rows(widths);
  return cells;
}

}  // namespace detail
}  // namespace npuzzle
