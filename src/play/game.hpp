// The rules of the game, with no terminal and no clock, and the dealer of new games.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/core/result.hpp"
#include "npuzzle/game/apply.hpp"
#include "npuzzle/game/shuffler.hpp"

namespace play {

using npuzzle::Board;
using npuzzle::Move;
using npuzzle::Path;
using npuzzle::Shape;

constexpr int kMaxPlaySide = 16;

class Game {
 public:
  Game(const Board& start, Board goal, std::string origin = "your board")
      : start_(start), board_(start), goal_(std::move(goal)), origin_(std::move(origin)) {}

  const Board& start() const { return start_; }
  const Board& board() const { return board_; }
  const Board& goal() const { return goal_; }
  const std::string& origin() const { return origin_; }
  const Path& moves() const { return moves_; }
  bool won() const { return board_ == goal_; }

  // A turn is what one key or click does: it slides one tile or several. False if it can't.
  bool take(const Path& turn) {
    if (won() || turn.empty() || !board_.can_move(turn.front())) return false;
    board_ = after_moves(board_, turn);
    turn_starts_.push_back(moves_.size());
    moves_.insert(moves_.end(), turn.begin(), turn.end());
    return true;
  }

  bool undo() {
    if (turn_starts_.empty()) return false;
    for (; moves_.size() > turn_starts_.back(); moves_.pop_back()) {
      board_.move(opposite(moves_.back()));
    }
    turn_starts_.pop_back();
    return true;
  }

  std::optional<npuzzle::Result> par;  // The solver's way from the start, once it is found.
  bool helped = false;

 private:
  Board start_;
  Board board_;
  Board goal_;
  std::string origin_;
  Path moves_;
  std::vector<std::size_t> turn_starts_;
};

struct Dealer {
  // From easy to hardest: random moves for each cell. With 0, any board at all may come.
  static constexpr std::array<std::uint64_t, 4> kLevels = {1, 2, 5, 0};

  std::function<Board(Shape)> goal_for;
  npuzzle::Shuffler shuffler;
  std::optional<std::uint64_t> scramble;  // Random moves in all, in place of a level.
  std::size_t level = 1;

  Game deal(const Board& goal) {
    const std::uint64_t moves = scramble.value_or(kLevels.at(level) * goal.shape().cells());
    return {shuffler.scrambled(goal, moves), goal,
            moves == 0 ? "fully shuffled" : "scramble " + std::to_string(moves)};
  }
};

}  // namespace play
