// A* (Hart, Nilsson and Raphael 1968): always expand the node with the lowest f = g + h. If h never
// overestimates, the goal leaves the open list by a shortest path. Time and memory grow with the
// nodes expanded. contest/astar.hpp is the same search for 3x3 alone, with no options.
#pragma once

#include <algorithm>
#include <cstdint>

#include "npuzzle/core/closed_list.hpp"
#include "npuzzle/core/function_heuristic.hpp"
#include "npuzzle/core/open_list.hpp"
#include "npuzzle/core/sliding_puzzle.hpp"
#include "npuzzle/core/solvability.hpp"
#include "npuzzle/core/states.hpp"

namespace npuzzle {

// Searches any domain (see domain.hpp). The result's length is the cost of its path.
template <class Domain, class Rank = detail::GPlusH>
ResultOf<Domain> astar(const Domain& domain, const typename Domain::State& start,
                       const Limits& limits = Limits(), Rank f = Rank()) {
  using State = typename Domain::State;
  using M = MoveOf<Domain>;
  const bool exact = domain.admissible() && f.exact();
  bool skipped_long_paths = false;
  ResultOf<Domain> result;
  detail::OpenList<M> open;
  detail::ClosedList<State, M> closed(limits, result);

  open.push(f(0, domain.h(start)), 0, domain.h(start), 0, M());
  while (!open.empty()) {
    const detail::OpenNode<M> node = open.pop();
    const int g = node.g();
    const State state =
        closed.size() == 0 ? start : domain.successor(closed.state(node.parent), node.move);
    // A state is closed here, not when it is generated, since a shorter way may turn up meanwhile.
    // If h can fall by more than a move costs, one may turn up even later, and reopens the state.
    const std::uint32_t number = closed.add(state, {node.parent, g, node.move}, exact);
    if (number == closed.kKnown) continue;

    const std::uint64_t at_least = g + (domain.admissible() ? node.h : 0);
    if (exact) result.lower_bound = std::max(result.lower_bound, at_least);
    if (at_least > limits.max_moves) {
      skipped_long_paths = true;
      if (exact) break;
      continue;
    }
    if (domain.is_goal(state)) {
      detail::record_solution(result, closed.path_to(number), g, exact);
      return result;
    }

    const M* last = number == 0 ? nullptr : &node.move;
    detail::for_each_legal(domain, state, last, [&](const M& move, int cost) {
      const int h = detail::h_after(domain, node.h, state, move, 0);
      open.push(f(g + cost, h), g + cost, h, number, move);
      ++result.counters.generated;
    });
    if (!detail::count_expansion(result, closed.size() + open.size(), limits)) return result;
  }
  detail::record_exhaustion(result, skipped_long_paths);
  return result;
}

// `heuristic` is one made for `goal`, or a function of a Board. State is PackedState, or
// ByteState<> above 16 cells.
template <class State = PackedState, class Heuristic, class Rank = detail::GPlusH>
Result astar(const Board& start, const Board& goal, const Heuristic& heuristic,
             const Limits& limits = Limits(), Rank f = Rank()) {
  if (!is_solvable(start, goal)) return detail::unsolvable();
  return astar(detail::sliding_puzzle<State>(goal, detail::as_heuristic(heuristic, goal)), start,
               limits, f);
}

}  // namespace npuzzle
