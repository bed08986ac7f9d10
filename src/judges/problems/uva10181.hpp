// A count and that many 4x4 boards; a shortest path of at most 50 moves for each.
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

inline void uva10181() {
  IdaStar search;
  for (int cases = read_number(); cases > 0; --cases) {
    const std::vector<int> board = read_numbers(16);
    std::string path;
    const bool solved = parity(board, 4) == 0 && search.solve(board, 50, path) >= 0;
    expect(solved || parity(board, 4) != 0, "a board needs over 50 moves");
    std::puts(solved ? path.c_str() : "This puzzle is not solvable.");
  }
}

}  // namespace judges
