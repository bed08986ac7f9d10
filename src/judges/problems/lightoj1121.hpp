// A count and that many 4x4 boards; for each, the alphabetically first shortest path within 35.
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

inline void lightoj1121() {
  IdaStar search;
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    const std::vector<int> board = read_numbers(16);
    std::string path;
    const bool solved = parity(board, 4) == 0 && search.solve(board, 35, path) >= 0;
    std::printf("Case %d: %s\n", number, solved ? path.c_str() : "This puzzle is not solvable.");
  }
}

}  // namespace judges
