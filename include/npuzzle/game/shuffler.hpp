// Random boards that are the same on every platform. The standard fixes mt19937_64's output, but
// not that of its distributions or of std::shuffle.
#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <stdexcept>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/core/solvability.hpp"

namespace npuzzle {

class Shuffler {
 public:
  // Without a seed, each run differs.
  explicit Shuffler(std::optional<std::uint64_t> seed = {})
      : random_(seed ? *seed : std::random_device()()) {}

  // Uniform, since it turns down the few numbers that would favour small results.
  std::uint64_t below(std::uint64_t bound) {
    if (bound == 0) throw std::invalid_argument("no number is below 0");
    std::uint64_t number = random_();
    while (number < (0 - bound) % bound) number = random_();
    return number % bound;
  }

  // Uniform over the boards that can reach the goal, or over those that cannot. O(cells).
  Board shuffled(const Board& goal, bool solvable = true) {
    std::vector<Tile> tiles = goal.tiles();
    for (std::size_t left = tiles.size(); left > 1; --left) {
      std::swap(tiles[left - 1], tiles[below(left)]);
    }
    Board board(goal.shape(), tiles);
    if (is_solvable(board, goal) == solvable) return board;
    const int pair = board.blank() < 2 ? 2 : 0;
    std::swap(tiles[pair], tiles[pair + 1]);
    return {goal.shape(), tiles};
  }

  // The board after so many random moves, none of which takes the one before it back.
  Board walked(Board board, std::uint64_t moves) {
    for (std::uint64_t back = 4; moves > 0;) {
      const std::uint64_t choice = below(4);
      if (choice == back || !board.can_move(kMoves[choice])) continue;
      board.move(kMoves[choice]);
      back = static_cast<std::uint64_t>(opposite(kMoves[choice]));
      --moves;
    }
    return board;
  }

  // A board to play: walked(), or shuffled() for 0 moves, but never the goal itself.
  Board scrambled(const Board& goal, std::uint64_t moves = 0) {
    Board start = goal;
    // A walk can come back to the goal; on 2x2, every walk of some lengths does.
    for (std::uint64_t extra = 0; start == goal; extra = 1) {
      start = moves == 0 ? shuffled(goal) : walked(goal, moves + extra);
    }
    return start;
  }

 private:
  std::mt19937_64 random_;
};

}  // namespace npuzzle
