// All that the screen shows at one moment.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "play/game.hpp"

namespace play {

struct Scene {
  enum class Shows : std::uint8_t { Game, Goal, Review };

  const Game& game;
  Shows shows;
  const Board& board;  // The game's own, its goal, or a position of the review.
  std::string difficulty;
  std::string par;
  int seconds = 0;
  std::string message;
  bool numbers = true;
  npuzzle::Tile marked = npuzzle::kBlank;  // The tile that a hint or a review recommends.
  npuzzle::Tile wrong = npuzzle::kBlank;   // The tile that the player slid instead.
  std::optional<Turn> turn;                // The latest, while it is still under way.
  double turn_done = 1;
};

}  // namespace play
