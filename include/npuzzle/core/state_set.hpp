// A hash set of states, which numbers them in the order of their arrival.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace npuzzle {
namespace detail {

// Open addressing, at most half full. Unlike std::unordered_set it allocates nothing per state.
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

}  // namespace detail
}  // namespace npuzzle
