// Any problem as a domain: the usual puzzle, with the moves and the costs of its metric.
#pragma once

#include <map>

#include "engines/textbook/any_heuristic.hpp"
#include "engines/textbook/strokes.hpp"
#include "npuzzle/core/sliding_puzzle.hpp"

namespace npuzzle::detail {

template <class Tiles>
class Puzzle : public Strokes {
 public:
  using State = typename SlidingPuzzle<Tiles, AnyHeuristic>::State;

  Puzzle(const Job& job, const AnyHeuristic& heuristic)
      : Strokes(job.shape(), job.problem.metric, job.options.order.value_or(kUsualOrder)),
        problem_(job.problem),
        usual_(problem_.goal, heuristic) {}

  // Boards that differ only in tiles which the problem cannot tell apart are one state.
  State start() const {
    const Goal& goal = problem_.goal;
    State state(problem_.start);
    std::map<Tile, Tile> first_alike;
    for (int cell = 0; cell < goal.shape().cells() && !goal.is_whole(); ++cell) {
      const Tile tile = state.tiles[cell];
      const Tile look = problem_.metric == Metric::Cost ? goal.number(tile) : goal.kind(tile);
      if (tile != kBlank) state.tiles.put(cell, first_alike.emplace(look, tile).first->second);
    }
    return state;
  }

  const std::vector<Stroke>& moves(const State& state) const { return from(state.blank); }

  int cost(const State& state, Stroke stroke) const {
    if (problem_.metric != Metric::Cost) return 1;
    return static_cast<int>(problem_.goal.number(usual_.slide(state, stroke.move).tile));
  }

  State successor(const State& state, Stroke stroke) const {
    State next = usual_.successor(state, stroke.move);
    for (int step = 1; step < stroke.steps; ++step) next = usual_.successor(next, stroke.move);
    return next;
  }

  bool is_goal(const State& state) const { return usual_.is_goal(state); }
  bool admissible() const { return usual_.admissible(); }
  int h(const State& state) const { return fewest_for(usual_.h(state)); }
  int h_after(int estimate, const State& state, Stroke stroke) const {
    return are_single() ? usual_.h_after(estimate, state, stroke.move)
                        : h(successor(state, stroke));
  }

 private:
  const Problem& problem_;
  SlidingPuzzle<Tiles, AnyHeuristic> usual_;
};

}  // namespace npuzzle::detail
