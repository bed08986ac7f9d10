// What a beam steers by. A guide has a heuristic's estimate() and after(), but need not be a bound.
#pragma once

#include "npuzzle/core/manhattan.hpp"
#include "npuzzle/ida/node.hpp"

namespace npuzzle::detail {

// Squares make the farthest tiles go first, so that none is left behind to be fetched alone.
struct SquaredDistance : TileCosts {
  explicit SquaredDistance(const Board& goal) : TileCosts(goal, cost, false) {}

 private:
  static int cost(int rows, int cols) { return rows + cols + rows * rows + cols * cols; }
};

// The sum tells states apart better than the larger of the two.
class SumOfViews {
 public:
  explicit SumOfViews(const Views& views) : views_(views) {}

  template <class State>
  int estimate(const State& state) const {
    return views_[0].estimate(state) + views_[1].estimate(state);
  }

  template <class State>
  int after(int estimate, const State& state, Slide slide) const {
    return views_[1].after(views_[0].after(estimate, state, slide), state, slide);
  }

 private:
  const Views& views_;
};

}  // namespace npuzzle::detail
