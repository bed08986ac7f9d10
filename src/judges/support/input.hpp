// Reads a judge's standard input. Each reader throws std::invalid_argument at what it cannot take.
#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace judges {

using npuzzle::Board;
using npuzzle::Shape;

inline bool is_digit(int c) { return c >= '0' && c <= '9'; }

// Skips spaces, list punctuation, a byte-order mark and DOS's end-of-file mark.
inline int next_symbol() {
  int c = std::getchar();
  while (c == ' ' || (c >= '\t' && c <= '\r') || c == ',' || c == '[' || c == ']' || c == 0xEF ||
         c == 0xBB || c == 0xBF || c == 0x1A) {
    c = std::getchar();
  }
  return c;
}

inline bool at_end() { return std::ungetc(next_symbol(), stdin) == EOF; }

[[noreturn]] inline void unexpected(int c, const std::string& wanted) {
  throw std::invalid_argument("expected " + wanted + ", but " +
                              (c == EOF             ? "the input ends"
                               : c > ' ' && c < 127 ? std::string("found ") + static_cast<char>(c)
                                                    : "found a byte that is not ASCII text"));
}

inline int read_number() {
  int c = next_symbol();
  if (!is_digit(c)) unexpected(c, "a number");
  int number = 0;
  for (; is_digit(c); c = std::getchar()) {
    if (number > 99999999) throw std::invalid_argument("a number is too large");
    number = number * 10 + (c - '0');
  }
  if (c > ' ') std::ungetc(c, stdin);
  return number;
}

// Up to ten cells are a symbol each, with or without spaces; more are numbers.
inline Board read_board(Shape shape) {
  std::vector<npuzzle::Tile> tiles(shape.cells());
  for (npuzzle::Tile& tile : tiles) {
    if (shape.cells() > 10) {
      tile = read_number();
      continue;
    }
    const int c = next_symbol();
    if (!is_digit(c) && c != 'x' && c != 'X' && c != '.') unexpected(c, "a tile or the blank");
    tile = is_digit(c) ? c - '0' : npuzzle::kBlank;
  }
  return Board(shape, std::move(tiles));
}

// The end of a problem that has a single case: a further digit would make it another board.
inline Board read_last_board(Shape shape) {
  Board board = read_board(shape);
  if (!at_end()) unexpected(next_symbol(), "nothing after the board");
  return board;
}

}  // namespace judges
