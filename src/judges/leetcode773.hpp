// Stands in for LeetCode's driver: a 2x3 board as a nested list in; the fewest moves out, or -1.
#pragma once

#include <cstdio>
#include <vector>

#include "judges/leetcode773_solution.hpp"
#include "judges/support/input.hpp"

namespace judges {

inline void leetcode773() {
  std::vector<std::vector<int>> rows(2);
  for (std::vector<int>& row : rows) {
    for (int col = 0; col < 3; ++col) row.push_back(read_number());
    while (peek() != ']' && is_filler(peek())) skip();
    if (peek() != ']') unexpected(peek(), "] after a row of three");
  }
  expect_end_of_line();
  std::printf("%d\n", Solution().slidingPuzzle(rows));
}

}  // namespace judges
