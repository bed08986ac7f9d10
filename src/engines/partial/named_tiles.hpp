// A partial goal as a domain. A state says only where the blank and the goal's tiles are, since the
// other tiles are alike.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/partial/pattern_table.hpp"
#include "engines/textbook/strokes.hpp"
#include "npuzzle/core/states.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace npuzzle::detail::partial {

// The pieces are the blank, and then the goal's tiles.
template <int Capacity>
class NamedTiles : public Strokes {
 public:
  using State = ByteState<Capacity>;  // The cell of each piece.

  NamedTiles(const Problem& problem, std::span<const PatternTable> tables)
      : Strokes(problem.goal.shape(), problem.metric),
        goal_(problem.goal),
        cells_(goal_.shape().cells()),
        homes_(homes_of(goal_)),
        neighbours_(goal_.shape()),
        tables_(tables),
        terms_(pieces_ * cells_) {
    const std::vector<int> start = problem.start.cells();
    for (int piece = 0; piece < pieces_; ++piece) {
      const int home = piece == 0 ? kNoCell : homes_[piece - 1];
      start_.put(piece, start[piece == 0 ? kBlank : goal_[home]]);
      for (int cell = 0; cell < cells_; ++cell) {
        Sums& term = terms_[piece * cells_ + cell];
        for (std::size_t i = 0; i < tables.size(); ++i) term[i] = cell * tables[i].weight(home);
        term.back() = piece == 0 ? 0 : goal_.shape().distance(cell, home);
      }
    }
  }

  const State& start() const { return start_; }
  const std::vector<Stroke>& moves(const State& state) const { return from(state[0]); }
  static int cost(const State& /*state*/, Stroke /*stroke*/) { return 1; }

  State successor(State state, Stroke stroke) const {
    for (int step = 0; step < stroke.steps; ++step) {
      const Tile left = state[0];
      state.put(0, neighbours_(left, stroke.move));
      for (int piece = 1; piece < pieces_; ++piece) {
        if (state[piece] == state[0]) state.put(piece, left);
      }
    }
    return state;
  }

  bool is_goal(const State& state) const {
    return sums_of(state).back() == 0 && goal_[state[0]] == goal_.kind(kBlank);
  }

  static bool admissible() { return true; }

  int h(const State& state) const {
    const Sums sums = sums_of(state);
    int most = fewest_for(static_cast<int>(sums.back()));
    for (std::size_t i = 0; i < tables_.size(); ++i) {
      most = std::max(most, tables_[i].distance(sums[i]));
    }
    return most;
  }

 private:
  // The number of an entry in each table, and last the Manhattan distance. They fill a vector.
  using Sums = std::array<std::uint32_t, 8>;
  static_assert(kMaxGroups < Sums().size());

  Sums sums_of(const State& state) const {
    Sums sums = {};
    for (int piece = 0; piece < pieces_; ++piece) {
      const Sums& term = terms_[piece * cells_ + state[piece]];
      for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += term[i];
    }
    return sums;
  }

  const Goal& goal_;
  int cells_;
  Group homes_;
  int pieces_ = static_cast<int>(homes_.size()) + 1;
  Neighbours neighbours_;
  std::span<const PatternTable> tables_;
  std::vector<Sums> terms_;  // By piece, and then by cell.
  State start_;
};

}  // namespace npuzzle::detail::partial
