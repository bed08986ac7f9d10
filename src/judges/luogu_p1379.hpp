// Nine digits in; the fewest moves to 123804765 out.
#pragma once

#include <cstdio>

#include "judges/support/input.hpp"
#include "judges/support/small_board.hpp"

namespace judges {

inline void luogu_p1379() {
  const Board goal({3, 3}, {1, 2, 3, 8, 0, 4, 7, 6, 5});
  std::printf("%d\n", fewest_moves(read_last_board({3, 3}), goal));
}

}  // namespace judges
