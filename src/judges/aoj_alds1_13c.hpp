// A 4x4 board within 45 moves of the goal; the fewest moves. It goes on to 50, to be safe.
#pragma once

#include <cstdio>
#include <stdexcept>

#include "judges/support/fifteen.hpp"
#include "judges/support/input.hpp"

namespace judges {

inline void aoj_alds1_13c() {
  const npuzzle::Result result = Fifteen().solve(read_last_board({4, 4}), 50);
  if (result.status == npuzzle::Status::Limit) {
    throw std::invalid_argument("the board needs over 50 moves");
  }
  std::printf("%d\n", result.solved() ? static_cast<int>(result.length) : -1);
}

}  // namespace judges
