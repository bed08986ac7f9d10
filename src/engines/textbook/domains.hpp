// The metrics as domains, each a change to the usual puzzle.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "npuzzle/core/sliding_puzzle.hpp"

namespace npuzzle::detail {

// Steps of the blank in one direction.
struct Stroke {
  Stroke(Move way = Move::Down, int count = 1)
      : move(way), steps(static_cast<std::uint8_t>(count)) {}
  bool operator==(const Stroke&) const = default;

  Move move;
  std::uint8_t steps;
};

// Metric::Multi. A slide does the work of at most a side's length less one in single moves, so an
// estimate of those may be divided by that.
template <class Usual>
class MultiTile {
 public:
  using State = typename Usual::State;

  explicit MultiTile(const Usual& usual, const MoveOrder& order)
      : usual_(usual), strokes_(usual.goal().shape().cells()) {
    const Shape shape = usual.goal().shape();
    longest_ = std::max(shape.rows, shape.cols) - 1;
    for (int blank = 0; blank < shape.cells(); ++blank) {
      for (const Move move : order) {
        for (int cell = blank, steps = 1; (cell = neighbour(shape, cell, move)) != kNoCell;) {
          strokes_[blank].emplace_back(move, steps++);
        }
      }
    }
  }

  const std::vector<Stroke>& moves(const State& state) const { return strokes_[state.blank]; }
  static int cost(const State& /*state*/, Stroke /*stroke*/) { return 1; }
  // Two slides along one line are one slide, or none.
  static bool undoes(Stroke next, Stroke last) {
    return next.move == last.move || next.move == opposite(last.move);
  }

  State successor(State state, Stroke stroke) const {
    for (int step = 0; step < stroke.steps; ++step) state = usual_.successor(state, stroke.move);
    return state;
  }

  bool is_goal(const State& state) const { return usual_.is_goal(state); }
  int h(const State& state) const { return (usual_.h(state) + longest_ - 1) / longest_; }
  bool admissible() const { return usual_.admissible(); }

 private:
  const Usual& usual_;
  std::vector<std::vector<Stroke>> strokes_;  // By the blank's cell.
  int longest_;
};

// Metric::Cost. Its heuristics weigh each tile by its number.
template <class Usual>
struct CostByTile : Usual {
  explicit CostByTile(const Usual& usual) : Usual(usual) {}

  int cost(const typename Usual::State& state, Move move) const {
    if (Usual::cost(state, move) == kIllegal) return kIllegal;
    return static_cast<int>(this->goal().number(this->slide(state, move).tile));
  }
};

}  // namespace npuzzle::detail
