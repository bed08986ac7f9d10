// IDA*: depth-first searches that turn back where moves made plus moves estimated pass a bound,
// each with the least bound that the one before it exceeded. It keeps only the current path.
#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/core/byte_state.hpp"
#include "npuzzle/core/result.hpp"
#include "npuzzle/core/solvability.hpp"

namespace npuzzle {
namespace detail {

// Calls found(path) for each solution within the first bound that has one, in alphabetical order,
// while it returns true. Returns the first, or Status::Limit if a limit cut the list short.
template <class Heuristic, class Rank, class Found>
Result deepen(const Board& start, const Heuristic& heuristic, const Limits& limits, Rank rank,
              Found found) {
  ByteState<> state(start);
  using Estimate = decltype(heuristic.estimate(state));  // An int, or a class that converts to one.
  struct Step {
    int blank;
    Estimate estimate;
    int moves_tried;
  };
  const bool exact = heuristic.admissible() && rank.exact();
  const Neighbours neighbours(start.shape());
  const Step root = {start.blank(), heuristic.estimate(state), 0};
  std::vector<Step> stack;  // Explicit, since a path may be too long for the call stack.
  Path path;
  Result result;
  if (root.estimate == 0) {
    record_solution(result, path, exact);
    found(path);
  }

  for (int bound = rank(0, root.estimate); !result.solved() && bound != INT_MAX;) {
    if (exact) result.lower_bound = bound;
    if (result.lower_bound > limits.max_moves) break;
    int next_bound = INT_MAX;
    stack.assign(1, root);
    ++result.counters.expanded;
    while (stack.size() > 1 || stack[0].moves_tried < 4) {
      Step& here = stack.back();
      if (here.moves_tried == 4) {
        const int back = stack[stack.size() - 2].blank;
        state.apply({state[back], back, here.blank});
        stack.pop_back();
        path.pop_back();
        continue;
      }
      const Move move = kMoves[here.moves_tried++];
      const int from = neighbours(here.blank, move);
      if (from == kNoCell || (!path.empty() && move == opposite(path.back()))) continue;
      ++result.counters.generated;
      const Slide slide = {state[from], from, here.blank};
      const Estimate estimate = heuristic.after(here.estimate, state, slide);
      const int cost = static_cast<int>(stack.size());
      if (!exact && stack.size() > limits.max_moves) continue;
      if (rank(cost, estimate) > bound) {
        next_bound = std::min(next_bound, rank(cost, estimate));
        continue;
      }

      state.apply(slide);
      path.push_back(move);
      stack.push_back({from, estimate, estimate == 0 ? 4 : 0});
      result.counters.peak_states = std::max<std::uint64_t>(result.counters.peak_states, cost + 1);
      if (estimate == 0) {
        if (!result.solved()) record_solution(result, path, exact);
        if (!found(path)) return result;
      } else if (++result.counters.expanded, must_stop(limits, result)) {
        result.status = Status::Limit;
        return result;
      }
    }
    bound = next_bound;
  }
  return result;
}

}  // namespace detail

// With an admissible heuristic, the alphabetically first of the shortest solutions.
// `heuristic` must have been made for `goal`, and be 0 only there. At most kMaxSearchCells cells.
template <class Heuristic, class Rank = detail::CostPlusEstimate>
Result idastar(const Board& start, const Board& goal, const Heuristic& heuristic,
               const Limits& limits = Limits(), Rank rank = Rank()) {
  if (!is_solvable(start, goal)) return detail::unsolvable();
  return detail::deepen(start, heuristic, limits, rank, [](const Path&) { return false; });
}

}  // namespace npuzzle
