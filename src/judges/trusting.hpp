// The readers of input.hpp as a bundle has them: short, and without checks.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

namespace trusting {

inline bool at_end() {
  int c = std::getchar();
  while (c != EOF && c <= ' ') c = std::getchar();
  return std::ungetc(c, stdin) == EOF;
}

// A symbol for each cell, with or without spaces. The blank becomes '0'.
inline std::string read_digits(std::size_t cells) {
  std::string board;
  for (int c = 0; c != EOF && board.size() < cells;) {
    c = std::getchar();
    if (c >= '0' && c <= '9') board += static_cast<char>(c);
    if (c == 'x' || c == 'X' || c == '.') board += '0';
  }
  return board;
}

inline int read_number() {
  int c = std::getchar(), number = 0;
  while (c != EOF && (c < '0' || c > '9')) c = std::getchar();
  for (; c >= '0' && c <= '9'; c = std::getchar()) number = 10 * number + (c - '0');
  return number;
}

inline std::vector<int> read_numbers(int cells) {
  std::vector<int> board(cells);
  for (int cell = 0; cell < cells; ++cell) board[cell] = read_number();
  return board;
}

}  // namespace trusting
