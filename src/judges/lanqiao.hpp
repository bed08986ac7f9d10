// A start and a goal in; the fewest moves out, or -1.
#pragma once

#include <cstdio>

#include "judges/support/input.hpp"
#include "judges/support/small_board.hpp"

namespace judges {

inline void lanqiao() {
  const Board start = read_board({3, 3});
  std::printf("%d\n", fewest_moves(start, read_last_board({3, 3})));
}

}  // namespace judges
