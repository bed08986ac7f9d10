// What a line holds, as far as it can be told without its neighbours.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "npuzzle/text/reader/word.hpp"
#include "npuzzle/text/reading.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

using Tiles = std::vector<Tile>;

// The side of the largest square of no more cells.
inline int side_for(int cells) { return static_cast<int>(std::sqrt(cells)); }

inline std::vector<int> open_cells(const Tiles& tiles) {
  std::vector<int> cells;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
    if (tiles[cell] == Word::kOpen) cells.push_back(static_cast<int>(cell));
  }
  return cells;
}

// As a Board has them: the number of cells becomes the blank, and open cells get the missing tiles.
inline Tiles as_board(Tiles tiles) {
  std::replace(tiles.begin(), tiles.end(), static_cast<Tile>(tiles.size()), kBlank);
  const std::vector<int> open = open_cells(tiles);
  if (open.empty()) return tiles;
  std::vector<bool> taken(tiles.size());
  for (const Tile tile : tiles) {
    if (tile < taken.size()) taken[tile] = true;
  }
  Tile next = 0;
  for (const int cell : open) {
    while (taken[next]) ++next;
    tiles[cell] = next++;
  }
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

  bool has_open_cell() const { return std::count(tiles.begin(), tiles.end(), Word::kOpen) > 0; }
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

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
