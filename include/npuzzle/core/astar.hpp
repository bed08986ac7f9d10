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

// Most states that are ever expanded are children that rank no worse than their parent. Those come
// in the order of their turn, so a stack can hold them, and only the others need the heap.
class OpenList {
 public:
  bool empty() const { return heap_.empty() && stack_.empty(); }
  std::size_t size() const { return heap_.size() + stack_.size(); }

  void push(const OpenState& state) {
    if (state.key < latest_key_ && (stack_.empty() || !(state < stack_.back()))) {
      stack_.push_back(state);
    } else {
      heap_.push(state);
    }
  }

  OpenState pop() {
    const bool from_heap = stack_.empty() || (!heap_.empty() && stack_.back() < heap_.top());
    const OpenState best = from_heap ? heap_.top() : stack_.back();
    from_heap ? heap_.pop() : stack_.pop_back();
    latest_key_ = best.key;
    return best;
  }

 private:
  std::priority_queue<OpenState> heap_;
  std::vector<OpenState> stack_;
  std::uint64_t latest_key_ = 0;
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

  Result result;
  detail::OpenList open;
  detail::StateSet<State> closed([&] { return detail::may_go_on(limits, result); });
  std::vector<detail::Arrival> arrivals;  // One for each closed state.
  const auto enqueue = [&](std::uint32_t parent, int blank, Move move, int cost, int estimate) {
    open.push(
        {rank(cost, estimate), cost, {parent, std::uint8_t(blank), move, std::uint16_t(estimate)}});
  };

  State state(start);
  enqueue(0, start.blank(), Move::Down, 0, heuristic.estimate(state));
  while (!open.empty()) {
    const detail::OpenState best = open.pop();
    const int cost = best.cost();
    const detail::Arrival here = best.arrival;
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
