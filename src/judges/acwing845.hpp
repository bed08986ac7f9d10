// A 3x3 board in; the fewest moves out, or -1.
#pragma once

#include <cstdio>

#include "judges/support/input.hpp"
#include "judges/support/small_board.hpp"
#include "npuzzle/core/goals.hpp"

namespace judges {

inline void acwing845() {
  std::printf("%d\n", fewest_moves(read_last_board({3, 3}), npuzzle::standard_goal({3, 3})));
}

}  // namespace judges
