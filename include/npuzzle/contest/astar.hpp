// A* for the 8-puzzle: a shortest path from one board to another.
//
// Always expand the open board with the least f = g + h, where g moves have been made and at least
// h remain. Here h is the Manhattan distance: the tiles' steps from home, added up. A move changes
// it by 1, so f never falls, and the first time a board leaves the queue is by a shortest path.
//
// A board is nine digits, row by row, with 0 for the blank: "283104765".
// Cost: O(n log n) to expand n boards. n is under 1,000 on average, and 181,440 with no path.
#ifndef NPUZZLE_CONTEST_ASTAR_HPP
#define NPUZZLE_CONTEST_ASTAR_HPP

#include <cstdlib>
#include <queue>
#include <string>
#include <vector>

namespace npuzzle {
namespace contest {

struct Node {
  int board, blank;  // The nine digits as one number, and the blank's cell.
  int g, h;
  int parent, move;  // The closed node that it came from, and the way that the blank went.
  int f() const { return g + h; }
  // A priority_queue serves its greatest first: here the least f, and among equals the least h.
  bool operator<(const Node& other) const { return 100 * f() + h > 100 * other.f() + other.h; }
};

// The nodes that have been expanded, as a hash set. Boards with the same remainder form a chain.
struct ClosedList {
  std::vector<Node> nodes;
  std::vector<int> head, next;
  ClosedList() : head(32749, -1) {}
  bool insert(const Node& node) {  // False if its board was there already.
    int& first = head[node.board % 32749];
    for (int i = first; i >= 0; i = next[i]) {
      if (nodes[i].board == node.board) return false;
    }
    next.push_back(first);
    first = static_cast<int>(nodes.size());
    nodes.push_back(node);
    return true;
  }
};

inline int steps(int a, int b) { return std::abs(a / 3 - b / 3) + std::abs(a % 3 - b % 3); }

// Returns the fewest moves, or -1 if there is no path. `path` gets the blank's directions.
inline int astar(const std::string& start, const std::string& goal, std::string& path) {
  const int place[9] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
  const int offset[4] = {3, -1, 1, -3};  // Down, left, right, up. Move 3 - m undoes move m.
  const int target = std::atoi(goal.c_str());
  int home[9];
  for (int cell = 0; cell < 9; ++cell) home[goal[cell] - '0'] = cell;
  Node root = {std::atoi(start.c_str()), static_cast<int>(start.find('0')), 0, 0, -1, -1};
  for (int cell = 0; cell < 9; ++cell) {
    if (cell != root.blank) root.h += steps(cell, home[start[cell] - '0']);
  }

  std::priority_queue<Node> open;
  ClosedList closed;
  path.clear();
  open.push(root);
  while (!open.empty()) {
    const Node node = open.top();
    open.pop();
    if (node.board == target) {
      for (Node n = node; n.g > 0; n = closed.nodes[n.parent]) path.insert(0, 1, "dlru"[n.move]);
      return node.g;
    }
    if (!closed.insert(node)) continue;
    const int parent = static_cast<int>(closed.nodes.size()) - 1;
    for (int move = 0; move < 4; ++move) {
      const int cell = node.blank + offset[move];  // The tile there slides into the blank.
      if (cell < 0 || cell > 8 || steps(cell, node.blank) != 1 || move == 3 - node.move) continue;
      const int tile = node.board / place[cell] % 10;
      const int board = node.board - tile * place[cell] + tile * place[node.blank];
      const int h = node.h - steps(cell, home[tile]) + steps(node.blank, home[tile]);
      const Node child = {board, cell, node.g + 1, h, parent, move};
      open.push(child);
    }
  }
  return -1;
}

}  // namespace contest
}  // namespace npuzzle

#endif
