// One thread's share of an iteration: its stacks, and what expands them.
#pragma once

#include <cstddef>
#include <vector>

#include "engines/ida/wide_expander.hpp"

namespace npuzzle::detail {

class Worker {
 public:
  explicit Worker(const SearchSetup& setup)
      : views_(*setup.views),
        lookups_(*setup.index, setup.extensions),
        expander_(setup, lookups_),
        wide_expander_(setup, lookups_) {}

  std::size_t size() const { return wide_.size() + narrow_.size; }

  void clear() {
    wide_.clear();
    narrow_.size = 0;
  }

  void push(const WideNode& node) {
    if (views_.stays_wide(views_.least_slack(node))) return wide_.push_back(node);
    narrow_.make_room(Lookups::kPadding);
    views_.narrow(node, narrow_);
  }

  // Expands a batch, and adds the prefix of each new goal to `found`. Wide nodes wait until the
  // narrow ones no longer fill a batch.
  Expansion expand(const Reserve* reserve, std::vector<Prefix>& found) {
    const bool refills = narrow_.size < Expander::kBatch && !wide_.empty();
    const std::size_t untouched =
        refills ? narrow_.size
                : narrow_.size - std::min<std::size_t>(narrow_.size, Expander::kBatch);
    const Expansion done = refills ? wide_expander_.expand(wide_, narrow_, reserve)
                                   : expander_.expand(narrow_, reserve);
    for (std::size_t i = untouched; done.reached_goal && i < narrow_.size; ++i) {
      if (estimate_of(narrow_[kNodeWord][i], narrow_[kFirstView][i]) != 0) continue;
      found.push_back({std::uint64_t{narrow_[kPrefixHigh][i]} << 32 | narrow_[kPrefixLow][i]});
    }
    return done;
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
  const Views& views_;
  Lookups lookups_;
  Expander expander_;
  WideExpander wide_expander_;
  std::vector<WideNode> wide_;
  NodeStack narrow_;
};

}  // namespace npuzzle::detail
