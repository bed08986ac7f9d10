// A 4x4 board within 45 moves of the goal; the fewest moves. It goes on to 50, to be safe.
#pragma once

#include <cstdio>
#include <string>
#include <vector>

#include "judges/input.hpp"
#include "npuzzle/contest/idastar.hpp"
#include "npuzzle/contest/parity.hpp"

namespace judges {

using npuzzle::contest::IdaStar;
using npuzzle::contest::parity;

inline void aoj_alds1_13c() {
  const std::vector<int> board = read_numbers(16);
  expect_end_of_line();
  std::string path;
  const int moves = parity(board, 4) == 0 ? IdaStar().solve(board, 50, path) : -1;
  expect(moves >= 0 || parity(board, 4) != 0, "the board needs over 50 moves");
  std::printf("%d\n", moves);
}

}  // namespace judges
