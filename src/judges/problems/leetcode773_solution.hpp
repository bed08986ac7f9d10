// The class that LeetCode calls: the fewest moves for a board of 2 rows and 3 columns, or -1.
#pragma once

#include <string>
#include <vector>

#include "npuzzle/contest/whole_space_table.hpp"

namespace judges {

using npuzzle::contest::WholeSpaceTable;

class Solution {
 public:
  int slidingPuzzle(std::vector<std::vector<int> >& board) {  // NOLINT: LeetCode's signature.
    static const WholeSpaceTable table("123450", 3);
    std::string digits;
    for (int cell = 0; cell < 6; ++cell) digits += "012345"[board[cell / 3][cell % 3]];
    return table.distance(digits);
  }
};

}  // namespace judges
