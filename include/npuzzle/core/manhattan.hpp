// Manhattan distance: the rows and columns between each tile and its home, summed.
//
// A heuristic is a class with three members:
//   admissible()                   whether it never overestimates
//   estimate(state)                the moves that remain, from scratch
//   after(estimate, state, slide)  the same once `slide` is applied to `state`, incrementally
#pragma once

#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace npuzzle {
namespace detail {

// A sum over the tiles of cost(rows from home, columns from home). The blank costs nothing: it
// rides along with the tiles, so counting it would overestimate. O(cells^2) to build.
class TileCosts {
 public:
  TileCosts(const Board& goal, int (*cost)(int, int), bool admissible)
      : cells_(goal.shape().cells()), admissible_(admissible) {
    if (!goal.shape().searchable()) throw std::invalid_argument("too many cells to search");
    const Shape shape = goal.shape();
    costs_.resize(cells_ * cells_);
    for (int home = 0; home < cells_; ++home) {
      if (home == goal.blank()) continue;
      for (int cell = 0; cell < cells_; ++cell) {
        costs_[goal[home] * cells_ + cell] =
            static_cast<std::uint16_t>(cost(std::abs(shape.row(cell) - shape.row(home)),
                                            std::abs(shape.col(cell) - shape.col(home))));
      }
    }
  }

  bool admissible() const { return admissible_; }

  template <class State>
  int estimate(const State& state) const {
    int sum = 0;
    for (int cell = 0; cell < cells_; ++cell) sum += cost_at(state[cell], cell);
    return sum;
  }

  template <class State>
  int after(int estimate, const State& /*state*/, Slide slide) const {
    return estimate - cost_at(slide.tile, slide.from) + cost_at(slide.tile, slide.to);
  }

 private:
  int cost_at(Tile tile, int cell) const { return costs_[tile * cells_ + cell]; }

  int cells_;
  bool admissible_;
  std::vector<std::uint16_t> costs_;
};

}  // namespace detail

struct Manhattan : detail::TileCosts {
  explicit Manhattan(const Board& goal) : TileCosts(goal, cost, true) {}

 private:
  static int cost(int rows, int cols) { return rows + cols; }
};

}  // namespace npuzzle
