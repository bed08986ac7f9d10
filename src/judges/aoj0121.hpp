// 2x4 boards to the end of the input; the fewest moves for each.
#pragma once

#include <cstdio>

#include "judges/support/input.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace judges {

inline void aoj0121() {
  const npuzzle::DistanceTable table(npuzzle::blank_first_goal({2, 4}));
  do {
    std::printf("%d\n", table.distance(read_board({2, 4})));
  } while (!at_end());
}

}  // namespace judges
