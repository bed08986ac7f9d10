// The rules of one game, with no terminal and no clock.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace play {

using npuzzle::Board;
using npuzzle::Move;

// What one key or click does: it slides one tile, or several in a line. Each counts as a move.
struct Turn {
  Move move;
  int tiles = 1;
};

// The blank can make the move.
inline npuzzle::Tile tile_moved(const Board& board, Move move) {
  return board[neighbour(board.shape(), board.blank(), move)];
}

class Game {
 public:
  Game(const Board& start, Board goal) : start_(start), board_(start), goal_(std::move(goal)) {}

  const Board& start() const { return start_; }
  const Board& board() const { return board_; }
  const Board& goal() const { return goal_; }
  const npuzzle::Path& moves() const { return moves_; }
  bool won() const { return board_ == goal_; }

  // These return what slid, if anything could.
  std::optional<Turn> move(Move move);
  std::optional<Turn> push(npuzzle::Tile tile);  // With the tiles between it and the blank.
  std::optional<Turn> undo();

  void note_help() { helped_ = true; }
  bool helped() const { return helped_; }

 private:
  std::optional<Turn> take(Turn turn);

  Board start_;
  Board board_;
  Board goal_;
  npuzzle::Path moves_;
  std::vector<Turn> turns_;
  bool helped_ = false;
};

}  // namespace play
