// The solver's part in the game: par, hints and solutions.
#pragma once

#include <atomic>
#include <future>
#include <optional>

#include "npuzzle/solver/front_door.hpp"
#include "play/game.hpp"

namespace play {

class Coach {
 public:
  explicit Coach(const npuzzle::Options& options);

  // A shortest plan if that takes under a second, otherwise a short one.
  Plan plan(const Board& board, const Board& goal, const npuzzle::Observer& observer = {});

 private:
  npuzzle::Solver optimal_;
  npuzzle::Solver fast_;
};

// A plan that is being made on another thread, so that the game goes on. Destroying it stops that.
class Thought {
 public:
  Thought(Coach& coach, const Game& game);
  Thought(const Thought&) = delete;
  Thought& operator=(const Thought&) = delete;
  ~Thought() { wanted_ = false; }

  // Gives the plan once, when it is ready.
  std::optional<Plan> take(int wait_milliseconds);

 private:
  std::atomic<bool> wanted_ = true;
  std::future<Plan> plan_;
};

}  // namespace play
