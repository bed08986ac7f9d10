// A 3x3 start and goal in; the fewest moves out, or -1.
#pragma once

#include <cstdio>
#include <string>

#include "judges/input.hpp"
#include "npuzzle/contest/astar.hpp"
#include "npuzzle/contest/parity.hpp"

namespace judges {

using npuzzle::contest::astar;
using npuzzle::contest::parity;

inline void lanqiao() {
  const std::string start = read_digits(9);
  const std::string goal = read_digits(9);
  expect_end_of_line();
  std::string path;
  std::printf("%d\n", parity(start, 3) == parity(goal, 3) ? astar(start, goal, path) : -1);
}

}  // namespace judges
