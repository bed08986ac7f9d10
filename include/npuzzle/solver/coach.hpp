// Hints for a player. Programs include npuzzle/solver.hpp.
//
// Where no shortest solution can be had in time, a fresh search for each hint may contradict the
// one before it, and lead the player back and forth for ever. So a coach keeps to its route.
#pragma once

#include <mutex>
#include <optional>

#include "npuzzle/solver/front_door.hpp"

namespace npuzzle {

// Keep one for each player. Any number of threads may call it at once.
class Coach {
 public:
  static constexpr int kMaxCells = 2500;

  // A proof gets options.time_limit, or else a second; then a short solution has to do.
  explicit Coach(const Options& options = {}) : solver_(options) {}

  // The way from the board to the goal. On the route of the latest plan it is the rest of that
  // route, at once. Status::Limit means that the observer or a limit stopped the search.
  Result plan(const Board& board, const Board& goal, const Observer& observer = {});

  // The first move of plan(); none at the goal, or if there is no plan. Each hint that the player
  // follows shortens the plan, so they end at the goal and pass no board twice.
  std::optional<Move> hint(const Board& board, const Board& goal, const Observer& observer = {});

 private:
  struct Route {
    Board start;
    Board goal;
    Result result;
  };

  std::optional<Result> rest_of_route(const Board& board, const Board& goal);

  Solver solver_;
  std::mutex mutex_;
  std::optional<Route> route_;
};

}  // namespace npuzzle
