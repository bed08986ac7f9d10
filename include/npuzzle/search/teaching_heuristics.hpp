// Heuristics to compare Manhattan distance with: weaker ones, and some that overestimate.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "npuzzle/core/manhattan.hpp"

namespace npuzzle {
namespace detail {

inline int nothing(int /*rows*/, int /*cols*/) { return 0; }
inline int one_if_away(int rows, int cols) { return rows + cols > 0 ? 1 : 0; }
inline int with_penalty(int rows, int cols) {
  return rows + cols + (rows + cols > 1 ? std::max(rows, cols) : 0);
}

// Counts the blank as a tile. One move can then lower the sum by two, so it overestimates.
struct WithBlank : TileCosts {
  WithBlank(const Goal& goal, int (*cost)(int, int)) : TileCosts(goal, cost, false, kBlank) {}

  template <class State>
  int after(int estimate, const State& state, Slide slide) const {
    const Slide of_blank = {kBlank, slide.to, slide.from};
    return TileCosts::after(TileCosts::after(estimate, state, slide), state, of_blank);
  }
};

}  // namespace detail

// Always 0, which makes astar() a uniform-cost search and idastar() plain iterative deepening.
struct NoEstimate : detail::TileCosts {
  explicit NoEstimate(const Goal& goal) : TileCosts(goal, detail::nothing, true) {}
};

// The tiles that are not at home.
struct Misplaced : detail::TileCosts {
  explicit Misplaced(const Goal& goal) : TileCosts(goal, detail::one_if_away, true) {}
};

// The straight lines from the tiles to their homes, summed and then rounded up.
class Euclidean {
 public:
  explicit Euclidean(const Goal& goal)
      : cells_(goal.shape().cells()), lines_(detail::costs_to_go_home(goal, line)) {}

  static bool admissible() { return true; }

  template <class State>
  int estimate(const State& state) const {
    double sum = 0;
    for (int cell = 0; cell < cells_; ++cell) sum += lines_[state[cell] * cells_ + cell];
    return static_cast<int>(std::ceil(sum));  // A whole sum has only whole terms, which are exact.
  }

  template <class State>
  int after(int /*estimate*/, State state, Slide slide) const {
    state.apply(slide);
    return estimate(state);
  }

  // For moves that cost the number on their tile.
  void weigh_by_numbers(const Goal& goal) {
    for (int at = 0; at < cells_ * cells_; ++at) lines_[at] *= goal.number(at / cells_);
  }

 private:
  static double line(int rows, int cols) { return std::sqrt(rows * rows + cols * cols); }

  int cells_;
  std::vector<double> lines_;
};

// Manhattan distance, plus the longer leg for each tile more than a step from home. Not admissible.
struct ManhattanPenalty : detail::TileCosts {
  explicit ManhattanPenalty(const Goal& goal) : TileCosts(goal, detail::with_penalty, false) {}
};

// The common slip of counting the blank. Not admissible.
struct MisplacedWithBlank : detail::WithBlank {
  explicit MisplacedWithBlank(const Goal& goal) : WithBlank(goal, detail::one_if_away) {}
};
struct ManhattanWithBlank : detail::WithBlank {
  explicit ManhattanWithBlank(const Goal& goal) : WithBlank(goal, detail::steps) {}
};

}  // namespace npuzzle
