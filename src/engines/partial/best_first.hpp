// A* toward a partial goal. Very many paths lead to each position, so remembering them pays. The
// open list is a stack for each f, and nodes are taken in batches, so that their lookups overlap.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include "engines/partial/position.hpp"
#include "limits/memory_budget.hpp"
#include "npuzzle/core/result.hpp"
#include "platform/cpu.hpp"

namespace npuzzle::detail::partial {

class BestFirst {
 public:
  // The position must have a key.
  BestFirst(Position start, MemoryBudget& memory, Budget& budget)
      : position_(std::move(start)), budget_(budget), lease_(memory) {}

  // Adds its work to `result`, and ends with a solution there, or with the reason for none.
  void run(const Limits& limits, Result& result) {
    push({position_.key(), 0, Move::Down, 0}, limits);
    for (std::size_t f = 0; f < open_.size(); ++f) {
      result.lower_bound = std::max<std::uint64_t>(result.lower_bound, f);
      while (!open_[f].empty()) {
        if (!make_room()) result.stop = Stop::MemoryLimit;
        if (result.stop != Stop::None || !expand_batch(f, limits, result)) return;
      }
    }
    result.lower_bound = std::max(result.lower_bound, limits.max_moves + 1);
    result.stop = Stop::MoveLimit;
  }

 private:
  struct Node {
    Position::Key key;
    std::uint32_t g;
    Move move;  // That led here.
    std::uint8_t steps;
    bool is_closed = true;  // False in an empty slot.
  };

  static constexpr std::size_t kBatch = 32;

  void push(const Node& node, const Limits& limits) {
    const std::size_t f = node.g + position_.h();
    if (f > limits.max_moves) return;
    if (f >= open_.size()) open_.resize(f + 1);
    open_[f].push_back(node);
    ++open_count_;
  }

  Node* first_slot(Position::Key key) const {
    return closed_.get() + ((key * 0x9E3779B97F4A7C15ULL) >> (std::countl_zero(slots_) + 1));
  }

  Node& slot_for(Position::Key key) const {
    Node* slot = first_slot(key);
    while (slot->is_closed && slot->key != key) {
      if (++slot == closed_.get() + slots_) slot = closed_.get();
    }
    return *slot;
  }

  bool make_room() {
    constexpr std::uint64_t kOpenGrain = 1 << 12;
    const bool is_full = 3 * (closed_count_ + kBatch) > 2 * slots_;
    const std::uint64_t slots = is_full ? std::max<std::uint64_t>(4 * slots_, 1024) : slots_;
    const std::uint64_t bytes = (slots + slots / 4 + open_count_ + kOpenGrain) * sizeof(Node);
    if (bytes > lease_.bytes() &&
        !lease_.claim_for_states(bytes + kOpenGrain * sizeof(Node), budget_)) {
      return false;
    }
    if (!is_full) return true;
    const std::shared_ptr<Node> old = std::exchange(closed_, allocate_words<Node>(slots));
    for (const Node& node : std::span(old.get(), std::exchange(slots_, slots))) {
      if (node.is_closed) slot_for(node.key) = node;
    }
    return true;
  }

  // False once the search is over.
  bool expand_batch(std::size_t f, const Limits& limits, Result& result) {
    std::array<Node, kBatch> batch;
    const std::size_t count = std::min(kBatch, open_[f].size());
    for (Node& node : std::span(batch).first(count)) {
      node = open_[f].back();
      open_[f].pop_back();
      prefetch(first_slot(node.key));
    }
    open_count_ -= count;
    for (const Node& node : std::span(batch).first(count)) {
      Node& slot = slot_for(node.key);
      if (slot.is_closed) continue;
      slot = node;
      position_.go_to(node.key);
      if (position_.is_goal()) {
        record_solution(result, path_to(node), node.g, true);
        return false;
      }
      position_.for_each_successor(node.g > 0 ? &node.move : nullptr, [&](Move move, int steps) {
        push({position_.key(), node.g + 1, move, static_cast<std::uint8_t>(steps)}, limits);
        ++result.counters.generated;
        return true;
      });
      if (!count_expansion(result, ++closed_count_ + open_count_, limits)) return false;
    }
    return true;
  }

  // From the position, which is the node's.
  Path path_to(Node node) {
    Path path;
    for (; node.g > 0; node = slot_for(position_.key())) {
      for (int step = 0; step < node.steps; ++step) {
        position_.step(opposite(path.emplace_back(node.move)));
      }
    }
    std::reverse(path.begin(), path.end());
    return path;
  }

  Position position_;
  Budget& budget_;
  Lease lease_;
  std::deque<std::deque<Node>> open_;  // By f.
  std::uint64_t open_count_ = 0;
  std::shared_ptr<Node> closed_;
  std::uint64_t slots_ = 0;
  std::uint64_t closed_count_ = 0;
};

}  // namespace npuzzle::detail::partial
