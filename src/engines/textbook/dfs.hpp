// Depth-first search: it goes on from the newest state, and visits none twice. Its solutions can
// pass through most of the space.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "npuzzle/core/astar.hpp"

namespace npuzzle::detail {

// Searches any domain. With Limits::max_moves it is depth-limited, and visits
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
  ClosedList<typename Domain::State, M> seen(limits, result);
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
      record_solution(result, path, node.g, false);
      return result;
    }

    const std::size_t first = stack.size();
    const M* last = path.empty() ? nullptr : &node.move;
    for_each_legal(domain, trail.back(), last, [&](const M& move, int cost) {
      const int h = h_after(domain, node.h, trail.back(), move, 0);
      stack.push_back({node.depth + 1, node.g + cost, h, move});
      ++result.counters.generated;
    });
    std::reverse(stack.begin() + first, stack.end());
    if (!count_expansion(result, seen.size() + stack.size(), limits)) return result;
  }
  if (skipped_long_paths) result.lower_bound = limits.max_moves + 1;
  record_exhaustion(result, skipped_long_paths);
  return result;
}

}  // namespace npuzzle::detail
