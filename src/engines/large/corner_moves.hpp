// The shortest way to put two tiles into the top row of a corner three rows deep and two wide.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "npuzzle/core/moves.hpp"

namespace npuzzle::detail {

// Takes the cells, 0 to 5, of the tiles that belong on 0 and on 1, and of the blank. Returns the
// cells that the blank visits. The other three may end in any order, so there always is a way.
inline std::vector<int> corner_moves(int first, int second, int blank) {
  struct Position {
    int first;
    int second;
    int blank;
    int before;  // Its place in the queue.
  };
  std::vector<Position> queue = {{first, second, blank, 0}};
  std::array<bool, 216> seen{};
  int head = 0;
  for (; queue[head].first != 0 || queue[head].second != 1; ++head) {
    for (const Move move : kMoves) {
      const Position here = queue[head];
      const int from = neighbour({3, 2}, here.blank, move);
      if (from == kNoCell) continue;
      const Position next = {here.first == from ? here.blank : here.first,
                             here.second == from ? here.blank : here.second, from, head};
      bool& known = seen[next.first * 36 + next.second * 6 + next.blank];
      if (!known) queue.push_back(next);
      known = true;
    }
  }
  std::vector<int> cells;
  for (; head != 0; head = queue[head].before) cells.push_back(queue[head].blank);
  std::reverse(cells.begin(), cells.end());
  return cells;
}

}  // namespace npuzzle::detail
