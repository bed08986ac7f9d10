// Depth-first search: it goes on from the newest state, and visits none twice. Its solutions can
// pass through most of the space.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "npuzzle/core/astar.hpp"

namespace npuzzle {

// Searches any domain (see core/domain.hpp). With Limits::max_moves it is depth-limited, and visits
// a state again if it comes to it more cheaply, since it could otherwise miss a solution.
template <class Domain>
ResultOf<Domain> dfs(const Domain& domain, const typename Domain::State& start,
                     const Limits& limits = Limits()) {
  using M = MoveOf<Domain>;
  struct Waiting {
    std::size_t depth;
    int g;
    int h;  // For the domain's sake: the search pays it no heed.
    M move;
  };
  ResultOf<Domain> result;
  detail::ClosedList<typename Domain::State, M> seen(limits, result);
  std::vector<typename Domain::State> trail;
  std::vector<M> path;
  bool skipped_long_paths = false;
  for (std::vector<Waiting> stack = {{0, 0, domain.h(start), M()}}; !stack.empty();) {
    const Waiting node = stack.back();
    stack.pop_back();
    trail.erase(trail.begin() + node.depth, trail.end());
    trail.push_back(trail.empty() ? start : domain.successor(trail.back(), node.move));
    path.resize(node.depth);
    if (!path.empty()) path.back() = node.move;
    if (static_cast<std::uint64_t>(node.g) > limits.max_moves) {
      skipped_long_paths = true;
      continue;
    }
    const bool may_revisit = limits.max_moves != kUnlimited;
    if (seen.add(trail.back(), {0, node.g, node.move}, may_revisit) == seen.kKnown) continue;
    if (domain.is_goal(trail.back())) {
      detail::record_solution(result, path, node.g, false);
      return result;
    }

    const std::size_t first = stack.size();
    for (const M& move : detail::moves(domain, trail.back(), 0)) {
      const int cost = domain.cost(trail.back(), move);
      if (cost == kIllegal || (!path.empty() && detail::undoes(domain, move, node.move, 0))) {
        continue;
      }
      const int h = detail::h_after(domain, node.h, trail.back(), move, 0);
      stack.push_back({node.depth + 1, node.g + cost, h, move});
      ++result.counters.generated;
    }
    std::reverse(stack.begin() + first, stack.end());
    if (!detail::count_expansion(result, seen.size() + stack.size(), limits)) return result;
  }
  if (skipped_long_paths) result.lower_bound = limits.max_moves + 1;
  detail::record_exhaustion(result, skipped_long_paths);
  return result;
}

}  // namespace npuzzle
