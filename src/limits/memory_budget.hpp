// One account of memory for all of a solver's searches and tables, on whatever threads they run.
//
// Boards take memory as they need it. One that finds too little while others are at work gives way:
// it drops all that it has, and starts again once it can be alone. So each gets as much as it would
// alone, whatever its engine.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "limits/budget.hpp"
#include "platform/machine.hpp"

namespace npuzzle::detail {

class MemoryBudget {
 public:
  // free_idle() lets go of what no board is using.
  MemoryBudget(std::optional<std::uint64_t> limit_mb, std::function<void()> free_idle)
      : has_limit_(limit_mb.has_value()),
        total_(std::min(limit_mb.value_or(0), kUnlimited >> 20) << 20),
        free_idle_(std::move(free_idle)) {}

  // In bytes. The machine is not asked before it matters, since one easy board is solved sooner.
  std::uint64_t total() const {
    if (!has_limit_ && total_ == 0) total_ = usable_memory() / 2;
    return total_;
  }

  // The most for one search's states.
  std::uint64_t per_search() const {
    return has_limit_ ? total() : std::min(total(), kUsualPerSearch);
  }

  std::uint64_t unused() const { return total() - std::min<std::uint64_t>(used_, total()); }

 private:
  friend class Lease;
  friend class Turn;
  static constexpr std::uint64_t kUsualPerSearch = std::uint64_t{1} << 30;

  bool has_limit_;
  mutable std::atomic<std::uint64_t> total_;
  std::function<void()> free_idle_;
  std::atomic<std::uint64_t> used_ = 0;
  std::atomic<int> boards_ = 0;            // That have a turn.
  std::atomic<bool> is_reserved_ = false;  // For one that is, or waits to be, alone.
};

// A board's time at work, in company or alone.
class Turn {
 public:
  // Waits, unless `waiting` stops that.
  Turn(MemoryBudget& memory, bool alone, Budget& waiting) : memory_(memory) {
    const auto enter = [&] {
      if (alone && !reserves_) reserves_ = !memory.is_reserved_.exchange(true);
      const int others = memory.boards_++;
      if (alone ? reserves_ && others == 0 : !memory.is_reserved_) return true;
      --memory.boards_;
      return false;
    };
    has_begun_ = waiting.wait_until(enter, Progress::Task::Searching);
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    if (has_begun_) --memory_.boards_;
    if (reserves_) memory_.is_reserved_ = false;
  }

  bool has_begun() const { return has_begun_; }

 private:
  MemoryBudget& memory_;
  bool reserves_ = false;
  bool has_begun_ = false;
};

// A share of the budget, given back on destruction.
class Lease {
 public:
  explicit Lease(MemoryBudget& memory) : memory_(memory) {}
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease() { try_resize(0); }

  std::uint64_t bytes() const { return bytes_; }

  // For memory that a board can do without. Shrinking always succeeds.
  bool try_resize(std::uint64_t bytes) {
    const std::uint64_t change = bytes - bytes_;  // Modulo 2^64.
    std::uint64_t used = memory_.used_;
    do {
      if (bytes > bytes_ && used + change > memory_.total()) return false;
    } while (!memory_.used_.compare_exchange_weak(used, used + change));
    bytes_ = bytes;
    return true;
  }

  // For memory that it needs. If other boards may be why there is none, this stops the budget for
  // Stop::MemoryLimit, which is how a board gives way.
  bool claim(std::uint64_t bytes, Budget& budget) {
    const bool had_company = memory_.boards_ > 1;
    if (try_resize(bytes)) return true;
    memory_.free_idle_();
    if (try_resize(bytes)) return true;
    if (budget.may_give_way && (had_company || memory_.boards_ > 1)) {
      budget.stop_for(Stop::MemoryLimit);
    }
    return false;
  }

  bool claim_for_states(std::uint64_t bytes, Budget& budget) {
    return bytes <= memory_.per_search() && claim(bytes, budget);
  }

 private:
  MemoryBudget& memory_;
  std::uint64_t bytes_ = 0;
};

}  // namespace npuzzle::detail
