// Stands in for LeetCode's driver: a 2x3 board as a nested list in; the fewest moves out, or -1.
#pragma once

#include <cstdio>
#include <vector>

#include "judges/leetcode773_solution.hpp"
#include "judges/support/input.hpp"

namespace judges {

inline void leetcode773() {
  const std::vector<npuzzle::Tile> tiles = read_last_board({2, 3}).tiles();
  std::vector<std::vector<int>> rows = {{tiles.begin(), tiles.begin() + 3},
                                        {tiles.begin() + 3, tiles.end()}};
  std::printf("%d\n", Solution().slidingPuzzle(rows));
}

}  // namespace judges
