// The way to one goal from every board, by a breadth-first search from that goal. For many queries.
//
// A board is its digits, row by row, with 0 for the blank: "283104765". It has 6, 8 or 9 cells.
// Cost: 3 MB, and cells! / 2 steps to build. Then O(1) for a distance, and for each move of a path.
#ifndef NPUZZLE_CONTEST_WHOLE_SPACE_TABLE_HPP
#define NPUZZLE_CONTEST_WHOLE_SPACE_TABLE_HPP

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

namespace npuzzle {
namespace contest {

class WholeSpaceTable {
 public:
  WholeSpaceTable(const std::string& goal, int cols) : order_(100000), entries_(8766 * 120, 255) {
    const int cells = static_cast<int>(goal.size());
    for (int cell = 0; cell < cells; ++cell) {  // Down, left, right, up; at an edge, nowhere.
      neighbour_[cell][0] = cell + cols < cells ? cell + cols : cell;
      neighbour_[cell][1] = cell % cols > 0 ? cell - 1 : cell;
      neighbour_[cell][2] = cell % cols < cols - 1 ? cell + 1 : cell;
      neighbour_[cell][3] = cell >= cols ? cell - cols : cell;
    }
    for (int cell = cells - 1, place = 1; cell >= 0; --cell, place *= 10) place_[cell] = place;
    unsigned char orders_so_far[1 << 10] = {0};  // For each set of digits.
    for (int tail = 0; tail < 100000; ++tail) {
      int digits = 0;
      for (int i = 0, rest = tail; i < 5; ++i, rest /= 10) digits |= 1 << rest % 10;
      order_[tail] = orders_so_far[digits]++;
    }

    std::vector<State> queue(181440 + 1, parse(goal));
    entries_[index(queue[0])] = 0;
    int end = 1;
    for (int head = 0; head < end; ++head) {
      const State state = queue[head];
      const int g = entries_[index(state)] / 4;
      for (int move = 0; move < 4; ++move) {  // Move 3 - move leads back.
        queue[end] = after(state, move);
        unsigned char& entry = entries_[index(queue[end])];
        end += entry == 255 ? 1 : 0;  // Keeps only a new board, with no branch to mispredict.
        entry = std::min(entry, static_cast<unsigned char>(4 * (g + 1) + 3 - move));
      }
    }
    for (int i = 0; i < cells; ++i) farthest_ += "012345678"[queue[end - 1].board / place_[i] % 10];
  }

  // The fewest moves, or -1 if the board cannot reach the goal.
  int distance(const std::string& board) const {
    const int entry = entries_[index(parse(board))];
    return entry == 255 ? -1 : entry / 4;
  }

  // The blank's directions on the alphabetically first shortest path. Empty if there is none.
  std::string path(const std::string& board, const char* letters = "dlru") const {
    std::string moves;
    State state = parse(board);
    for (int left = distance(board); left > 0; --left) {
      const int move = entries_[index(state)] % 4;
      moves += letters[move];
      state = after(state, move);
    }
    return moves;
  }

  const std::string& farthest() const { return farthest_; }

 private:
  struct State {
    int board, blank;  // The digits as one number, and the blank's cell.
  };

  static State parse(const std::string& board) {
    const State state = {std::atoi(board.c_str()), static_cast<int>(board.find('0'))};
    return state;
  }

  State after(State state, int move) const {
    const int cell = neighbour_[state.blank][move], tile = state.board / place_[cell] % 10;
    const State next = {state.board - tile * place_[cell] + tile * place_[state.blank], cell};
    return next;
  }

  // A perfect hash. The first four digits, 8765 at most, leave five, which have 120 orders.
  int index(State state) const { return state.board / 100000 * 120 + order_[state.board % 100000]; }

  int neighbour_[9][4], place_[9];
  std::vector<unsigned char> order_;    // Of the last five digits.
  std::vector<unsigned char> entries_;  // 4 * distance + first move, or 255 if not reached.
  std::string farthest_;
};

}  // namespace contest
}  // namespace npuzzle

#endif
