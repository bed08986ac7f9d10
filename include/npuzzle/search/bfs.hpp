// Breadth-first search: every state one move away, then two, and so on. It needs no heuristic, and
// keeps every state that it sees.
#pragma once

#include <cstdint>

#include "npuzzle/core/astar.hpp"

namespace npuzzle {

// The fewest moves in any domain (see core/domain.hpp), whatever they cost. It never asks for h.
template <class Domain>
ResultOf<Domain> bfs(const Domain& domain, const typename Domain::State& start,
                     const Limits& limits = Limits()) {
  using State = typename Domain::State;
  using M = MoveOf<Domain>;
  ResultOf<Domain> result;
  // In the order of arrival, so it is the queue too.
  detail::ClosedList<State, M> seen(limits, result);
  seen.add(start, {0, 0, M()}, false);
  if (domain.is_goal(start)) detail::record_solution(result, seen.path_to(0), 0, true);

  for (std::uint32_t number = 0; !result.solved(); ++number) {
    if (number == seen.size() ||
        (result.lower_bound = seen.node(number).g + 1) > limits.max_moves) {
      detail::record_exhaustion(result, number < seen.size());
      break;
    }
    const detail::Node<M> node = seen.node(number);
    const State state = seen.state(number);
    const M* last = number == 0 ? nullptr : &node.move;
    detail::for_each_legal(domain, state, last, [&](const M& move, int /*cost*/) {
      const State next = domain.successor(state, move);
      ++result.counters.generated;
      const std::uint32_t added = seen.add(next, {number, node.g + 1, move}, false);
      if (added != seen.kKnown && domain.is_goal(next) && !result.solved()) {
        detail::record_solution(result, seen.path_to(added), node.g + 1, true);
      }
    });
    if (!detail::count_expansion(result, seen.size(), limits)) break;
  }
  if (result.solved()) result.stop = Stop::None;
  return result;
}

// State is PackedState, or ByteState<> above 16 cells.
template <class State = PackedState>
Result bfs(const Board& start, const Board& goal, const Limits& limits = Limits()) {
  struct NoHeuristic {};
  if (!is_solvable(start, goal)) return detail::unsolvable();
  return bfs(detail::sliding_puzzle<State>(goal, NoHeuristic()), start, limits);
}

}  // namespace npuzzle
