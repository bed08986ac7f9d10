// A count and that many 4x4 boards; a shortest path for each.
#pragma once

#include <cstdio>
#include <stdexcept>

#include "judges/support/fifteen.hpp"
#include "judges/support/input.hpp"

namespace judges {

inline void uva10181() {
  Fifteen solver;
  for (int cases = read_number(); cases > 0; --cases) {
    const npuzzle::Result result = solver.solve(read_board({4, 4}), 50);
    if (result.status == npuzzle::Status::Limit) {
      throw std::invalid_argument("a board needs over 50 moves");
    }
    std::puts(result.solved() ? npuzzle::letters(result.path).c_str()
                              : "This puzzle is not solvable.");
  }
}

}  // namespace judges
