// Random boards that are the same on every platform. The standard fixes mt19937_64's output, but
// not that of its distributions or of std::shuffle.
#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/core/solvability.hpp"

namespace engine {

class Shuffler {
 public:
  explicit Shuffler(std::optional<std::uint64_t> seed)
      : random_(seed ? *seed : std::random_device()()) {}

  // Uniform, since it turns down the few numbers that would favour small results.
  std::uint64_t below(std::uint64_t bound) {
    std::uint64_t number = random_();
    while (number < (0 - bound) % bound) number = random_();
    return number % bound;
  }

  // Uniform over the boards that can reach the goal, or over those that cannot.
  npuzzle::Board shuffled(const npuzzle::Board& goal, bool solvable = true) {
    std::vector<npuzzle::Tile> tiles = goal.tiles();
    for (std::size_t left = tiles.size(); left > 1; --left) {
      std::swap(tiles[left - 1], tiles[below(left)]);
    }
    npuzzle::Board board(goal.shape(), tiles);
    if (npuzzle::is_solvable(board, goal) == solvable) return board;
    const int pair = board.blank() < 2 ? 2 : 0;
    std::swap(tiles[pair], tiles[pair + 1]);
    return {goal.shape(), tiles};
  }

  // Never takes a move straight back.
  npuzzle::Board walked(npuzzle::Board board, std::uint64_t moves) {
    for (std::uint64_t back = 4; moves > 0;) {
      const std::uint64_t choice = below(4);
      if (choice == back || !board.can_move(npuzzle::kMoves[choice])) continue;
      board.move(npuzzle::kMoves[choice]);
      back = static_cast<std::uint64_t>(npuzzle::opposite(npuzzle::kMoves[choice]));
      --moves;
    }
    return board;
  }

 private:
  std::mt19937_64 random_;
};

}  // namespace engine
