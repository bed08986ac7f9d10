// Reads a judge's standard input. Each reader throws std::invalid_argument at what it cannot take.
#pragma once

#include <cstdio>
#include <cstring>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace judges {

using npuzzle::Board;
using npuzzle::Shape;

inline bool is_digit(int c) { return c >= '0' && c <= '9'; }

// Standard input, a line at a time: getchar() would lock the stream for each byte.
struct Buffer {
  char line[1 << 14];
  const char* next;
};

inline Buffer& buffer() {
  static Buffer held = {"", ""};
  return held;
}

inline bool read_line() {
  char* line = buffer().line;
  if (std::feof(stdin) != 0 || std::fgets(line, sizeof buffer().line, stdin) == nullptr) {
    return false;
  }
  buffer().next = line;
  const std::size_t size = std::strlen(line);
  const bool is_cut = size == 0 || (line[size - 1] != '\n' && size + 1 < sizeof buffer().line &&
                                    std::feof(stdin) == 0);
  if (is_cut) throw std::invalid_argument("the input is UTF-16 or binary, not ASCII text");
  return true;
}

inline int peek() { return *buffer().next != 0 || read_line() ? *buffer().next & 255 : EOF; }
inline void skip() { ++buffer().next; }

// Spaces, list punctuation, a byte-order mark and DOS's end-of-file mark.
inline bool is_filler(int c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == ',' || c == '[' || c == ']' || c == 0xEF ||
         c == 0xBB || c == 0xBF || c == 0x1A;
}

inline bool at_end() {
  while (is_filler(peek())) skip();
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

// For the end of a problem with a single case. A further digit on its line would make it another
// board; looking beyond that would keep a person at a terminal waiting.
inline void expect_end_of_line() {
  while (peek() != '\n' && is_filler(peek())) skip();
  if (peek() != '\n' && peek() != EOF) unexpected(peek(), "nothing after the board");
}

inline Board read_last_board(Shape shape) {
  Board board = read_board(shape);
  expect_end_of_line();
  return board;
}

}  // namespace judges
