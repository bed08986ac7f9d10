// Manhattan distance: the rows and columns between each tile and its home, summed.
//
// A heuristic is a class with three members:
//   admissible()                   whether it never overestimates
//   estimate(state)                the moves that remain, from scratch
//   after(estimate, state, slide)  the same once `slide` is applied to `state`, incrementally
#pragma once

#include <cstdlib>
#include <stdexcept>
#include <vector>

#include "npuzzle/core/goal.hpp"

namespace npuzzle {
namespace detail {

// By tile and then by cell, cost(rows from home, columns from home), where a tile's home is the
// nearest cell that wants its kind. A free tile costs nothing, and nor do those before `first`.
// O(cells^2) for a whole goal.
template <class Cost>
std::vector<Cost> costs_to_go_home(const Goal& goal, Cost (*cost)(int, int), int first = 1) {
  const Shape shape = goal.shape();
  if (!shape.searchable()) throw std::invalid_argument("too many cells to search");
  std::vector<Cost> costs(shape.cells() * shape.cells());
  for (int tile = first; tile < shape.cells(); ++tile) {
    bool has_home = false;
    for (int home = 0; home < shape.cells(); ++home) {
      if (goal[home] != goal.kind(tile) || goal[home] == kAnyTile) continue;
      for (int cell = 0; cell < shape.cells(); ++cell) {
        const Cost way = cost(std::abs(shape.row(cell) - shape.row(home)),
                              std::abs(shape.col(cell) - shape.col(home)));
        Cost& least = costs[tile * shape.cells() + cell];
        if (!has_home || way < least) least = way;
      }
      has_home = true;
    }
  }
  return costs;
}

inline int steps(int rows, int cols) { return rows + cols; }

// The sum of those costs. The blank rides along with the tiles, so counting it would overestimate.
class TileCosts {
 public:
  TileCosts(const Goal& goal, int (*cost)(int, int), bool admissible, int first = 1)
      : cells_(goal.shape().cells()),
        admissible_(admissible),
        costs_(costs_to_go_home(goal, cost, first)) {}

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

  // For moves that cost the number on their tile.
  void weigh_by_numbers(const Goal& goal) {
    for (int at = 0; at < cells_ * cells_; ++at) {
      costs_[at] *= static_cast<int>(goal.number(at / cells_));
    }
  }

  int cost_at(Tile tile, int cell) const { return costs_[tile * cells_ + cell]; }

 private:
  int cells_;
  bool admissible_;
  std::vector<int> costs_;
};

}  // namespace detail

struct Manhattan : detail::TileCosts {
  explicit Manhattan(const Goal& goal) : TileCosts(goal, detail::steps, true) {}
};

}  // namespace npuzzle
