// The rules of one game, with no terminal and no clock.
#pragma once

#include <optional>
#include <utility>

#include "npuzzle/core/board.hpp"

namespace play {

using npuzzle::Board;
using npuzzle::Move;

// The moves that lead from a position to the goal.
struct Plan {
  npuzzle::Path moves;
  bool shortest = false;
};

class Game {
 public:
  Game(Board start, Board goal) : board_(std::move(start)), goal_(std::move(goal)) {}

  const Board& board() const { return board_; }
  const Board& goal() const { return goal_; }
  std::size_t moves_made() const { return history_.size(); }
  bool won() const { return board_ == goal_; }

  // These return the slide that they made, if they could make one.
  std::optional<npuzzle::Slide> move(Move move);
  std::optional<npuzzle::Slide> undo();

  // The move that would slide this tile, if it is next to the blank.
  std::optional<Move> move_of(npuzzle::Tile tile) const;

  // A plan lasts while the player follows it, so that hints never lead round in a circle.
  const std::optional<Plan>& plan() const { return plan_; }
  void adopt(Plan plan) {
    plan_ = std::move(plan);
    helped_ = true;
  }
  bool helped() const { return helped_; }

 private:
  npuzzle::Slide slide(Move move);

  Board board_;
  Board goal_;
  npuzzle::Path history_;
  std::optional<Plan> plan_;
  bool helped_ = false;
};

}  // namespace play
