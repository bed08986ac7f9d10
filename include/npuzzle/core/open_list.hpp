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
  // The lowest f goes first, then the highest g, which has the least left to do.
  static std::uint64_t key_of(int f, int g) { return std::uint64_t(f) << 32 | ~std::uint32_t(g); }
  int g() const { return static_cast<int>(~std::uint32_t(key)); }

  // Whose turn comes later. The older node wins a tie, so every standard library's heap serves
  // them alike. A sum says that without a branch.
  bool operator<(const OpenNode& other) const {
    return key + (serial > other.serial ? 1 : 0) > other.key;
  }

  std::uint64_t key;
  int h;
  std::uint32_t serial;
  std::uint32_t parent;  // Its number in the closed list.
  M move;
};

// Most nodes that are ever expanded are children with their parent's f. Only their siblings can
// come before those, so a stack can hold them in order, and only the others need the heap.
template <class M>
class OpenList {
 public:
  bool empty() const { return heap_.empty() && stack_.empty(); }
  std::size_t size() const { return heap_.size() + stack_.size(); }

  void push(int f, int g, int h, std::uint32_t parent, M move) {
    const OpenNode<M> node = {OpenNode<M>::key_of(f, g), h, pushed_++, parent, move};
    if (node.key >= latest_key_) return heap_.push(node);
    auto place = stack_.end();
    while (place != stack_.begin() && node < place[-1]) --place;
    stack_.insert(place, node);
  }

  OpenNode<M> pop() {
    const bool from_heap = stack_.empty() || (!heap_.empty() && stack_.back() < heap_.top());
    const OpenNode<M> best = from_heap ? heap_.top() : stack_.back();
    from_heap ? heap_.pop() : stack_.pop_back();
    latest_key_ = best.key;
    return best;
  }

 private:
  std::priority_queue<OpenNode<M>> heap_;
  std::vector<OpenNode<M>> stack_;
  std::uint32_t pushed_ = 0;
  std::uint64_t latest_key_ = 0;
};

}  // namespace detail
}  // namespace npuzzle
