// Sharing the processor's cores between boards, searches and table builds.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <memory>
#include <system_error>
#include <utility>
#include <vector>

#include "platform/machine.hpp"

namespace npuzzle::detail {

// Counts the cores that are in use. A search that finds one spare starts a thread on it, so the
// last hard board of a batch gets the cores that the others have left.
class Cores {
 public:
  struct Undo {
    int change;
    void operator()(Cores* cores) const { cores->busy_ -= change; }
  };
  using Hold = std::unique_ptr<Cores, Undo>;  // Keeps a change to the count while it lives.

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

  // For a thread that runs whether or not a core is spare, and for one that only waits a while.
  Hold take() { return hold(1); }
  Hold lend() { return hold(-1); }

  // Null if none is spare.
  Hold try_take() {
    int busy = busy_.load(std::memory_order_relaxed);
    return {busy < count() && busy_.compare_exchange_strong(busy, busy + 1) ? this : nullptr, {1}};
  }

 private:
  Hold hold(int change) {
    busy_ += change;
    return {this, {change}};
  }

  int asked_;
  mutable std::atomic<int> count_ = 0;
  std::atomic<int> busy_ = 0;
};

// Calls work(i) for each i below `count`, on up to `threads` threads. Between its own calls, the
// calling thread asks keep_going(); returns false if that stopped the work. The rounds that are
// done by then are the first ones. An exception on any thread stops all, and reaches the caller.
template <class Work, class KeepGoing>
bool parallel_for(std::size_t count, int threads, Work work, KeepGoing keep_going) {
  std::atomic<std::size_t> next = 0;
  const auto run = [&](auto may_go_on) {
    try {
      for (std::size_t i = next++; i < count; i = next++) {
        work(i);
        if (may_go_on()) continue;
        next = count;
        return false;
      }
      return true;
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<bool>> helpers;
  try {
    while (helpers.size() + 1 < std::min<std::size_t>(threads, count)) {
      helpers.push_back(std::async(std::launch::async, run, [] { return true; }));
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give; those that started do all of the work.
  }
  const bool finished = run(keep_going);
  for (std::future<bool>& helper : helpers) helper.get();
  return finished;
}

// On the caller's core, and on those of `cores`, if any, that are spare now.
template <class Work, class KeepGoing>
bool parallel_for(std::size_t count, Cores* cores, Work work, KeepGoing keep_going) {
  std::vector<Cores::Hold> spare;
  while (Cores::Hold core = cores != nullptr ? cores->try_take() : Cores::Hold()) {
    spare.push_back(std::move(core));
  }
  return parallel_for(count, 1 + static_cast<int>(spare.size()), work, keep_going);
}

}  // namespace npuzzle::detail
