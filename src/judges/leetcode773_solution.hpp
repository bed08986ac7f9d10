// The class that LeetCode calls: the fewest moves for a 2x3 board, or -1.
#pragma once

#include <vector>

#include "judges/support/small_board.hpp"
#include "npuzzle/core/goals.hpp"

class Solution {
 public:
  int slidingPuzzle(std::vector<std::vector<int>>& board) {  // NOLINT: LeetCode's signature.
    std::vector<npuzzle::Tile> tiles;
    for (const std::vector<int>& row : board) tiles.insert(tiles.end(), row.begin(), row.end());
    return judges::fewest_moves(npuzzle::Board({2, 3}, tiles), npuzzle::standard_goal({2, 3}));
  }
};
