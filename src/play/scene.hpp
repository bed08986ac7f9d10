// All that the screen shows at one moment.
#pragma once

#include <optional>
#include <string>

#include "play/game.hpp"

namespace play {

struct Scene {
  const Game& game;
  std::string difficulty;
  std::string par;
  int seconds = 0;
  std::string message;
  bool numbers = true;
  bool shows_goal = false;
  npuzzle::Tile marked = npuzzle::kBlank;  // The tile that a hint names.
  std::optional<npuzzle::Slide> slide;     // The latest, while it is still under way.
  double slide_done = 1;
};

}  // namespace play
