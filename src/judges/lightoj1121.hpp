// A count and that many 4x4 boards; for each, the alphabetically first shortest path within 35
// moves.
#pragma once

#include <cstdio>

#include "judges/support/fifteen.hpp"
#include "judges/support/input.hpp"

namespace judges {

inline void lightoj1121() {
  Fifteen solver;
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    const npuzzle::Result result = solver.solve(read_board({4, 4}), 35);
    std::printf(
        "Case %d: %s\n", number,
        result.solved() ? npuzzle::letters(result.path).c_str() : "This puzzle is not solvable.");
  }
}

}  // namespace judges
