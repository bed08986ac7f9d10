// Hints for a player. Programs include npuzzle/solver.hpp.
//
// Where no shortest solution can be had in time, a fresh search for each hint may contradict the
// one before it, and lead the player back and forth for ever. So a coach keeps to its route.
#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <utility>

#include "npuzzle/solver/front_door.hpp"

namespace npuzzle {

// Keep one for each player. Any number of threads may call it at once.
class Coach {
 public:
  static constexpr int kMaxCells = 2500;

  // A proof gets options.time_limit, or else a second; then a short solution has to do.
  explicit Coach(const Options& options = {})
      : optimal_(for_proof(options)), fast_(for_speed(options)) {}

  // The way from the board to the goal. On the route of the latest plan it is the rest of that
  // route, at once. Status::Limit means that the observer or a limit stopped the search.
  Result plan(const Board& board, const Board& goal, const Observer& observer = {}) {
    if (board.shape().cells() > kMaxCells) {
      throw std::invalid_argument("hints are for boards of up to 2500 cells");
    }
    if (std::optional<Result> rest = rest_of_route(board, goal)) return *rest;
    Result result;
    if (board.shape().searchable()) result = optimal_.solve(board, goal, observer);
    if (result.status == Status::Limit && result.stop != Stop::Caller) {
      result = fast_.solve(board, goal, observer);
    }
    if (!result.solved()) return result;
    const std::lock_guard lock(mutex_);
    route_ = {board, goal, result};
    return result;
  }

  // The first move of plan(); none at the goal, or if there is no plan. Each hint that the player
  // follows shortens the plan, so they end at the goal and pass no board twice.
  std::optional<Move> hint(const Board& board, const Board& goal, const Observer& observer = {}) {
    const Path path = plan(board, goal, observer).path;
    return path.empty() ? std::nullopt : std::optional(path.front());
  }

 private:
  struct Route {
    Board start;
    Board goal;
    Result result;
  };

  static Options for_proof(Options options) {
    options.time_limit = options.time_limit.value_or(1);
    options.want_path = true;
    return options;
  }

  // Without the cache, so that the tables are not loaded a second time.
  static Options for_speed(const Options& given) {
    Options options;
    options.fast = true;
    options.memory_limit_mb = given.memory_limit_mb;
    options.max_moves = given.max_moves;
    options.threads = given.threads;
    return options;
  }

  // From the route's last visit to the board, which skips any loop in it.
  std::optional<Result> rest_of_route(const Board& board, const Board& goal) {
    const std::lock_guard lock(mutex_);
    if (!route_ || route_->goal != goal) return {};
    Result rest = route_->result;
    std::optional<std::size_t> made;
    Board position = route_->start;
    for (std::size_t step = 0;; position.move(rest.path[step++])) {
      if (position.blank() == board.blank() && position == board) made = step;
      if (step == rest.path.size()) break;
    }
    if (!made) return {};
    rest.path.erase(rest.path.begin(), rest.path.begin() + static_cast<std::ptrdiff_t>(*made));
    rest.length = rest.path.size();
    rest.lower_bound = rest.lower_bound > *made ? rest.lower_bound - *made : 0;
    if (rest.length == rest.lower_bound) rest.status = Status::Optimal;
    return rest;
  }

  Solver optimal_;
  Solver fast_;
  std::mutex mutex_;
  std::optional<Route> route_;
};

}  // namespace npuzzle
