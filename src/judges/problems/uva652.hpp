// A count and that many 3x3 boards; a shortest path for each, with an empty line between two.
#pragma once

#include <cstdio>
#include <string>

#include "judges/input.hpp"
#include "npuzzle/contest/whole_space_table.hpp"

namespace judges {

using npuzzle::contest::WholeSpaceTable;

inline void uva652() {
  const WholeSpaceTable table("123456780", 3);
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    const std::string board = read_digits(9);
    if (number > 1) std::puts("");
    std::puts(table.distance(board) < 0 ? "unsolvable" : table.path(board).c_str());
  }
}

}  // namespace judges
