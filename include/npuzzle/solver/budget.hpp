// The time limit and the observer of one board, and what it has spent.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <thread>

#include "npuzzle/core/result.hpp"
#include "npuzzle/platform/stopwatch.hpp"
#include "npuzzle/solver/progress.hpp"

namespace npuzzle::detail {

class Budget {
 public:
  Budget(std::optional<double> seconds, const Observer& observer)
      : seconds_(seconds.value_or(std::numeric_limits<double>::infinity())), observer_(observer) {}

  // Each report returns whether the work may go on.
  bool report(const Result& so_far) {
    progress_.lower_bound =
        held_bound_.value_or(std::max(progress_.lower_bound, so_far.lower_bound));
    progress_.generated = so_far.counters.generated;
    return report(Progress::Task::Searching, 0);
  }

  bool report(Progress::Task task, double fraction) {
    progress_.task = task;
    progress_.fraction = fraction;
    if (!spent() && seconds_left() <= 0) stop_ = Stop::TimeLimit;
    if (!spent() && observer_ && !observer_(progress_)) stop_ = Stop::Caller;
    return !spent();
  }

  // Reports until ready() says yes. False if a stop came first.
  template <class Ready>
  bool wait_until(Ready ready, Progress::Task task) {
    while (!ready()) {
      if (!report(task, 0)) return false;
      std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    return true;
  }

  // The same with the clock stopped at `seconds_left`, for a delay that another board has caused.
  template <class Ready>
  bool wait_for_others(Ready ready, double seconds_left) {
    seconds_ = std::numeric_limits<double>::infinity();
    const bool done = wait_until(ready, Progress::Task::Searching);
    seconds_ = watch_.seconds() + seconds_left;
    return done;
  }

  // While a part of the board is searched, whose bound says nothing about the whole.
  void hold_bound(std::uint64_t bound) { held_bound_ = bound; }
  Progress& progress() { return progress_; }

  Stop stop() const { return stop_; }
  bool spent() const { return stop_ != Stop::None; }
  double seconds_left() const { return seconds_ - watch_.seconds(); }
  void shorten_to(double seconds) { seconds_ = std::min(seconds_, watch_.seconds() + seconds); }

  // The board's own searching, which is what earns it tables. It is in the seconds of a Price, and
  // worked out from node counts, so that a run can be repeated exactly.
  void charge(double seconds) { searched_ += seconds; }
  double searched() const { return searched_; }
  bool has_earned(double seconds) const { return searched_ >= std::max(seconds, deferred_to_); }

  // After a refusal. Asking means starting the iteration again, so the intervals must grow.
  void defer_tables() { deferred_to_ = 4 * searched_; }

 private:
  Stopwatch watch_;
  double seconds_;
  const Observer& observer_;
  Progress progress_;
  std::optional<std::uint64_t> held_bound_;
  Stop stop_ = Stop::None;
  double searched_ = 0;
  double deferred_to_ = 0;
};

}  // namespace npuzzle::detail
