// What the game says, on a screen and line by line alike.
#pragma once

#include <optional>
#include <string>

#include "play/game.hpp"

namespace play {

// As in "slide 5 left".
std::string describe_move(const Board& board, Move move);

// As in "12 moves (shortest)".
std::string describe_plan(const Plan& plan);

// The game has a plan, and is not yet won.
std::string hint(const Game& game);

std::string congratulation(const Game& game, const std::optional<Plan>& par);

}  // namespace play
