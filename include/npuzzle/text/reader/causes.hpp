// Says what is wrong with a line. Nothing here decides how the input is read.
#pragma once

#include <algorithm>
#include <string>

#include "npuzzle/text/reader/cells.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

using Remedy = BoardFault::Remedy;

constexpr const char* kSecondBlank = "there is a second blank: only one cell may hold no tile";

inline std::string contents_of(const Line& line) {
  if (line.is_board()) return "a " + to_text(line.board) + " board";
  if (line.title) return "text";
  return std::to_string(line.count()) + (line.count() == 1 ? " cell" : " cells") +
         (line.rows > 1 ? " in " + std::to_string(line.rows) + " rows" : "");
}

// The tile is either out of range or a repeat.
inline std::string complaint_about(Tile tile, Shape shape) {
  const auto cells = static_cast<Tile>(shape.cells());
  const std::string name = tile >= Word::kHuge ? "a number" : "tile " + std::to_string(tile);
  if (tile == kBlank) return kSecondBlank;
  if (tile < cells) return name + " appears twice";
  return name + " is too large: a " + to_text(shape) + " board has tiles 1 to " +
         std::to_string(cells - 1) + " and one blank";
}

inline BoardFault count_fault(const Line& line, const Line& next) {
  return {line.number,
          "this size line does not fit the next line, which has " + contents_of(next) +
              "; if it is a count of boards, remove it",
          Remedy::None};
}

inline BoardFault pair_fault(const Line& line) {
  return {line.number, line.fault.empty() ? "the line is no sound board with its goal" : line.fault,
          Remedy::None};
}

// For a line that can start no board.
inline BoardFault no_board(const Line& line) {
  if (line.size != kAnyShape) {
    return {line.number,
            "one or two numbers alone are a size line, and sides run from 2 to 1000; a count of "
            "boards must go, and rows this short need their shape",
            Remedy::Shape};
  }
  if (line.rows > 1) {
    return {line.number, "found " + contents_of(line) + ", but sides run from 2 to 1000",
            Remedy::None};
  }
  if (line.count() == 1) return {line.number, kOneWord, Remedy::None};
  return {line.number,
          std::to_string(line.count()) + (line.is_spelled() ? " digits" : " cells") +
              " are no board: a square has 9, 16, 25..., and other shapes need row separators or "
              "a size",
          Remedy::Shape};
}

// The well-known ways in which a line that stands alone fails to be a board; else `usual`.
inline BoardFault diagnose(const Line& line, Shape given, const BoardFault& usual) {
  const auto fault = [&](const std::string& cause, Remedy remedy) {
    return BoardFault{line.number, cause, remedy};
  };
  const int count = line.count();
  const auto board_at = [&](int from, int cells) {
    return cells >= 4 && from + cells <= count &&
           holds_each_tile_once({line.tiles.begin() + from, line.tiles.begin() + from + cells});
  };
  if (line.title) {
    return fault("text is no board; after the first board, a title needs a # before it",
                 Remedy::None);
  }
  const bool runs = line.run_and_more && line.fault.empty() &&
                    std::all_of(line.tiles.begin(), line.tiles.end(), [](Tile tile) {
                      return tile > Words::kMax && tile != Word::kOpen;
                    });
  const int blanks = static_cast<int>(std::count(line.tiles.begin(), line.tiles.end(), kBlank));
  if (runs ||
      (blanks > 1 && board_at(0, count / blanks) && board_at(count / blanks, count / blanks))) {
    return line.bracketed
               ? fault("a list of boards in one bracket; put each board on a line of its own",
                       Remedy::None)
               : fault("several boards on a line that should hold one board", Remedy::Pairs);
  }
  if (line.run_and_more) return fault("the line holds more than a board", Remedy::Fields);
  const int cells = given.valid() ? given.cells() : std::max(side_for(count) * side_for(count), 9);
  for (int from = 0; line.rows == 1 && !line.is_spelled() && count > cells && from <= 8; ++from) {
    if (!board_at(from, cells)) continue;
    return fault("the line has an extra column: cells " + std::to_string(from + 1) + "-" +
                     std::to_string(from + cells) + " of its " + std::to_string(count) +
                     " are a board",
                 Remedy::Fields);
  }
  if (!line.fault.empty() || line.rows > 1) return usual;
  if (count == 3 && line.numbers == Tiles{Word::kNoTile} && line.tiles[0] == line.tiles[2] &&
      line.tiles[1] == kBlank) {
    return fault("a size line has no x: write 4x4 as 4 4", Remedy::None);
  }
  if (line.is_spelled() && count + 1 == cells && blanks == 0 && !line.has_open_cell()) {
    return fault(std::to_string(count) +
                     " digits and no blank: a leading zero may be lost, as when "
                     "a spreadsheet stores a board as a number; store it as text",
                 Remedy::None);
  }
  if (count == cells && !given.valid()) {
    const Shape shape = {side_for(count), side_for(count)};
    std::vector<bool> seen(count);
    for (const Tile tile : line.tiles) {
      if (tile == Word::kOpen) continue;
      const Tile cell = tile == Tile(count) ? kBlank : tile;
      if (cell >= seen.size() || seen[cell]) {
        return fault(complaint_about(tile, shape), Remedy::None);
      }
      seen[cell] = true;
    }
    return fault("with " + std::to_string(count) + " as its blank, this may be a " +
                     to_text(shape) + " board or the first row of a larger one",
                 Remedy::Shape);
  }
  return line.is_dense(0) && !given.valid() ? no_board(line) : usual;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
