// Nine digits in; the fewest moves to 123804765 out.
#pragma once

#include <cstdio>
#include <string>

#include "judges/input.hpp"
#include "npuzzle/contest/astar.hpp"

namespace judges {

using npuzzle::contest::astar;

inline void luogu_p1379() {
  const std::string start = read_digits(9);
  expect_end_of_line();
  std::string path;
  std::printf("%d\n", astar(start, "123804765", path));
}

}  // namespace judges
