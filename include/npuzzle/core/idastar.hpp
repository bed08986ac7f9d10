// IDA* (Korf 1985): depth-first searches that turn back where f = g + h passes a bound, each with
// the least bound that the one before it exceeded. It keeps only the current path.
#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <vector>

#include "npuzzle/core/function_heuristic.hpp"
#include "npuzzle/core/sliding_puzzle.hpp"
#include "npuzzle/core/solvability.hpp"
#include "npuzzle/core/states.hpp"

namespace npuzzle {
namespace detail {

// Calls found(path) for each solution within the first bound that has one, in the order of the
// moves, while it returns true. Returns the first, or Status::Limit if a limit cut the list short.
template <class Domain, class Rank, class Found>
ResultOf<Domain> deepen(const Domain& domain, const typename Domain::State& start,
                        const Limits& limits, Rank f, Found found) {
  using M = MoveOf<Domain>;
  struct OnPath {
    typename Domain::State state;
    int g;
    int h;
    std::size_t first_move;  // Its moves are the last of `legal`, from here on.
    std::size_t next_move;
  };
  const bool exact = domain.admissible() && f.exact();
  const OnPath root = {start, 0, domain.h(start), 0, 0};
  std::vector<OnPath> stack;  // Explicit, since a path may be too long for the call stack.
  std::vector<M> legal;
  std::vector<M> path;
  bool skipped_long_paths = false;
  ResultOf<Domain> result;
  if (domain.is_goal(start)) {
    record_solution(result, path, 0, exact);
    found(path);
    return result;
  }
  const auto list_moves = [&](const typename Domain::State& state) {
    for_each_legal(domain, state, path.empty() ? nullptr : &path.back(),
                   [&](const M& move, int /*cost*/) { legal.push_back(move); });
  };

  for (int bound = f(0, root.h), next_bound = INT_MAX; bound != INT_MAX;
       bound = next_bound, next_bound = INT_MAX) {
    if (exact) result.lower_bound = bound;
    if (result.lower_bound > limits.max_moves) {
      skipped_long_paths = true;
      break;
    }
    result.iterations.push_back({static_cast<std::uint64_t>(bound), 0});
    stack.assign(1, root);
    list_moves(start);
    ++result.counters.expanded;
    while (!stack.empty()) {
      OnPath& here = stack.back();
      if (here.next_move == legal.size()) {
        legal.erase(legal.begin() + here.first_move, legal.end());
        stack.pop_back();
        if (!path.empty()) path.pop_back();
        continue;
      }
      const M move = legal[here.next_move++];
      ++result.counters.generated;
      ++result.iterations.back().generated;
      const int g = here.g + domain.cost(here.state, move);
      const int h = h_after(domain, here.h, here.state, move, 0);
      if (!exact && static_cast<std::uint64_t>(g) > limits.max_moves) {
        skipped_long_paths = true;
        continue;
      }
      if (f(g, h) > bound) {
        next_bound = std::min(next_bound, f(g, h));
        continue;
      }

      path.push_back(move);
      stack.push_back({domain.successor(here.state, move), g, h, legal.size(), legal.size()});
      if (domain.is_goal(stack.back().state)) {
        result.counters.peak_states =
            std::max<std::uint64_t>(result.counters.peak_states, stack.size());
        if (!result.solved()) record_solution(result, path, g, exact);
        if (!found(path)) return result;
        continue;
      }
      list_moves(stack.back().state);
      if (!count_expansion(result, stack.size(), limits)) {
        result.status = Status::Limit;
        return result;
      }
    }
    if (result.solved()) return result;
  }
  record_exhaustion(result, skipped_long_paths);
  return result;
}

}  // namespace detail

// Searches any domain (see domain.hpp), and with an admissible h gives the first of the
// cheapest paths in the order of the moves. If the goal is out of reach, it ends only at a limit.
template <class Domain, class Rank = detail::GPlusH>
ResultOf<Domain> idastar(const Domain& domain, const typename Domain::State& start,
                         const Limits& limits = Limits(), Rank f = Rank()) {
  return detail::deepen(domain, start, limits, f,
                        [](const std::vector<MoveOf<Domain>>&) { return false; });
}

// `heuristic` is one made for `goal`, or a function of a Board. At most kMaxSearchCells cells.
template <class Heuristic, class Rank = detail::GPlusH>
Result idastar(const Board& start, const Board& goal, const Heuristic& heuristic,
               const Limits& limits = Limits(), Rank f = Rank()) {
  if (!is_solvable(start, goal)) return detail::unsolvable();
  return idastar(detail::sliding_puzzle<ByteState<>>(goal, detail::as_heuristic(heuristic, goal)),
                 start, limits, f);
}

}  // namespace npuzzle
