// 3x3 boards to the end of the input; a shortest path for each.
#pragma once

#include <cstdio>
#include <string>

#include "judges/input.hpp"
#include "npuzzle/contest/whole_space_table.hpp"

namespace judges {

using npuzzle::contest::WholeSpaceTable;

inline void hdu1043() {
  const WholeSpaceTable table("123456780", 3);
  do {
    const std::string board = read_digits(9);
    std::puts(table.distance(board) < 0 ? "unsolvable" : table.path(board).c_str());
  } while (!at_end());
}

}  // namespace judges
