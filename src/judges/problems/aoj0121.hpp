// Boards of 2 rows and 4 columns to the end of the input; the fewest moves to 01234567 for each.
#pragma once

#include <cstdio>

#include "judges/input.hpp"
#include "npuzzle/contest/whole_space_table.hpp"

namespace judges {

using npuzzle::contest::WholeSpaceTable;

inline void aoj0121() {
  const WholeSpaceTable table("01234567", 4);
  do {
    std::printf("%d\n", table.distance(read_digits(8)));
  } while (!at_end());
}

}  // namespace judges
