// A plain function of the board as a heuristic. It is the quickest kind to write, and the slowest
// to run: each state becomes a Board again.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace npuzzle {
namespace detail {

class FunctionHeuristic {
 public:
  using Function = std::function<int(const Board&)>;

  FunctionHeuristic(const Board& goal, Function function, bool admissible)
      : shape_(goal.shape()), function_(std::move(function)), admissible_(admissible) {}

  bool admissible() const { return admissible_; }

  template <class State>
  int estimate(const State& state) const {
    std::vector<Tile> tiles(shape_.cells());
    for (int cell = 0; cell < shape_.cells(); ++cell) tiles[cell] = state[cell];
    return function_(Board(shape_, std::move(tiles)));
  }

  template <class State>
  int after(int /*estimate*/, State state, Slide slide) const {
    state.apply(slide);
    return estimate(state);
  }

 private:
  Shape shape_;
  Function function_;
  bool admissible_;
};

template <class Heuristic>
auto as_heuristic(const Heuristic& heuristic, const Board& /*goal*/)
    -> decltype(void(heuristic.admissible()), heuristic) {
  return heuristic;
}

inline FunctionHeuristic as_heuristic(FunctionHeuristic::Function function, const Board& goal) {
  return {goal, std::move(function), false};
}

}  // namespace detail

// Vouches that a function never overestimates. A bare function gives Solved, and this Optimal.
struct Admissible : detail::FunctionHeuristic {
  Admissible(const Board& goal, Function function)
      : FunctionHeuristic(goal, std::move(function), true) {}
};

}  // namespace npuzzle
