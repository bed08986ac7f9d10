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
// nearest cell that wants its kind. The blank costs nothing: it rides along with the tiles, so
// counting it would overestimate. Nor does a free tile. O(cells^2) for a whole goal.
template <class Cost>
std::vector<Cost> costs_to_go_home(const Goal& goal, Cost (*cost)(int, int)) {
  const Shape shape = goal.shape();
  if (!shape.searchable()) throw std::invalid_argument("too many cells to search");
  std::vector<Cost> costs(shape.cells() * shape.cells());
  for (int tile = 1; tile < shape.cells(); ++tile) {
    bool is_first = true;
    for (int home = 0; home < shape.cells(); ++home) {
      if (goal[home] != goal.kind(tile) || goal[home] == kAnyTile) continue;
      for (int cell = 0; cell < shape.cells(); ++cell) {
        const Cost way = cost(std::abs(shape.row(cell) - shape.row(home)),
                              std::abs(shape.col(cell) - shape.col(home)));
        Cost& least = costs[tile * shape.cells() + cell];
        if (is_first || way < least) least = way;
      }
      is_first = false;
    }
  }
  return costs;
}

// The sum of those costs.
class TileCosts {
 public:
  TileCosts(const Goal& goal, int (*cost)(int, int), bool admissible)
      : cells_(goal.shape().cells()),
        admissible_(admissible),
        costs_(costs_to_go_home(goal, cost)) {}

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
  explicit Manhattan(const Goal& goal) : TileCosts(goal, cost, true) {}

 private:
  static int cost(int rows, int cols) { return rows + cols; }
};

}  // namespace npuzzle
