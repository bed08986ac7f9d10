// What the command line gives to either way of playing.
#pragma once

#include "play/adviser.hpp"
#include "play/dealer.hpp"
#include "play/game.hpp"

namespace play {

struct Setup {
  Game game;
  Dealer& dealer;
  Adviser& adviser;
  bool dealt = true;  // False for a board that the player brought.
  bool arrows_move_blank = false;
};

}  // namespace play
