// Sharing the processor's cores between boards, searches and table builds.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>

#include "platform/machine.hpp"
#include "platform/parallel_for.hpp"

namespace npuzzle::detail {

// Counts the cores that are in use. A search that finds one spare starts a thread on it, so the
// last hard board of a batch gets the cores that the others have left.
class Cores {
 public:
  // 0 asks for every core.
  explicit Cores(int asked) : asked_(asked) {}

  // Not looked up before it is needed, since one easy board is solved sooner.
  int count() const {
    constexpr int kMaxSpareThreads = 8;  // A few do no harm, but thousands would.
    if (count_ == 0) {
      count_ = asked_ <= 0 ? usable_cores() : std::min(asked_, usable_cores() + kMaxSpareThreads);
    }
    return count_;
  }

  int busy() const { return busy_; }

  // For a thread that runs whether or not a core is spare.
  void take() { ++busy_; }
  void release(int cores = 1) { busy_ -= cores; }

  bool try_take() {
    int busy = busy_.load(std::memory_order_relaxed);
    return busy < count() && busy_.compare_exchange_strong(busy, busy + 1);
  }

 private:
  int asked_;
  mutable std::atomic<int> count_ = 0;
  std::atomic<int> busy_ = 0;
};

// Holds a core for a scope.
class CoreInUse {
 public:
  explicit CoreInUse(Cores& cores) : cores_(cores) { cores_.take(); }
  CoreInUse(const CoreInUse&) = delete;
  CoreInUse& operator=(const CoreInUse&) = delete;
  ~CoreInUse() { cores_.release(); }

 private:
  Cores& cores_;
};

// On the caller's core and on those that are spare now.
template <class Work, class KeepGoing>
bool parallel_for(std::size_t count, Cores& cores, Work work, KeepGoing keep_going) {
  struct Loan {
    Cores& from;
    int cores = 0;
    ~Loan() { from.release(cores); }
  } loan{cores};
  while (cores.try_take()) ++loan.cores;
  return parallel_for(count, 1 + loan.cores, work, keep_going);
}

}  // namespace npuzzle::detail
