// A*: always expand the state whose moves so far plus estimated moves to go are fewest.
// With an admissible heuristic, the first time a state leaves the queue is by a shortest path.
// Time and memory grow with the states expanded: a few thousand at most on 3x3.
#pragma once

#include <algorithm>
#include <cstdint>
#include <queue>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/core/packed_state.hpp"
#include "npuzzle/core/result.hpp"
#include "npuzzle/core/solvability.hpp"
#include "npuzzle/core/state_set.hpp"

namespace npuzzle {
namespace detail {

// How a state was reached. The start is state 0, and only its `blank` has a meaning.
struct Arrival {
  std::uint32_t parent;  // Its number in the closed set.
  std::uint8_t blank;    // Where `move` took the blank.
  Move move;
  std::uint16_t estimate;
};

inline Path path_to(std::uint32_t number, const std::vector<Arrival>& arrivals) {
  Path path;
  for (; number != 0; number = arrivals[number].parent) path.push_back(arrivals[number].move);
  std::reverse(path.begin(), path.end());
  return path;
}

// A state in the queue. One integer orders them: lowest rank first, and among equals the deepest,
// which has the least left to do.
struct OpenState {
  OpenState(int rank, int cost, Arrival how)
      : key(std::uint64_t(rank) << 32 | ~std::uint32_t(cost)), arrival(how) {}
  int cost() const { return static_cast<int>(~std::uint32_t(key)); }
  bool operator<(const OpenState& other) const { return key > other.key; }

  std::uint64_t key;
  Arrival arrival;
};

}  // namespace detail

// `heuristic` must have been made for `goal`. State is PackedState, or ByteState<> above 16 cells.
template <class State = PackedState, class Heuristic, class Rank = detail::CostPlusEstimate>
Result astar(const Board& start, const Board& goal, const Heuristic& heuristic,
             const Limits& limits = Limits(), Rank rank = Rank()) {
  if (!is_solvable(start, goal)) return detail::unsolvable();
  const bool exact = heuristic.admissible() && rank.exact();
  const detail::Neighbours neighbours(start.shape());
  const State target(goal);

  std::priority_queue<detail::OpenState> open;
  detail::StateSet<State> closed;
  std::vector<detail::Arrival> arrivals;  // One for each closed state.
  const auto enqueue = [&](std::uint32_t parent, int blank, Move move, int cost, int estimate) {
    open.emplace(rank(cost, estimate), cost,
                 detail::Arrival{parent, std::uint8_t(blank), move, std::uint16_t(estimate)});
  };

  Result result;
  State state(start);
  enqueue(0, start.blank(), Move::Down, 0, heuristic.estimate(state));
  while (!open.empty()) {
    const int cost = open.top().cost();
    const detail::Arrival here = open.top().arrival;
    open.pop();
    if (cost > 0) {
      state = closed[here.parent];
      state.apply({state[here.blank], here.blank, arrivals[here.parent].blank});
    }
    // Closing a state when it is generated, not here, would shut out a shorter way found later.
    if (!closed.insert(state)) continue;
    arrivals.push_back(here);
    const std::uint32_t number = closed.size() - 1;

    const std::uint64_t at_least = cost + (heuristic.admissible() ? here.estimate : 0);
    if (exact) result.lower_bound = at_least;
    if (at_least > limits.max_moves) {
      if (exact) break;
      continue;
    }
    if (state == target) {
      detail::record_solution(result, detail::path_to(number, arrivals), exact);
      break;
    }

    for (const Move move : kMoves) {
      const int from = neighbours(here.blank, move);
      if (from == kNoCell || (cost > 0 && move == opposite(here.move))) continue;
      const Slide slide = {state[from], from, here.blank};
      enqueue(number, from, move, cost + 1, heuristic.after(here.estimate, state, slide));
      ++result.counters.generated;
    }
    ++result.counters.expanded;
    result.counters.peak_states =
        std::max<std::uint64_t>(result.counters.peak_states, closed.size() + open.size());
    if (detail::must_stop(limits, result)) break;
  }
  return result;
}

}  // namespace npuzzle
