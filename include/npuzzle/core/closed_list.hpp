// The states that a search has reached, each with the best way to it so far.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "npuzzle/core/result.hpp"
#include "npuzzle/core/state_set.hpp"

namespace npuzzle {
namespace detail {

// The start is number 0, and only its g has a meaning.
template <class M>
struct Node {
  std::uint32_t parent;
  int g;
  M move;
};

template <class State, class M>
class ClosedList {
 public:
  enum : std::uint32_t { kKnown = ~0U };

  ClosedList(const Limits& limits, Result& so_far)
      : states_([&] { return may_go_on(limits, so_far); }) {}

  std::uint32_t size() const { return states_.size(); }
  const State& state(std::uint32_t number) const { return states_[number]; }
  const Node<M>& node(std::uint32_t number) const { return nodes_[number]; }

  // Returns the state's number if it is new, or if it may be reopened and `node` is a cheaper way
  // to it. Otherwise kKnown.
  std::uint32_t add(const State& state, Node<M> node, bool may_reopen) {
    const std::uint32_t number = states_.insert(state);
    if (number == nodes_.size()) {
      nodes_.push_back(node);
    } else if (may_reopen && node.g < nodes_[number].g) {
      nodes_[number] = node;
    } else {
      return kKnown;
    }
    return number;
  }

  std::vector<M> path_to(std::uint32_t number) const {
    std::vector<M> path;
    for (; number != 0; number = nodes_[number].parent) path.push_back(nodes_[number].move);
    std::reverse(path.begin(), path.end());
    return path;
  }

 private:
  StateSet<State> states_;
  std::vector<Node<M>> nodes_;
};

}  // namespace detail
}  // namespace npuzzle
