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

// Standard input, a block at a time: getchar() would lock the stream for each byte.
struct Block {
  unsigned char bytes[1 << 14];
  std::size_t size;
  std::size_t taken;
};

inline Block& block() {
  static Block current;
  return current;
}

inline bool read_block() {
  block().taken = 0;
  block().size =
      std::feof(stdin) != 0 ? 0 : std::fread(block().bytes, 1, sizeof block().bytes, stdin);
  return block().size > 0;
}

inline int peek() {
  return block().taken < block().size || read_block() ? block().bytes[block().taken] : EOF;
}
inline void skip() { ++block().taken; }

// Skips spaces, list punctuation, a byte-order mark and DOS's end-of-file mark.
inline bool at_end() {
  for (int c = peek(); c == ' ' || (c >= '\t' && c <= '\r') || c == ',' || c == '[' || c == ']' ||
                       c == 0xEF || c == 0xBB || c == 0xBF || c == 0x1A;
       c = peek()) {
    skip();
  }
  return peek() == EOF;
}

[[noreturn]] inline void unexpected(int c, const std::string& wanted) {
  throw std::invalid_argument("expected " + wanted + ", but " +
                              (c == EOF             ? "the input ends"
                               : c > ' ' && c < 127 ? std::string("found ") + static_cast<char>(c)
                                                    : "found a byte that is not ASCII text"));
}

inline int read_number() {
  if (at_end() || !is_digit(peek())) unexpected(peek(), "a number");
  int number = 0;
  for (int c = peek(); is_digit(c); skip(), c = peek()) {
    if (number > 99999999) throw std::invalid_argument("a number is too large");
    number = number * 10 + (c - '0');
  }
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
    const int c = at_end() ? EOF : peek();
    if (!is_digit(c) && c != 'x' && c != 'X' && c != '.') unexpected(c, "a tile or the blank");
    tile = is_digit(c) ? c - '0' : npuzzle::kBlank;
    skip();
  }
  return Board(shape, std::move(tiles));
}

// The end of a problem that has a single case: a further digit would make it another board.
inline Board read_last_board(Shape shape) {
  Board board = read_board(shape);
  if (!at_end()) unexpected(peek(), "nothing after the board");
  return board;
}

}  // namespace judges
