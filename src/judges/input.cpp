#include "judges/input.hpp"

#include <cstdio>
#include <cstring>
#include <stdexcept>

namespace judges {
namespace {

// Standard input, a line at a time: getchar() would lock the stream for each byte.
char input_line[1 << 14];
const char* unread = "";

bool read_line() {
  if (std::feof(stdin) != 0 || std::fgets(input_line, sizeof input_line, stdin) == nullptr) {
    return false;
  }
  unread = input_line;
  const std::size_t size = std::strlen(input_line);
  const bool is_whole = size > 0 && (input_line[size - 1] == '\n' ||
                                     size + 1 == sizeof input_line || std::feof(stdin) != 0);
  expect(is_whole, "the input is UTF-16 or binary, not ASCII text");
  return true;
}

int peek() { return *unread != 0 || read_line() ? *unread & 255 : EOF; }

bool is_digit(int c) { return c >= '0' && c <= '9'; }

// Spaces, list punctuation, a byte-order mark and DOS's end-of-file mark.
bool is_filler(int c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == ',' || c == '[' || c == ']' || c == 0xEF ||
         c == 0xBB || c == 0xBF || c == 0x1A;
}

void skip_filler_up_to(int stop) {
  while (peek() != stop && is_filler(peek())) ++unread;
}

[[noreturn]] void unexpected(const std::string& wanted) {
  const int c = peek();
  throw std::invalid_argument("expected " + wanted + ", but " +
                              (c == EOF             ? "the input ends"
                               : c > ' ' && c < 127 ? std::string("found ") + static_cast<char>(c)
                                                    : "found a byte that is not ASCII text"));
}

int read_symbol() {
  const int c = at_end() ? EOF : peek();
  if (!is_digit(c) && c != 'x' && c != 'X' && c != '.') unexpected("a tile or the blank");
  ++unread;
  return is_digit(c) ? c - '0' : 0;
}

void expect_each_tile_once(const std::vector<int>& tiles) {
  std::vector<bool> seen(tiles.size());
  for (const std::size_t tile : tiles) {
    expect(tile < seen.size() && !seen[tile],
           "a board holds each tile from 0 to rows x columns - 1 once");
    seen[tile] = true;
  }
}

}  // namespace

int read_number() {
  if (at_end() || !is_digit(peek())) unexpected("a number");
  int number = 0;
  for (int c = peek(); is_digit(c); ++unread, c = peek()) {
    expect(number <= 99999999, "a number is too large");
    number = number * 10 + (c - '0');
  }
  return number;
}

bool at_end() {
  skip_filler_up_to(EOF);
  return peek() == EOF;
}

std::string read_digits(int cells) {
  std::string digits;
  for (const int tile : read_numbers(cells)) digits += static_cast<char>('0' + tile);
  return digits;
}

std::vector<int> read_numbers(int cells) {
  std::vector<int> tiles(cells);
  for (int& tile : tiles) tile = cells <= 10 ? read_symbol() : read_number();
  expect_each_tile_once(tiles);
  return tiles;
}

std::vector<std::vector<int>> read_nested_list(int rows, int cols) {
  std::vector<std::vector<int>> board(rows, std::vector<int>(cols));
  std::vector<int> tiles;
  for (std::vector<int>& row : board) {
    for (int& tile : row) tile = tiles.emplace_back(read_number());
    skip_filler_up_to(']');
    if (peek() != ']') unexpected("] after a row of " + std::to_string(cols));
  }
  expect_each_tile_once(tiles);
  return board;
}

void expect(bool holds, const char* otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

void expect_end_of_line() {
  skip_filler_up_to('\n');
  if (peek() != '\n' && peek() != EOF) unexpected("nothing after the board");
}

void forget_input() { unread = ""; }

}  // namespace judges
