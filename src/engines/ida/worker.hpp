// One thread's share of an iteration: a stack of narrow nodes, which the Expander works on, and one
// of wide nodes, which feeds it. A wide node's move changes about a quarter of the patterns, and
// their lookups lie side by side in the lanes.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "engines/ida/expander.hpp"

namespace npuzzle::detail {

class Worker {
 public:
  explicit Worker(const PdbSet& set)
      : set_(set), lookups_(set.index, set.extensions), expander_(set, lookups_) {}

  std::size_t size() const { return wide_.size() + narrow_.size; }

  void clear() {
    wide_.clear();
    narrow_.size = 0;
  }

  // Onto the stack that it belongs on, unless it has too little slack for the reserve.
  void push(const WideNode& node, const Reserve* reserve = nullptr) {
    const unsigned slack = set_.views.least_slack(node);
    if (reserve != nullptr && 2 * slack < (*reserve)[node.word >> kMovesLeftShift]) return;
    if (set_.views.stays_wide(slack)) return wide_.push_back(node);
    narrow_.make_room(Queries::kPadding);
    set_.views.narrow(node, narrow_);
  }

  // Expands a batch, and adds the prefix of each new goal to `found`. Wide nodes wait until the
  // narrow ones no longer fill a batch. A goal has no slack, so its parent is never wide.
  Counters expand(const Reserve* reserve, std::vector<Prefix>& found) {
    const bool refills = narrow_.size < Expander::kBatch && !wide_.empty();
    return refills ? expand_wide(reserve) : expander_.expand(narrow_, reserve, found);
  }

  // Becomes every other node of `from`, which may be itself, beginning with number `first`.
  void copy_half(Worker& from, std::size_t first) {
    narrow_.copy_half(from.narrow_, first);
    const std::size_t count = (from.wide_.size() + 1 - first) / 2;
    if (&from != this) wide_.resize(count);
    for (std::size_t i = 0; i < count; ++i) wide_[i] = from.wide_[2 * i + first];
    wide_.resize(count);
  }

 private:
  struct Child {
    WideNode node;
    const Views::Holders* holders;  // Of the tile that has moved.
  };

  Counters expand_wide(const Reserve* reserve) {
    std::uint64_t parents = 0;
    children_.clear();
    for (asked_ = 0; !wide_.empty() && asked_ + 4 * kMaxPatterns <= Queries::kMost; ++parents) {
      list_children(wide_.back());
      wide_.pop_back();
    }
    const std::uint32_t* entries = children_.empty() ? nullptr : lookups_.read(queries_, asked_);
    for (auto& [child, holders] : children_) {
      follow(child, *holders, entries);
      entries += holders->count;
      push(child, reserve);
    }
    return {parents, children_.size()};
  }

  void list_children(const WideNode& parent) {
    for (unsigned move = 0; move < 4; ++move) {
      if (DuplicateFsm::allows(parent.fsm_state, move) == 0) continue;
      auto& [child, holders] = children_.emplace_back(Child{parent, nullptr});
      child.word += set_.step(move) - (1U << kMovesLeftShift);
      child.fsm_state = set_.fsm.after(parent.fsm_state, move);
      child.prefix = parent.prefix.then(move);
      holders = &set_.views.holders(slide_tile(child.board, child.word & 31, parent.word & 31));
      // In whole blocks, which become a few wide stores.
      constexpr int kBlock = Queries::kPadding;
      for (int i = 0; i < holders->count; i += kBlock) {
        for (int part = 0; part < kBoardWords; ++part) {
          std::fill_n(&queries_[part][asked_ + i], kBlock, std::uint32_t{child.board[part]});
        }
        std::fill_n(&queries_[kNodeWord][asked_ + i], kBlock, std::uint32_t{child.word});
        std::memcpy(&queries_.patterns[asked_ + i], &holders->numbers[i], 4 * kBlock);
      }
      asked_ += holders->count;
    }
  }

  // Pattern::follow(), for all of the tile's patterns.
  void follow(WideNode& node, const Views::Holders& holders, const std::uint32_t* entries) const {
    auto& [low, high] = node.phases.planes;
    const std::uint64_t if_risen = low ^ high;
    std::uint64_t now = 0;
    std::uint64_t risen_views = 0;
    for (int i = 0; i < holders.count; ++i) {
      const std::uint32_t pattern = holders.numbers[i];
      const std::uint64_t entry = entries[i] & 1;
      now |= entry << pattern;
      risen_views |= set_.views.users(pattern) & ((entry ^ (if_risen >> pattern & 1)) - 1);
    }
    low ^= holders.set;
    high = (high & ~holders.set) | now;
    node.slacks.decrement(risen_views);
  }

  const PdbSet& set_;
  Lookups lookups_;
  Expander expander_;
  NodeStack narrow_;
  std::vector<WideNode> wide_;
  std::vector<Child> children_;  // Of a batch of those.
  Queries queries_;
  int asked_ = 0;
};

}  // namespace npuzzle::detail
