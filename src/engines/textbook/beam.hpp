// Beam search: breadth-first, but of each move's new states only those with the lowest estimates go
// on, and among equals the ones generated first. It may drop every way to the goal.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "npuzzle/core/astar.hpp"

namespace npuzzle::detail {

// Searches any domain, with at most `width` states at each depth.
template <class Domain>
ResultOf<Domain> plain_beam(const Domain& domain, const typename Domain::State& start,
                            std::size_t width, const Limits& limits = Limits()) {
  using M = MoveOf<Domain>;
  struct Child {
    int h;
    Node<M> node;
  };
  ResultOf<Domain> result;
  ClosedList<typename Domain::State, M> seen(limits, result);
  bool skipped_long_paths = false;
  for (std::vector<Child> children = {{domain.h(start), {0, 0, M()}}}; !children.empty();) {
    const std::uint32_t first = seen.size();
    std::vector<int> estimates;  // Of those that go on.
    for (const Child& child : children) {
      if (estimates.size() == width) break;
      const auto state =
          first == 0 ? start : domain.successor(seen.state(child.node.parent), child.node.move);
      const bool is_too_long = static_cast<std::uint64_t>(child.node.g) > limits.max_moves;
      skipped_long_paths = skipped_long_paths || is_too_long;
      if (is_too_long || seen.add(state, child.node, false) == seen.kKnown) continue;
      if (domain.is_goal(state)) {
        record_solution(result, seen.path_to(seen.size() - 1), child.node.g, false);
        return result;
      }
      estimates.push_back(child.h);
    }

    children.clear();
    for (std::uint32_t number = first; number < seen.size(); ++number) {
      const auto& state = seen.state(number);
      const Node<M>& node = seen.node(number);
      const M* last = number == 0 ? nullptr : &node.move;
      for_each_legal(domain, state, last, [&](const M& move, int cost) {
        const int h = h_after(domain, estimates[number - first], state, move, 0);
        children.push_back({h, {number, node.g + cost, move}});
        ++result.counters.generated;
      });
      if (!count_expansion(result, seen.size() + children.size(), limits)) return result;
    }
    std::stable_sort(children.begin(), children.end(),
                     [](const Child& a, const Child& b) { return a.h < b.h; });
  }
  result.stop = skipped_long_paths ? Stop::MoveLimit : Stop::DeadEnd;
  return result;
}

}  // namespace npuzzle::detail
