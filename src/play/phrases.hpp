// What the game says, on a screen and line by line alike.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "npuzzle/core/result.hpp"
#include "npuzzle/review/findings.hpp"
#include "play/game.hpp"

namespace play {

constexpr const char* kTooEarlyToReview = "A game is reviewed once it is solved.";

// As in "5 left".
std::string describe_move(const Board& board, Move move);

// As in "12 moves (shortest)".
std::string describe_plan(const npuzzle::Result& plan);

// The plan starts from this board, and is not empty.
std::string hint(const Board& board, const npuzzle::Result& plan);

std::string congratulation(const Game& game, const std::optional<npuzzle::Result>& par);

// False for a game that is known to have lost no move.
bool is_worth_reviewing(const Game& game, const std::optional<npuzzle::Result>& par);

std::string describe_review(const npuzzle::Review& review);
std::string describe_mistake(const Board& before, std::size_t number, Move played,
                             const npuzzle::Path& better);
std::string describe_shortcut(std::size_t first, std::size_t last, const npuzzle::Path& better);
std::string describe_shorter(const Board& start, const npuzzle::Path& solution);

}  // namespace play
