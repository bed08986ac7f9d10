// The states that a search has reached, each with the best way to it so far.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "npuzzle/core/result.hpp"

namespace npuzzle {
namespace detail {

// A hash set that numbers states in the order of their arrival: open addressing, at most half full.
// Unlike std::unordered_set it allocates nothing per state.
template <class State>
class StateSet {
 public:
  // Growing a large set takes seconds, so it asks keep_going() meanwhile. If that says no, the set
  // is fit only for reading by number.
  explicit StateSet(std::function<bool()> keep_going = nullptr)
      : keep_going_(std::move(keep_going)) {}

  std::uint32_t size() const { return static_cast<std::uint32_t>(states_.size()); }
  const State& operator[](std::uint32_t number) const { return states_[number]; }

  // The state's number, which is the old size() if it is new. Amortised O(1).
  std::uint32_t insert(const State& state) {
    std::size_t slot = first_slot(state);
    for (; slots_[slot] != 0; slot = next_slot(slot)) {
      if (states_[slots_[slot] - 1] == state) return slots_[slot] - 1;
    }
    states_.push_back(state);
    slots_[slot] = size();
    if (2 * states_.size() > slots_.size()) grow();
    return size() - 1;
  }

 private:
  std::size_t first_slot(const State& state) const {
    return static_cast<std::size_t>(state.hash() >> (64 - bits_));
  }
  std::size_t next_slot(std::size_t slot) const { return (slot + 1) & (slots_.size() - 1); }

  void grow() {
    slots_.assign(std::size_t(1) << ++bits_, 0);
    for (std::uint32_t number = 0; number < size(); ++number) {
      if (number % 65536 == 65535 && keep_going_ && !keep_going_()) return;
      std::size_t slot = first_slot(states_[number]);
      while (slots_[slot] != 0) slot = next_slot(slot);
      slots_[slot] = number + 1;
    }
  }

  std::function<bool()> keep_going_;
  int bits_ = 12;
  std::vector<State> states_;
  // A state's number plus one, or 0 for a free slot.
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(std::size_t(1) << bits_);
};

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
