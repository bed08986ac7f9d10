// A*'s open list: the nodes that wait to be expanded, the best first.
#pragma once

#include <cstdint>
#include <queue>
#include <vector>

namespace npuzzle {
namespace detail {

// It holds no state, only the way to make it: most open nodes are never expanded.
template <class M>
struct OpenNode {
  // Whose turn comes later. The lowest f goes first, then the highest g, which has the least left
  // to do, and then the older node. No two tie, so every standard library's heap serves them alike.
  bool operator<(const OpenNode& other) const {
    return f != other.f ? f > other.f : g != other.g ? g < other.g : serial > other.serial;
  }

  int f;
  int g;
  int h;
  std::uint32_t serial;
  std::uint32_t parent;  // Its number in the closed list.
  M move;
};

// Most nodes that are ever expanded are children with their parent's f. Those come in the order of
// their turn, so a stack can hold them, and only the others need the heap.
template <class M>
class OpenList {
 public:
  bool empty() const { return heap_.empty() && stack_.empty(); }
  std::size_t size() const { return heap_.size() + stack_.size(); }

  void push(int f, int g, int h, std::uint32_t parent, M move) {
    const OpenNode<M> node = {f, g, h, pushed_++, parent, move};
    if (f <= latest_f_ && (stack_.empty() || stack_.back() < node)) {
      stack_.push_back(node);
    } else {
      heap_.push(node);
    }
  }

  OpenNode<M> pop() {
    const bool from_heap = stack_.empty() || (!heap_.empty() && stack_.back() < heap_.top());
    const OpenNode<M> best = from_heap ? heap_.top() : stack_.back();
    from_heap ? heap_.pop() : stack_.pop_back();
    latest_f_ = best.f;
    return best;
  }

 private:
  std::priority_queue<OpenNode<M>> heap_;
  std::vector<OpenNode<M>> stack_;
  std::uint32_t pushed_ = 0;
  int latest_f_ = 0;
};

}  // namespace detail
}  // namespace npuzzle
