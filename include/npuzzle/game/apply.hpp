// Making a player's moves on a board.
#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>

#include "npuzzle/core/board.hpp"

namespace npuzzle {

struct IllegalMove : std::invalid_argument {
  IllegalMove(std::size_t counted_from_one, Move move)
      : std::invalid_argument("move " + std::to_string(counted_from_one) + " (" + letter(move) +
                              ") takes the blank off the board"),
        number(counted_from_one) {}
  std::size_t number;
};

// The board after the moves. Throws IllegalMove. O(moves).
inline Board after_moves(Board board, const Path& moves) {
  for (std::size_t made = 0; made < moves.size(); ++made) {
    if (!board.can_move(moves[made])) throw IllegalMove(made + 1, moves[made]);
    board.move(moves[made]);
  }
  return board;
}

// The moves that take back those of `path`.
inline Path undoing(Path path) {
  std::reverse(path.begin(), path.end());
  std::transform(path.begin(), path.end(), path.begin(), opposite);
  return path;
}

// What a click on a tile does: the moves that slide it, and the tiles between it and the blank.
// None unless it is a tile of the blank's row or column. O(rows + columns).
inline Path moves_to_slide(const Board& board, Tile tile) {
  for (const Move move : kMoves) {
    Path moves;
    for (int cell = board.blank(); (cell = neighbour(board.shape(), cell, move)) != kNoCell;) {
      moves.push_back(move);
      if (board[cell] == tile) return moves;
    }
  }
  return {};
}

}  // namespace npuzzle
