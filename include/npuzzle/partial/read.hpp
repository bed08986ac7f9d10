// Reads a goal with `?` on its open cells. Each `?` is filled with a tile that the text lacks, and
// then it is a board like any other, in any of a board's notations.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "npuzzle/partial/goal.hpp"
#include "npuzzle/text/read.hpp"

namespace npuzzle {
namespace detail {

class GoalText {
 public:
  explicit GoalText(std::string_view text) {
    bool run_together = false;
    std::size_t line = 0;
    while (!text.empty()) {
      if (text[0] == '#') text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
      const std::size_t length =
          std::find_if_not(text.begin(), text.end(), is_in_word) - text.begin();
      const std::string_view piece = text.substr(0, std::max<std::size_t>(length, 1));
      pieces_.push_back({piece, length > 0, line});
      run_together |= length > 1 && piece.find('?') != std::string_view::npos &&
                      piece.find_first_not_of("?0123456789abcdefABCDEFxX_.*-") == piece.npos;
      line += piece == "\n" || piece == "\r" ? 1 : 0;
      text.remove_prefix(piece.size());
    }
    if (run_together) spell_out();
  }

  std::size_t open_cells() const {
    return std::count_if(pieces_.begin(), pieces_.end(),
                         [](const Piece& piece) { return piece.text == "?"; });
  }

  // Takes the numbers on the first `headings` lines for no tiles, but for a size or a title.
  PartialGoal read(Shape shape, std::size_t headings, bool blank_is_free) const {
    std::vector<bool> taken(pieces_.size() + 1);
    for (const Piece& piece : pieces_) {
      const Tile tile = piece.is_word && piece.line >= headings ? tile_of(piece.text) : kBlank;
      if (tile < taken.size()) taken[tile] = true;
    }
    taken[kBlank] = !blank_is_free;
    std::string filled;
    std::vector<bool> is_free(taken.size());
    Tile next = 0;
    for (const Piece& piece : pieces_) {
      if (piece.text != "?") {
        filled += piece.text;
        continue;
      }
      while (taken[next]) ++next;
      is_free[next] = true;
      filled += std::to_string(next++);
    }
    const Board board = parse_board(filled, shape);
    std::vector<Tile> tiles = board.tiles();
    for (Tile& tile : tiles) tile = tile < is_free.size() && is_free[tile] ? kAnyTile : tile;
    PartialGoal goal(board.shape(), std::move(tiles));
    if (goal.open_cells().size() != open_cells()) {
      throw std::invalid_argument("a ? stands outside the board, or a tile is there twice");
    }
    return goal;
  }

  bool names_zero() const {
    return std::any_of(pieces_.begin(), pieces_.end(),
                       [](const Piece& piece) { return piece.text == "0"; });
  }

 private:
  struct Piece {
    std::string_view text;  // A word, or one byte between words.
    bool is_word;
    std::size_t line;
  };

  static bool is_in_word(char c) {
    return c > ' ' && c < '\x7F' && std::string_view("\"',;|/[](){}#").find(c) == std::string::npos;
  }

  static Tile tile_of(std::string_view word) {
    return reader::read_word({word.data(), word.data() + word.size()}).tile;
  }

  // As in 123??????, or 1234/abc?/????/????.
  void spell_out() {
    constexpr std::string_view kTeens = "101112131415";
    std::vector<Piece> cells;
    std::size_t count = 0;
    for (const Piece& piece : pieces_) count += piece.is_word ? piece.text.size() : 0;
    if (count > 16) return;
    for (const Piece& piece : pieces_) {
      if (!piece.is_word) cells.push_back(piece);
      for (std::size_t i = 0; piece.is_word && i < piece.text.size(); ++i) {
        const Tile digit = reader::hexadecimal(piece.text[i]);
        const bool is_teen = count == 16 && digit >= 10 && digit < 16;
        if (i > 0) cells.push_back({" ", false, piece.line});
        cells.push_back({is_teen ? kTeens.substr(2 * (digit - 10), 2) : piece.text.substr(i, 1),
                         true, piece.line});
      }
    }
    pieces_ = std::move(cells);
  }

  std::vector<Piece> pieces_;
};

}  // namespace detail

// The one goal in `text`, of this shape if one is given. It need not have an open cell.
// Throws std::invalid_argument with the cause.
inline PartialGoal parse_partial_goal(const std::string& text, Shape shape = kAnyShape) {
  constexpr std::size_t kMaxHeadings = 8;  // Line ends; CRLF is two.
  std::optional<std::string> fault;
  if (text.find('?') != std::string::npos) {
    const detail::GoalText goal(text);
    for (std::size_t headings = 0; goal.open_cells() > 0 && headings <= kMaxHeadings; ++headings) {
      for (const bool blank_is_free : {!goal.names_zero(), goal.names_zero()}) {
        try {
          return goal.read(shape, headings, blank_is_free);
        } catch (const std::invalid_argument& error) {
          if (!fault) fault = error.what();
        }
      }
    }
  }
  try {  // A whole board may have a `?` in its title, or `??` for its blank.
    const Board board = parse_board(text, shape);
    return {board.shape(), board.tiles()};
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(fault.value_or(error.what()));
  }
}

}  // namespace npuzzle
