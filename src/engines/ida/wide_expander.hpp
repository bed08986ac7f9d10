// Expands the nodes that still follow every view. A move changes about a quarter of the patterns,
// and their lookups lie side by side in the lanes.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

#include "engines/ida/expander.hpp"

namespace npuzzle::detail {

class WideExpander {
 public:
  WideExpander(const SearchSetup& setup, Lookups& lookups) : setup_(setup), lookups_(lookups) {}

  // Replaces the top nodes of `wide` by their children, each on the stack that it belongs on. They
  // all have slack to spend, so only the reserve cuts any off.
  Expansion expand(std::vector<WideNode>& wide, NodeStack& narrow, const Reserve* reserve) {
    Expansion done = {0, 0, false};  // A goal has no slack, so its parent is never wide.
    children_.clear();
    for (queries_ = 0; !wide.empty() && queries_ + 4 * kMaxPatterns <= Lookups::kMost;) {
      list_children(wide.back());
      wide.pop_back();
      ++done.expanded;
    }
    done.generated = static_cast<int>(children_.size());
    if (children_.empty()) return done;
    const std::uint32_t* entries =
        lookups_.read({{board_[0].data(), board_[1].data(), board_[2].data(), board_[3].data()},
                       node_words_.data(),
                       patterns_.data()},
                      queries_);
    narrow.make_room(children_.size());
    for (auto& [child, holders] : children_) {
      follow(child, *holders, entries);
      entries += holders->count;
      const unsigned slack = setup_.views->least_slack(child);
      if (reserve != nullptr && 2 * slack < (*reserve)[child.word >> kMovesLeftShift]) continue;
      setup_.views->stays_wide(slack) ? wide.push_back(child) : setup_.views->narrow(child, narrow);
    }
    return done;
  }

 private:
  struct Child {
    WideNode node;
    const Views::Holders* holders;  // Of the tile that has moved.
  };

  void list_children(const WideNode& parent) {
    for (unsigned move = 0; move < 4; ++move) {
      if (DuplicateFsm::allows(parent.fsm_state, move) == 0) continue;
      auto& [child, holders] = children_.emplace_back(Child{parent, nullptr});
      child.word += setup_.step(move) - (1U << kMovesLeftShift);
      child.fsm_state = setup_.fsm->after(parent.fsm_state, move);
      child.prefix = parent.prefix.then(move);
      holders = &setup_.views->holders(slide_tile(child.board, child.word & 31, parent.word & 31));
      // In whole blocks, which become a few wide stores.
      constexpr int kBlock = Lookups::kPadding;
      for (int i = 0; i < holders->count; i += kBlock) {
        for (int part = 0; part < kBoardWords; ++part) {
          std::fill_n(&board_[part][queries_ + i], kBlock, std::uint32_t{child.board[part]});
        }
        std::fill_n(&node_words_[queries_ + i], kBlock, std::uint32_t{child.word});
        std::memcpy(&patterns_[queries_ + i], &holders->numbers[i], 4 * kBlock);
      }
      queries_ += holders->count;
    }
  }

  // PatternDatabase::follow(), for all of the tile's patterns.
  void follow(WideNode& node, const Views::Holders& holders, const std::uint32_t* entries) const {
    auto& [low, high] = node.phases.planes;
    const std::uint64_t if_risen = low ^ high;
    std::uint64_t now = 0;
    std::uint64_t risen_views = 0;
    for (int i = 0; i < holders.count; ++i) {
      const std::uint32_t pattern = holders.numbers[i];
      const std::uint64_t entry = entries[i] & 1;
      now |= entry << pattern;
      risen_views |= setup_.views->users(pattern) & ((entry ^ (if_risen >> pattern & 1)) - 1);
    }
    low ^= holders.set;
    high = (high & ~holders.set) | now;
    node.slacks.decrement(risen_views);
  }

  alignas(64) PackedBoard<Lookups::Column> board_;
  Lookups::Column node_words_;
  Lookups::Column patterns_;
  int queries_ = 0;
  std::vector<Child> children_;
  const SearchSetup& setup_;
  Lookups& lookups_;
};

}  // namespace npuzzle::detail
