// A 3x3 board in; a shortest path out.
#pragma once

#include <cstdio>
#include <string>

#include "judges/input.hpp"
#include "npuzzle/contest/astar.hpp"
#include "npuzzle/contest/parity.hpp"

namespace judges {

using npuzzle::contest::astar;
using npuzzle::contest::parity;

inline void poj1077() {
  const std::string start = read_digits(9);
  expect_end_of_line();
  std::string path = "unsolvable";
  if (parity(start, 3) == 0) astar(start, "123456780", path);
  std::puts(path.c_str());
}

}  // namespace judges
