// A*'s open list: the nodes that wait to be expanded, the best first.
#pragma once

#include <cstdint>
#include <queue>
#include <vector>

#include "npuzzle/core/moves.hpp"

namespace npuzzle {
namespace detail {

// It holds no state, only the way to make it: most open nodes are never expanded.
struct OpenNode {
  OpenNode(int f, int g, int estimate, std::uint32_t from, Move by)
      : key(std::uint64_t(f) << 32 | ~std::uint32_t(g)),
        parent(from),
        h(std::uint16_t(estimate)),
        move(by) {}
  int g() const { return static_cast<int>(~std::uint32_t(key)); }
  bool operator<(const OpenNode& other) const { return key > other.key; }

  // Lowest f first, and among equals the highest g, which has the least left to do.
  std::uint64_t key;
  std::uint32_t parent;  // Its number in the closed list.
  std::uint16_t h;
  Move move;
};

// Most nodes that are ever expanded are children with their parent's f. Those come in the order of
// their turn, so a stack can hold them, and only the others need the heap.
class OpenList {
 public:
  bool empty() const { return heap_.empty() && stack_.empty(); }
  std::size_t size() const { return heap_.size() + stack_.size(); }

  void push(const OpenNode& node) {
    if (node.key < latest_key_ && (stack_.empty() || !(node < stack_.back()))) {
      stack_.push_back(node);
    } else {
      heap_.push(node);
    }
  }

  OpenNode pop() {
    const bool from_heap = stack_.empty() || (!heap_.empty() && stack_.back() < heap_.top());
    const OpenNode best = from_heap ? heap_.top() : stack_.back();
    from_heap ? heap_.pop() : stack_.pop_back();
    latest_key_ = best.key;
    return best;
  }

 private:
  std::priority_queue<OpenNode> heap_;
  std::vector<OpenNode> stack_;
  std::uint64_t latest_key_ = 0;
};

}  // namespace detail
}  // namespace npuzzle
