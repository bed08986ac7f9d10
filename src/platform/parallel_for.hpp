// A loop whose rounds are shared out among threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <system_error>
#include <vector>

namespace npuzzle::detail {

// Calls work(i) for each i below `count`, on up to `threads` threads. Between its own calls, the
// calling thread asks keep_going(); returns false if that stopped the work. An exception on any
// thread stops them all, and then reaches the caller.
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

}  // namespace npuzzle::detail
