// Stands in for LeetCode's driver: a 2x3 board as a nested list in; the fewest moves out, or -1.
#pragma once

#include <cstdio>
#include <vector>

#include "judges/input.hpp"
#include "judges/problems/leetcode773_solution.hpp"

namespace judges {

inline void leetcode773() {
  std::vector<std::vector<int>> rows = read_nested_list(2, 3);
  expect_end_of_line();
  std::printf("%d\n", Solution().slidingPuzzle(rows));
}

}  // namespace judges
