// The distance to the goal from every board of up to 10 cells, by one breadth-first search.
// cells! / 2 bytes: 181 KB for 3x3, 1.8 MB for 2x5.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/core/packed_state.hpp"
#include "npuzzle/tables/ranking.hpp"

namespace npuzzle {

class DistanceTable {
 public:
  static constexpr int kMaxCells = 10;

  // Throws std::invalid_argument above kMaxCells.
  explicit DistanceTable(const Board& goal) : shape_(goal.shape()), neighbours_(small(shape_)) {
    orders_ = detail::factorial(shape_.cells() - 1) / 2;
    distances_.assign(shape_.cells() * orders_, std::uint8_t(kUnseen));
    goal_parity_ = parity(order_of(goal, goal.blank()), goal.blank());
    fill(goal);
  }

  // The fewest moves, or -1 if the board is unsolvable. O(cells).
  int distance(const Board& board) const {
    if (board.shape() != shape_) throw std::invalid_argument("board and goal differ in shape");
    const detail::OrderRank order = order_of(board, board.blank());
    if (parity(order, board.blank()) != goal_parity_) return -1;
    return distances_[index(order, board.blank())];
  }

  // The alphabetically first of the shortest solutions; empty if there is none.
  Path path(const Board& board) const {
    Path moves;
    int remaining = distance(board);
    for (Position here = {PackedState(board), board.blank()}; remaining > 0; --remaining) {
      for (const Move move : kMoves) {
        Position next = here;
        if (!step(next, move) || distances_[index(next)] >= remaining) continue;
        here = next;
        moves.push_back(move);
        break;
      }
    }
    return moves;
  }

 private:
  enum : std::uint8_t { kUnseen = 255 };

  struct Position {
    PackedState state;
    int blank;
  };

  static Shape small(Shape shape) {
    if (shape.cells() > kMaxCells) throw std::invalid_argument("over 10 cells");
    return shape;
  }

  template <class State>
  detail::OrderRank order_of(const State& state, int blank) const {
    detail::OrderRank order(shape_.cells() - 1);
    for (int i = 0; i < shape_.cells() - 1; ++i) order.add(state[i < blank ? i : i + 1] - 1);
    return order;
  }

  // No move changes this: a vertical one carries a tile past cols - 1 others.
  bool parity(detail::OrderRank order, int blank) const {
    return order.odd() != (shape_.cols % 2 == 0 && shape_.row(blank) % 2 != 0);
  }

  // Ranks 2n and 2n + 1 differ by a swap, so only one of them is solvable.
  std::uint32_t index(detail::OrderRank order, int blank) const {
    return blank * orders_ + order.rank() / 2;
  }
  std::uint32_t index(Position at) const { return index(order_of(at.state, at.blank), at.blank); }

  bool step(Position& position, Move move) const {
    const int from = neighbours_(position.blank, move);
    if (from == kNoCell) return false;
    position.state.apply({position.state[from], from, position.blank});
    position.blank = from;
    return true;
  }

  // Moves along a row keep the order of the tiles, so only vertical ones need a new rank.
  void fill(const Board& goal) {
    struct Entry {
      Position position;
      std::uint32_t index;
    };
    const Position home = {PackedState(goal), goal.blank()};
    std::vector<Entry> level(1, Entry{home, index(home)});
    std::vector<Entry> next_level;
    distances_[level[0].index] = 0;
    for (std::uint8_t distance = 1; !level.empty(); ++distance) {
      for (const Entry& entry : level) {
        for (const Move move : kMoves) {
          Entry next = entry;
          if (!step(next.position, move)) continue;
          next.index = move == Move::Left    ? entry.index - orders_
                       : move == Move::Right ? entry.index + orders_
                                             : index(next.position);
          if (distances_[next.index] != kUnseen) continue;
          distances_[next.index] = distance;
          next_level.push_back(next);
        }
      }
      level.swap(next_level);
      next_level.clear();
    }
  }

  Shape shape_;
  detail::Neighbours neighbours_;
  std::uint32_t orders_ = 0;  // For each cell of the blank.
  bool goal_parity_ = false;
  std::vector<std::uint8_t> distances_;
};

}  // namespace npuzzle
