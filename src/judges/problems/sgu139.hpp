// A 4x4 board in; whether it is solvable out.
#pragma once

#include <cstdio>
#include <vector>

#include "judges/input.hpp"
#include "npuzzle/contest/parity.hpp"

namespace judges {

using npuzzle::contest::parity;

inline void sgu139() {
  const std::vector<int> board = read_numbers(16);
  expect_end_of_line();
  std::puts(parity(board, 4) == 0 ? "YES" : "NO");
}

}  // namespace judges
