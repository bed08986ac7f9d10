// Deals new games at the difficulty that the player has chosen.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "npuzzle/game/shuffler.hpp"
#include "play/game.hpp"

namespace play {

constexpr int kMaxPlaySide = 16;

class Dealer {
 public:
  enum class Level : std::uint8_t { Easy, Medium, Hard, Random };
  using GoalFor = std::function<Board(npuzzle::Shape)>;

  // `scramble` is a number of random moves, or 0 for any board at all.
  Dealer(Board goal, GoalFor goal_for, std::optional<std::uint64_t> scramble,
         std::optional<std::uint64_t> seed)
      : goal_(std::move(goal)),
        goal_for_(std::move(goal_for)),
        scramble_(scramble),
        shuffler_(seed) {}

  Game deal() { return {shuffler_.scrambled(goal_, moves()), goal_}; }

  void set_level(Level level) {
    level_ = level;
    scramble_.reset();
  }

  void resize(npuzzle::Shape shape) {
    const auto side = [](int wanted) {
      return std::clamp(wanted, npuzzle::kMinSide, kMaxPlaySide);
    };
    goal_ = goal_for_({side(shape.rows), side(shape.cols)});
  }

  std::string describe() const {
    return moves() == 0 ? "fully shuffled" : "scramble " + std::to_string(moves());
  }

 private:
  std::uint64_t moves() const {
    const std::uint64_t cells = goal_.shape().cells();
    if (scramble_) return *scramble_;
    return level_ == Level::Easy     ? cells
           : level_ == Level::Medium ? 2 * cells
           : level_ == Level::Hard   ? 5 * cells
                                     : 0;
  }

  Board goal_;
  GoalFor goal_for_;
  std::optional<std::uint64_t> scramble_;
  Level level_ = Level::Medium;
  npuzzle::Shuffler shuffler_;
};

}  // namespace play
