// What the solver has to say about a game, on a screen and line by line alike.
#pragma once

#include <string>
#include <vector>

#include "npuzzle/solver/coach.hpp"
#include "play/game.hpp"

namespace play {

constexpr const char* kTooEarlyToReview = "A game is reviewed once it is solved.";

// A text, the position that it speaks of, and the tiles that it points at.
struct Remark {
  std::string text;
  Board board;
  npuzzle::Tile better = npuzzle::kBlank;
  npuzzle::Tile wrong = npuzzle::kBlank;
};

// The way on from the game's position: the shortest if that takes under a second.
npuzzle::Result plan_for(const Game& game, npuzzle::Coach& coach,
                         const npuzzle::Observer& observer = {});

// For a game that is won: a summary, each place where moves were lost, and a shorter way.
std::vector<Remark> review_of(const Game& game, const npuzzle::Options& options,
                              const npuzzle::Observer& observer = {});

// As in "5 left".
std::string describe_move(Board board, Move move);

// As in "12 moves (shortest)".
std::string describe_plan(const npuzzle::Result& plan);

// The plan starts from this board, and is not empty.
Remark hint(const Board& board, const npuzzle::Result& plan);

// `offer` of a review follows, unless the game is known to have lost no move.
std::string congratulation(const Game& game, const char* offer);

}  // namespace play
