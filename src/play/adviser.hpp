// The solver's part in the game: par, hints, solutions and reviews.
#pragma once

#include <string>
#include <vector>

#include "npuzzle/solver/coach.hpp"
#include "play/game.hpp"

namespace play {

// One point of a review, and the position that it speaks of.
struct Remark {
  std::string text;
  Board board;
  npuzzle::Tile wrong = npuzzle::kBlank;
  npuzzle::Tile better = npuzzle::kBlank;
};

class Adviser {
 public:
  explicit Adviser(const npuzzle::Options& options) : options_(options), coach_(options) {}

  // The way on from the game's position: the shortest if that takes under a second.
  npuzzle::Result plan(const Game& game, const npuzzle::Observer& observer = {});

  // For a game that is won: a summary, each place where moves were lost, and a shorter way.
  std::vector<Remark> review(const Game& game, const npuzzle::Observer& observer = {}) const;

 private:
  npuzzle::Options options_;
  npuzzle::Coach coach_;
};

}  // namespace play
