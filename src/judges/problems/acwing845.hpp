// A 3x3 board in; the fewest moves out, or -1.
#pragma once

#include <cstdio>
#include <string>

#include "judges/input.hpp"
#include "npuzzle/contest/astar.hpp"
#include "npuzzle/contest/parity.hpp"

namespace judges {

using npuzzle::contest::astar;
using npuzzle::contest::parity;

inline void acwing845() {
  const std::string start = read_digits(9);
  expect_end_of_line();
  std::string path;
  std::printf("%d\n", parity(start, 3) == 0 ? astar(start, "123456780", path) : -1);
}

}  // namespace judges
