// A count and that many 3x3 boards; the fewest moves for each.
#pragma once

#include <cstdio>

#include "judges/input.hpp"
#include "npuzzle/contest/whole_space_table.hpp"

namespace judges {

using npuzzle::contest::WholeSpaceTable;

inline void lightoj1139() {
  const WholeSpaceTable table("123456780", 3);
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    const int moves = table.distance(read_digits(9));
    if (moves < 0) {
      std::printf("Case %d: impossible\n", number);
    } else {
      std::printf("Case %d: %d\n", number, moves);
    }
  }
}

}  // namespace judges
