// A symbol for each cell, with or without spaces. The blank becomes '0'.
#pragma once

#include <cstdio>
#include <string>

namespace trusting {

inline std::string read_digits(std::size_t cells) {
  std::string board;
  for (int c = 0; c != EOF && board.size() < cells;) {
    c = std::getchar();
    if (c >= '0' && c <= '9') board += static_cast<char>(c);
    if (c == 'x' || c == 'X' || c == '.') board += '0';
  }
  return board;
}

}  // namespace trusting
