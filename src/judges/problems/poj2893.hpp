// Boards of any shape, each after its rows and columns, up to "0 0"; whether each is solvable.
#pragma once

#include <cstdio>

#include "judges/input.hpp"
#include "npuzzle/contest/parity.hpp"

namespace judges {

using npuzzle::contest::parity;

inline void poj2893() {
  do {
    const int rows = read_number();
    const int cols = read_number();
    if (rows == 0 && cols == 0) break;
    expect(rows >= 2 && rows <= 1000 && cols >= 2 && cols <= 1000, "sides run from 2 to 1000");
    std::puts(parity(read_numbers(rows * cols), cols) == 0 ? "YES" : "NO");
  } while (!at_end());
}

}  // namespace judges
