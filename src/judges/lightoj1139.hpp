// A count and that many 3x3 boards; the fewest moves for each.
#pragma once

#include <cstdio>
#include <string>

#include "judges/support/input.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace judges {

inline void lightoj1139() {
  const npuzzle::DistanceTable table(npuzzle::standard_goal({3, 3}));
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    const int moves = table.distance(read_board({3, 3}));
    std::printf("Case %d: %s\n", number, moves < 0 ? "impossible" : std::to_string(moves).c_str());
  }
}

}  // namespace judges
