#pragma once

#include <vector>

#include "judges/trusting/read_number.hpp"

namespace trusting {

inline std::vector<int> read_numbers(int cells) {
  std::vector<int> board(cells);
  for (int cell = 0; cell < cells; ++cell) board[cell] = read_number();
  return board;
}

}  // namespace trusting
