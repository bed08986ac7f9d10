// To the end of the input: a side, a square start and a goal; whether the one can reach the other.
#pragma once

#include <cstdio>

#include "judges/input.hpp"
#include "npuzzle/contest/parity.hpp"

namespace judges {

using npuzzle::contest::parity;

inline void acwing108() {
  do {
    const int side = read_number();
    expect(side >= 1 && side <= 1000, "a side runs from 1 to 1000");
    const int start = parity(read_numbers(side * side), side);
    const int goal = parity(read_numbers(side * side), side);
    std::puts(start == goal ? "TAK" : "NIE");
  } while (!at_end());
}

}  // namespace judges
