// 3x3 boards to the end of the input; a shortest path for each.
#pragma once

#include <cstdio>

#include "judges/support/input.hpp"
#include "judges/support/lower_case.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace judges {

inline void hdu1043() {
  const npuzzle::DistanceTable table(npuzzle::standard_goal({3, 3}));
  do {
    const Board board = read_board({3, 3});
    std::puts(table.distance(board) < 0 ? "unsolvable" : lower_case(table.path(board)).c_str());
  } while (!at_end());
}

}  // namespace judges
