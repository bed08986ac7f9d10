// The clock and the observer of one board, and what its work has come to so far.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <thread>
#include <utility>

#include "npuzzle/core/result.hpp"
#include "npuzzle/platform/stopwatch.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace npuzzle::detail {

// Only the thread that asked for the work uses it.
class Budget {
 public:
  explicit Budget(std::optional<double> seconds = {}, Observer observer = {})
      : seconds_(seconds.value_or(kNever)), observer_(std::move(observer)) {}

  // For work on the side, which also ends when this budget does.
  Budget part(std::optional<double> seconds) {
    return Budget(seconds, [this](const Progress& own) { return report(own.task, own.fraction); });
  }

  // Each report returns whether the work may go on.
  bool report(const Result& so_far) {
    if (!holds_bound_) progress_.lower_bound = std::max(progress_.lower_bound, so_far.lower_bound);
    progress_.generated = generated_before_ + so_far.counters.generated;
    return report(Progress::Task::Searching, 0);
  }

  bool report(Progress::Task task, double fraction) {
    const double now = seconds_used();
    if (now >= seconds_) stop_for(Stop::TimeLimit);
    if (!spent() && alarm_ && now >= alarm_seconds_) std::exchange(alarm_, nullptr)();
    progress_.task = task;
    progress_.fraction = fraction;
    if (!spent() && observer_ && !observer_(progress_)) stop_for(Stop::Caller);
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

  // The first report from then on makes the call.
  void set_alarm(double seconds_used, std::function<void()> call) {
    alarm_seconds_ = seconds_used;
    alarm_ = std::move(call);
  }

  // While a part of the problem is searched, whose bound says nothing about the whole.
  void hold_bound(const Result& whole) {
    holds_bound_ = true;
    progress_.lower_bound = whole.lower_bound;
    generated_before_ = whole.counters.generated;
  }
  Progress& progress() { return progress_; }

  // A solution that is not proven shortest. The best of them outlasts a stop.
  void offer(const Path& solution, std::uint64_t length) {
    if (length >= progress_.best_length.value_or(kUnlimited)) return;
    progress_.best_length = length;
    best_path_ = solution;
  }
  const Path& best_path() const { return best_path_; }

  // The first reason stays.
  void stop_for(Stop reason) { stop_ = spent() ? stop_ : reason; }
  Stop stop() const { return stop_; }
  bool spent() const { return stop_ != Stop::None; }
  double seconds_used() const { return watch_.seconds(); }
  double seconds_left() const { return seconds_ - seconds_used(); }

  // The board's own searching, which is what earns it tables. It is in the seconds of a price, and
  // worked out from node counts, so that a run can be repeated exactly.
  void charge(double seconds) { searched_ += seconds; }
  double searched() const { return searched_; }
  double take_unshared() { return searched_ - std::exchange(shared_, searched_); }
  bool has_earned(double seconds) const { return searched_ >= std::max(seconds, deferred_to_); }

  // After a refusal. Asking means starting the iteration again, so the intervals must grow.
  void defer_tables() { deferred_to_ = 4 * searched_; }

  bool may_give_way = false;  // See memory_budget.hpp.

 private:
  static constexpr double kNever = std::numeric_limits<double>::infinity();

  Stopwatch watch_;
  double seconds_;
  Observer observer_;
  Progress progress_;
  Path best_path_;
  bool holds_bound_ = false;
  std::uint64_t generated_before_ = 0;
  double alarm_seconds_ = kNever;
  std::function<void()> alarm_;
  Stop stop_ = Stop::None;
  double searched_ = 0;
  double shared_ = 0;  // Of that, what has been counted toward the other boards' tables too.
  double deferred_to_ = 0;
};

}  // namespace npuzzle::detail
