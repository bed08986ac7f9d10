// Breadth-first search: every state one move away, then two, and so on. It needs no heuristic, and
// keeps every state that it sees.
#pragma once

#include <cstdint>
#include <vector>

#include "npuzzle/core/astar.hpp"

namespace npuzzle {

// State is PackedState, or ByteState<> above 16 cells.
template <class State = PackedState>
Result bfs(const Board& start, const Board& goal, const Limits& limits = Limits()) {
  if (!is_solvable(start, goal)) return detail::unsolvable();
  const detail::Neighbours neighbours(start.shape());
  const State target(goal);
  Result result;
  // In the order of arrival, so it is the queue too.
  detail::StateSet<State> seen([&] { return detail::may_go_on(limits, result); });
  seen.insert(State(start));
  std::vector<detail::Arrival> arrivals = {{0, std::uint8_t(start.blank()), Move::Down, 0}};

  if (start == goal) detail::record_solution(result, {}, true);
  for (std::uint32_t number = 0, level_end = 0; !result.solved(); ++number) {
    if (number == level_end) {
      level_end = seen.size();
      if (++result.lower_bound > limits.max_moves) break;
    }
    const detail::Arrival here = arrivals[number];
    for (const Move move : kMoves) {
      const int from = neighbours(here.blank, move);
      if (from == kNoCell || (number > 0 && move == opposite(here.move))) continue;
      State next = seen[number];
      next.apply({next[from], from, here.blank});
      ++result.counters.generated;
      if (!seen.insert(next)) continue;
      arrivals.push_back({number, std::uint8_t(from), move, 0});
      if (next == target) {
        detail::record_solution(result, detail::path_to(seen.size() - 1, arrivals), true);
      }
    }
    ++result.counters.expanded;
    result.counters.peak_states = seen.size();
    if (detail::must_stop(limits, result)) break;
  }
  return result;
}

}  // namespace npuzzle
