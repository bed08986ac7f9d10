// A 3x3 board in; a shortest path out.
#pragma once

#include <cstdio>

#include "judges/support/input.hpp"
#include "judges/support/lower_case.hpp"
#include "judges/support/small_board.hpp"
#include "npuzzle/core/goals.hpp"

namespace judges {

inline void poj1077() {
  const npuzzle::Result result = solve(read_last_board({3, 3}), npuzzle::standard_goal({3, 3}));
  std::puts(result.solved() ? lower_case(result.path).c_str() : "unsolvable");
}

}  // namespace judges
