// The distance to the goal from every board of up to 10 cells, by one breadth-first search.
// cells! / 2 bytes: 181 KB for 3x3, 1.8 MB for 2x5.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/core/order_rank.hpp"

namespace npuzzle {

class DistanceTable {
 public:
  static constexpr int kMaxCells = 10;

  // Throws std::invalid_argument above kMaxCells.
  explicit DistanceTable(const Board& goal)
      : goal_(goal), shape_(goal.shape()), neighbours_(small(shape_)) {
    for (int place = 0; place < shape_.cells() - 1; ++place) {
      units_[place] = detail::factorial(shape_.cells() - 2 - place);
    }
    orders_ = detail::factorial(shape_.cells() - 1) / 2;
    distances_.assign(shape_.cells() * orders_, std::uint8_t(kUnseen));
    goal_parity_ = parity(order_of(goal), goal.blank());
    fill(goal);
  }

  const Board& goal() const { return goal_; }

  // The fewest moves, or -1 if the board is unsolvable. O(cells).
  int distance(const Board& board) const {
    if (board.shape() != shape_) throw std::invalid_argument("board and goal differ in shape");
    const detail::OrderRank order = order_of(board);
    if (parity(order, board.blank()) != goal_parity_) return -1;
    return distances_[index(order.rank(), board.blank())];
  }

  // The alphabetically first of the shortest solutions; empty if there is none.
  Path path(const Board& board) const {
    Path moves;
    int remaining = distance(board);
    int blank = board.blank();
    for (Order order = digits_of(board); remaining > 0; --remaining) {
      for (const Move move : kMoves) {
        const int from = neighbours_(blank, move);
        if (from == kNoCell) continue;
        const Order next = slid(order, from, blank);
        if (distances_[index(next.rank, from)] >= remaining) continue;
        order = next;
        blank = from;
        moves.push_back(move);
        break;
      }
    }
    return moves;
  }

 private:
  enum : std::uint8_t { kUnseen = 255 };

  // The order of the tiles, read row by row: its rank, and that rank's digits, four bits each.
  // The last digit is always 0, so nine tiles fit.
  struct Order {
    std::uint32_t rank;
    std::uint32_t digits;
  };

  static Shape small(Shape shape) {
    if (shape.cells() > kMaxCells) throw std::invalid_argument("over 10 cells");
    return shape;
  }

  detail::OrderRank order_of(const Board& board) const {
    detail::OrderRank order(shape_.cells() - 1);
    for (int i = 0; i < shape_.cells() - 1; ++i) {
      order.add(board[i + (i < board.blank() ? 0 : 1)] - 1);
    }
    return order;
  }

  Order digits_of(const Board& board) const {
    Order order = {order_of(board).rank(), 0};
    for (int place = 0; place < shape_.cells() - 2; ++place) {
      order.digits |= order.rank / units_[place] % (shape_.cells() - 1 - place) << 4 * place;
    }
    return order;
  }

  // No move changes this: a vertical one carries a tile past cols - 1 others.
  bool parity(detail::OrderRank order, int blank) const {
    return order.odd() != (shape_.cols % 2 == 0 && shape_.row(blank) % 2 != 0);
  }

  // Ranks 2n and 2n + 1 differ by a swap, so only one of them is solvable.
  std::uint32_t index(std::uint32_t rank, int blank) const { return blank * orders_ + rank / 2; }

  // The tile on `from` trades places with each that lies between it and the blank.
  Order slid(Order order, int from, int blank) const {
    for (int place = from; place < blank - 1; ++place) order = swapped(order, place);
    for (int place = from - 2; place >= blank; --place) order = swapped(order, place);
    return order;
  }

  Order swapped(Order order, int place) const {
    const std::uint32_t pair = order.digits >> 4 * place;
    const detail::DigitChange change = detail::swap_change(pair & 15, pair >> 4 & 15);
    return {order.rank + change.first * units_[place] + change.second * units_[place + 1],
            order.digits + ((change.first + 16 * change.second) << 4 * place)};
  }

  // Boards with the blank on the same cell have the same moves, so a level is kept by that cell
  // and the inner loop has nothing to mispredict.
  void fill(const Board& goal) {
    std::vector<std::vector<Order>> level(shape_.cells());
    std::vector<std::vector<Order>> next_level = level;
    level[goal.blank()].push_back(digits_of(goal));
    distances_[index(order_of(goal).rank(), goal.blank())] = 0;
    for (std::size_t distance = 1, unseen = distances_.size() - 1; unseen > 0; ++distance) {
      for (int blank = 0; blank < shape_.cells(); ++blank) {
        for (const Move move : kMoves) {
          const int from = neighbours_(blank, move);
          if (from == kNoCell) continue;
          unseen -= spread(level[blank], from, blank, std::uint8_t(distance), next_level[from]);
        }
        level[blank].clear();
      }
      level.swap(next_level);
    }
  }

  // Slides the tile on `from` in each board, and returns how many boards that adds to `reached`.
  std::size_t spread(const std::vector<Order>& boards, int from, int blank, std::uint8_t distance,
                     std::vector<Order>& reached) {
    const std::size_t before = reached.size();
    reached.resize(before + boards.size());
    Order* const first = reached.data() + before;
    std::uint8_t* const distances = &distances_[index(0, from)];
    std::size_t added = 0;
    for (const Order order : boards) {
      const Order next = slid(order, from, blank);
      const std::uint8_t known = distances[next.rank / 2];
      distances[next.rank / 2] = std::min(known, distance);
      first[added] = next;
      added += known == kUnseen ? 1 : 0;
    }
    reached.resize(before + added);
    return added;
  }

  Board goal_;
  Shape shape_;
  detail::Neighbours neighbours_;
  std::array<std::uint32_t, kMaxCells> units_ = {{}};  // What each digit of a rank is worth.
  std::uint32_t orders_ = 0;                           // For each cell of the blank.
  bool goal_parity_ = false;
  std::vector<std::uint8_t> distances_;
};

}  // namespace npuzzle
