// Runs a search that keeps its states, within the memory that all boards share.
//
// Searches take memory as they grow. When it runs short, one of them waits for it, and the others
// drop their states and start again after that one. So each gets as much as it would alone.
#pragma once

#include <cstdint>
#include <functional>
#include <mutex>

#include "npuzzle/solver/job.hpp"

namespace npuzzle::detail {

inline Result within_memory(const Job& job, Limits limits, std::uint64_t bytes_per_state,
                            const std::function<Result(const Limits&)>& search) {
  constexpr std::uint64_t kMaxStates = 1 << 30;       // They are numbered in 32 bits.
  constexpr std::uint64_t kUncountedBytes = 1 << 20;  // Enough for nearly any 3x3 board.
  MemoryBudget& memory = job.context.memory;
  std::unique_lock right_of_way(memory.right_of_way(), std::defer_lock);
  Lease lease(memory, Lease::For::Search);
  bool is_short = false;
  bool gives_way = false;

  const auto grow_to = [&](std::uint64_t bytes) {
    if (bytes > memory.per_search()) return false;
    if (lease.try_resize(bytes)) return true;
    job.context.release_idle_tables();
    const auto is_settled = [&] {
      return lease.try_resize(bytes) || bytes > memory.unused() + memory.held_by_searches();
    };
    gives_way = !is_settled() && !right_of_way && !right_of_way.try_lock();
    if (!gives_way) job.budget.wait_for_others(is_settled, job.budget.seconds_left());
    return lease.bytes() == bytes;
  };
  limits.max_states = kMaxStates;
  limits.keep_going = [&](const Result& so_far) {
    // A search asks every 2,048 expansions, each of which adds up to three states.
    const std::uint64_t bytes = (so_far.counters.peak_states + 3 * 2048) * bytes_per_state;
    is_short = bytes > kUncountedBytes && !grow_to(bytes);
    return job.budget.report(so_far) && !is_short;
  };

  const double seconds = job.budget.seconds_left();
  Result result = search(limits);
  if (gives_way) {
    lease.try_resize(0);
    if (job.budget.wait_for_others([&] { return right_of_way.try_lock(); }, seconds)) {
      result = search(limits);
    }
  }
  if (is_short && !result.solved()) result.stop = Stop::MemoryLimit;
  return result;
}

}  // namespace npuzzle::detail
