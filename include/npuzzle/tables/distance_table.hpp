// The distance to the goal from every board of up to 10 cells, by one breadth-first search.
// A byte for each order of the cells: 363 KB for 3x3, 3.6 MB for 2x5.
#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "npuzzle/core/order_rank.hpp"
#include "npuzzle/core/states.hpp"

namespace npuzzle {

class DistanceTable {
 public:
  static constexpr int kMaxCells = 10;

  // Throws std::invalid_argument above kMaxCells.
  explicit DistanceTable(const Board& goal) : goal_(goal), cells_(goal.shape().cells()) {
    if (cells_ > kMaxCells) throw std::invalid_argument("over 10 cells");
    entries_.assign(cells_, std::vector<std::uint8_t>(detail::factorial(cells_ - 1), kUnseen));
    // A level is kept by the blank's cell, so that the inner loop has nothing to mispredict.
    std::vector<Boards> level(cells_);
    std::vector<Boards> next_level(cells_);
    level[goal.blank()].push_back({PackedState(goal), rank(goal, goal.blank())});
    entries_[goal.blank()][rank(goal, goal.blank())] = 0;
    for (int distance = 1, unseen = detail::factorial(cells_) / 2 - 1; unseen > 0; ++distance) {
      for (int blank = 0; blank < cells_; ++blank) {
        for (const Move move : kMoves) {
          const int from = neighbour(goal.shape(), blank, move);
          const auto entry = std::uint8_t(4 * distance + static_cast<int>(opposite(move)));
          if (from != kNoCell) unseen -= spread(level[blank], from, blank, entry, next_level[from]);
        }
        level[blank].clear();
      }
      level.swap(next_level);
    }
  }

  const Board& goal() const { return goal_; }

  // The fewest moves, or -1 if the board is unsolvable. O(cells).
  int distance(const Board& board) const {
    if (board.shape() != goal_.shape()) throw std::invalid_argument("the shapes differ");
    const int entry = entry_of(board);
    return entry == kUnseen ? -1 : entry / 4;
  }

  // The alphabetically first of the shortest solutions; empty if there is none.
  Path path(Board board) const {
    Path moves(std::max(distance(board), 0));
    for (Move& move : moves) board.move(move = kMoves[entry_of(board) % 4]);
    return moves;
  }

 private:
  enum : std::uint8_t { kUnseen = 255 };

  struct Ranked {
    PackedState tiles;
    std::uint32_t rank;
  };
  using Boards = std::vector<Ranked>;

  // Of the order of the tiles, read row by row. A move along a row keeps it.
  template <class Tiles>
  std::uint32_t rank(const Tiles& tiles, int blank) const {
    detail::OrderRank order(cells_ - 1);
    for (int i = 0; i < cells_ - 2; ++i) order.add(tiles[i < blank ? i : i + 1] - 1);
    return order.rank();
  }

  int entry_of(const Board& board) const {
    return entries_[board.blank()][rank(board, board.blank())];
  }

  // Slides the tile on `from` in each board, and returns how many boards that adds to `reached`.
  int spread(const Boards& boards, int from, int blank, std::uint8_t entry, Boards& reached) {
    const auto first = reached.insert(reached.end(), boards.begin(), boards.end());
    std::uint8_t* const entries = entries_[from].data();
    int added = 0;
    for (Ranked board : boards) {
      board.tiles.apply({board.tiles[from], from, blank});
      if (std::abs(from - blank) > 1) board.rank = rank(board.tiles, from);
      first[added] = board;
      added += entries[board.rank] == kUnseen ? 1 : 0;
      entries[board.rank] = std::min(entries[board.rank], entry);
    }
    reached.erase(first + added, reached.end());
    return added;
  }

  Board goal_;
  int cells_;
  // By the blank's cell and the rank: 4 * distance + the first move.
  std::vector<std::vector<std::uint8_t>> entries_;
};

}  // namespace npuzzle
