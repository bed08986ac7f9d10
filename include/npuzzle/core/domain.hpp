// A domain is the puzzle as a search sees it. astar(), idastar() and bfs() take any class with:
//
//   State                   copyable, with ==, and hash() whose high bits are well mixed
//   cost(state, move)       what the move costs, at least 0; or kIllegal
//   successor(state, move)  the state after a legal move
//   is_goal(state)
//   h(state)                an estimate of the cost that remains, from 0 to 65,535
//   admissible()            whether h never overestimates; only then is a result Optimal
//   h_after(h, state, move) optional: h of the successor, worked out from h of the state
//
// A move's opposite must undo it, so the searches never try that. g is the cost of a path so far.
#pragma once

#include "npuzzle/core/moves.hpp"

namespace npuzzle {

constexpr int kIllegal = -1;

namespace detail {

// Callers pass 0 last, which prefers this overload where the domain allows it.
template <class Domain, class State>
auto h_after(const Domain& domain, int h, const State& state, Move move, int /*preferred*/)
    -> decltype(domain.h_after(h, state, move)) {
  return domain.h_after(h, state, move);
}

template <class Domain, class State>
int h_after(const Domain& domain, int /*h*/, const State& state, Move move, double /*otherwise*/) {
  return domain.h(domain.successor(state, move));
}

// The f that makes A* and IDA* optimal. search/ranks.hpp has others.
struct GPlusH {
  static bool exact() { return true; }
  int operator()(int g, int h) const { return g + h; }
};

}  // namespace detail
}  // namespace npuzzle
