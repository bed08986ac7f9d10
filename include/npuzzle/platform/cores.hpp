// Sharing the processor's cores between boards, searches and table builds.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <system_error>
#include <vector>

namespace npuzzle::detail {

// Counts the cores that nobody is using. A search that finds one spare starts a thread on it, so
// the last hard board of a batch gets the cores that the others have left.
class Cores {
 public:
  explicit Cores(int count) : count_(count), spare_(count) {}

  int count() const { return count_; }

  // For a thread that runs whether or not a core is spare.
  void take() { --spare_; }
  void release() { ++spare_; }

  bool try_take() {
    int spare = spare_.load(std::memory_order_relaxed);
    return spare > 0 && spare_.compare_exchange_strong(spare, spare - 1);
  }

 private:
  int count_;
  std::atomic<int> spare_;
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

// Calls work(i) for each i below `count`, on up to `threads` threads. Between its own calls, the
// calling thread asks keep_going(); returns false if that stopped the work.
template <class Work, class KeepGoing>
bool parallel_for(std::size_t count, int threads, Work work, KeepGoing keep_going) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> helpers;
  try {
    while (helpers.size() + 1 < std::min<std::size_t>(threads, count)) {
      helpers.push_back(std::async(std::launch::async, [&] {
        for (std::size_t i = next++; i < count; i = next++) work(i);
      }));
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give; those that started do all of the work.
  }
  bool finished = true;
  for (std::size_t i = next++; i < count; i = next++) {
    work(i);
    if (!keep_going()) {
      finished = false;
      next = count;
    }
  }
  for (std::future<void>& helper : helpers) helper.get();
  return finished;
}

}  // namespace npuzzle::detail
