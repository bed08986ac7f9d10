// What the solver has to say about a game, on a screen and line by line alike.
#pragma once

#include <array>
#include <new>
#include <string>
#include <vector>

#include "npuzzle/review/review.hpp"
#include "npuzzle/solver/coach.hpp"
#include "play/game.hpp"
#include "wording.hpp"

namespace play {

constexpr const char* kTooEarlyToReview = "A game is reviewed once it is solved.";

// A text, the position that it speaks of, and the tiles that it points at.
struct Remark {
  std::string text;
  Board board;
  npuzzle::Tile better = npuzzle::kBlank;
  npuzzle::Tile wrong = npuzzle::kBlank;
};

inline npuzzle::Tile first_tile(Board board, const Path& moves) {
  return moves.empty() ? npuzzle::kBlank : board.move(moves.front());
}

// As in "5 left".
inline std::string describe_move(Board board, Move move) {
  constexpr std::array kTileWays = {"up", "right", "left", "down"};  // By the blank's move.
  return filled("{} {}", board.move(move), kTileWays[static_cast<int>(move)]);
}

// As in "12 moves (shortest)".
inline std::string describe_plan(const npuzzle::Result& plan) {
  const bool is_shortest = plan.status == npuzzle::Status::Optimal;
  return counted(plan.length, "move") +
         (is_shortest ? " (shortest)" : " (--fast, not proven shortest)");
}

// The way on from the game's position: the shortest if that takes under a second.
inline npuzzle::Result plan_for(const Game& game, npuzzle::Coach& coach,
                                const npuzzle::Observer& observer = {}) {
  npuzzle::Result plan = coach.plan(game.board(), game.goal(), observer);
  if (!plan.solved() && plan.stop != npuzzle::Stop::Caller) {
    throw std::bad_alloc();  // Nothing else stops --fast on a board of this size.
  }
  return plan;
}

// The plan starts from this board, and is not empty.
inline Remark hint(const Board& board, const npuzzle::Result& plan) {
  const std::string first = describe_move(board, plan.path.front());
  return {"Hint: slide " + first + ". To go: " + describe_plan(plan), board,
          first_tile(board, plan.path)};
}

inline std::string summary(const npuzzle::Review& review) {
  const std::string text = "Review: " + counted(review.length, "move");
  const std::string mistakes = counted(review.mistakes.size(), "mistake");
  if (review.proven()) {
    return filled("{}, {}; the shortest has {}.", text, mistakes, review.shortest);
  }
  return filled("{}; the shortest has {} to {}. Unproven up to move {}, with {}; {} after that.",
                text, review.lower_bound, review.shortest, review.unjudged,
                counted(review.shortcuts.size(), "shortcut"), mistakes);
}

// For a game that is won: a summary, each place where moves were lost, and a shorter way.
inline std::vector<Remark> review_of(const Game& game, const npuzzle::Options& options,
                                     const npuzzle::Observer& observer = {}) {
  npuzzle::Solver solver(options);
  const npuzzle::Review found =
      npuzzle::review(solver, game.start(), game.goal(), game.moves(), options, observer);
  std::vector<Remark> remarks = {{summary(found), game.start()}};
  Board board = game.start();
  std::size_t made = 0;
  const auto go_to_move = [&](std::size_t number) {
    while (made + 1 < number) board.move(game.moves()[made++]);
    return game.moves()[made];
  };
  // Shortcuts lie among the first moves, which have no verdict, and mistakes after those.
  for (const auto& [first, last, better] : found.shortcuts) {
    const Move played = go_to_move(first);
    const std::string text =
        filled("Moves {} to {} {}.", first, last,
               better.empty() ? "lead nowhere" : filled("can be done in {}", better.size()));
    remarks.push_back({text, board, first_tile(board, better), first_tile(board, {played})});
  }
  for (const npuzzle::Mistake& mistake : found.mistakes) {
    const Move played = go_to_move(mistake.number);
    const Path& better = mistake.better;
    const std::string text =
        filled("Move {}: you slid {}; better was {}.", mistake.number, describe_move(board, played),
               better.empty() ? "to stop" : describe_move(board, better.front()));
    remarks.push_back({text, board, first_tile(board, better), first_tile(board, {played})});
  }
  constexpr std::uint64_t kMostToList = 80;  // Enough for any 4x4 board.
  if (found.shortest < found.length && found.shortest <= kMostToList) {
    const std::string tiles = to_text(game.start(), found.path, npuzzle::Notation::Numbers);
    remarks.push_back({"A shorter solution slides " + tiles + ".", game.start()});
  }
  return remarks;
}

// `offer` of a review follows, unless the game is known to have lost no move.
inline std::string congratulation(const Game& game, const char* offer) {
  const std::size_t made = game.moves().size();
  const std::string solved =
      "Solved in " + counted(made, "move") + (game.helped ? ", with help" : "");
  const std::string end = made > (game.par ? game.par->lower_bound : 0) ? offer : "";
  if (!game.par) return solved + "!" + end;
  const std::uint64_t par = game.par->length;
  if (made > par) return filled("{}: {} over par.{}", solved, made - par, end);
  if (made < par) return solved + ": under par!" + end;
  const bool is_perfect = game.par->status == npuzzle::Status::Optimal && !game.helped;
  return solved + (is_perfect ? ": a perfect game!" : ": on par.") + end;
}

}  // namespace play
