// How a caller follows long work, and stops it.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "npuzzle/core/result.hpp"
#include "npuzzle/platform/stopwatch.hpp"

namespace npuzzle {

struct Progress {
  enum class Task : std::uint8_t { Searching, LoadingTables, BuildingTables, SavingTables };

  Task task = Task::Searching;
  double fraction = 0;  // Of the work on tables, roughly.
  std::uint64_t lower_bound = 0;
  std::uint64_t generated = 0;
};

// Called often, on the thread that asked for the work. Returning false stops it, as a limit would.
using Observer = std::function<bool(const Progress&)>;

namespace detail {

// The time limit and the observer of one board. Each report returns whether the work may go on.
class Budget {
 public:
  Budget(std::optional<double> seconds, const Observer& observer)
      : seconds_(seconds.value_or(std::numeric_limits<double>::infinity())), observer_(observer) {}

  bool report(const Result& so_far) {
    progress_.lower_bound = held_bound_.value_or(so_far.lower_bound);
    progress_.generated = so_far.counters.generated;
    return report(Progress::Task::Searching, 0);
  }

  bool report(Progress::Task task, double fraction) {
    progress_.task = task;
    progress_.fraction = fraction;
    spent_ = spent_ || seconds_left() <= 0 || (observer_ && !observer_(progress_));
    return !spent_;
  }

  // While a part of the board is searched, whose bound says nothing about the whole.
  void hold_bound(std::uint64_t bound) { held_bound_ = bound; }

  bool spent() const { return spent_; }
  double seconds_left() const { return seconds_ - watch_.seconds(); }

 private:
  Stopwatch watch_;
  double seconds_;
  const Observer& observer_;
  Progress progress_;
  std::optional<std::uint64_t> held_bound_;
  bool spent_ = false;
};

}  // namespace detail
}  // namespace npuzzle
