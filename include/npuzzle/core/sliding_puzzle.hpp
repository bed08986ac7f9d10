// The usual puzzle as a domain: a move slides one tile and costs 1.
#pragma once

#include <cstdint>
#include <utility>

#include "npuzzle/core/domain.hpp"
#include "npuzzle/core/goal.hpp"

namespace npuzzle {
namespace detail {

// Tiles is PackedState or a ByteState. The heuristic must outlive the puzzle.
template <class Tiles, class Heuristic>
class SlidingPuzzle {
 public:
  struct State {
    State(const Board& board) : tiles(board), blank(board.blank()) {}
    std::uint64_t hash() const { return tiles.hash(); }
    bool operator==(const State& other) const {
      return blank == other.blank && tiles == other.tiles;
    }

    Tiles tiles;
    int blank;
  };

  SlidingPuzzle(Goal goal, const Heuristic& heuristic, const MoveOrder& order = kUsualOrder)
      : goal_(std::move(goal)), order_(order), neighbours_(goal_.shape()), heuristic_(heuristic) {}

  const Goal& goal() const { return goal_; }
  const MoveOrder& moves(const State& /*state*/) const { return order_; }

  int cost(const State& state, Move move) const {
    return neighbours_(state.blank, move) == kNoCell ? kIllegal : 1;
  }

  Slide slide(const State& state, Move move) const {
    const int from = neighbours_(state.blank, move);
    return {state.tiles[from], from, state.blank};
  }

  State successor(State state, Move move) const {
    const Slide made = slide(state, move);
    state.tiles.apply(made);
    state.blank = made.from;
    return state;
  }

  bool is_goal(const State& state) const {
    return goal_[state.blank] == goal_.kind(kBlank) && goal_.matches(state.tiles);
  }

  bool admissible() const { return heuristic_.admissible(); }
  int h(const State& state) const { return heuristic_.estimate(state.tiles); }
  int h_after(int h, const State& state, Move move) const {
    return heuristic_.after(h, state.tiles, slide(state, move));
  }

 private:
  Goal goal_;
  MoveOrder order_;
  Neighbours neighbours_;
  const Heuristic& heuristic_;
};

template <class Tiles, class Heuristic>
SlidingPuzzle<Tiles, Heuristic> sliding_puzzle(const Goal& goal, const Heuristic& heuristic) {
  return {goal, heuristic};
}

}  // namespace detail
}  // namespace npuzzle
