// Boards of any shape, each after its size, up to "0 0"; whether each is solvable.
#pragma once

#include <cstdio>
#include <stdexcept>

#include "judges/support/input.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/solvability.hpp"

namespace judges {

inline void poj2893() {
  do {
    const int rows = read_number();
    const Shape shape = {rows, read_number()};
    if (shape == Shape{0, 0}) return;
    if (!shape.valid()) throw std::invalid_argument("sides run from 2 to 1000");
    std::puts(npuzzle::is_solvable(read_board(shape), npuzzle::standard_goal(shape)) ? "YES"
                                                                                     : "NO");
  } while (!at_end());
}

}  // namespace judges
