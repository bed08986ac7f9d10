// A count and that many 3x3 boards; a shortest path for each, with an empty line between two.
#pragma once

#include <cstdio>

#include "judges/support/input.hpp"
#include "judges/support/lower_case.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace judges {

inline void uva652() {
  const npuzzle::DistanceTable table(npuzzle::standard_goal({3, 3}));
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    const Board board = read_board({3, 3});
    if (number > 1) std::puts("");
    std::puts(table.distance(board) < 0 ? "unsolvable" : lower_case(table.path(board)).c_str());
  }
}

}  // namespace judges
