// Watches long work: shows its progress, sends finished answers on their way, and sees Ctrl-C.
#pragma once

#include <mutex>
#include <utility>

#include "cli/advice.hpp"
#include "cli/goals.hpp"
#include "npuzzle/platform/stopwatch.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "os/os.hpp"

namespace cli {

class Monitor {
 public:
  Monitor(const Arguments& arguments, Console& console) : arguments_(arguments), console_(console) {
    os::catch_interruptions();
  }

  // Whoever uses the console while searches run on other threads holds this.
  std::mutex& console_mutex() { return mutex_; }
  void count_board() { ++boards_done_; }
  void expect_boards(std::uint64_t count) { boards_expected_ = count; }

  // Counts a board and shows the progress, for boards whose work may be too brief to report any.
  void finish_board() {
    count_board();
    update({});
  }

  // For one search or build. If that is an optimal search toward `goal`, a slow one gets advice.
  auto observer(const npuzzle::Goal* goal = nullptr) {
    return [this, goal, since = std::optional<npuzzle::Stopwatch>(),
            seen = std::uint64_t{0}](const npuzzle::Progress& progress) mutable {
      if (!since) since.emplace();
      const std::lock_guard lock(mutex_);
      if (progress.generated > seen) {
        generated_since_update_ += progress.generated - std::exchange(seen, progress.generated);
      }
      if (goal != nullptr) advise(*goal, progress, since->seconds());
      update(progress);
      return !console_.must_stop();
    };
  }

 private:
  static constexpr double kSecondsBetweenUpdates = 0.1;
  static constexpr double kSecondsBeforeProgress = 0.5;
  static constexpr double kSecondsBeforeOffer = 1;
  static constexpr double kSecondsBeforeAdvice = 10;

  void update(const npuzzle::Progress& progress) {
    const double now = clock_.seconds();
    if (now - last_update_ < kSecondsBetweenUpdates) return;
    console_.flush();
    console_.check_reader();
    if (now >= kSecondsBeforeProgress) console_.show_progress(progress_line(progress, now));
    last_update_ = now;
    generated_since_update_ = 0;
  }

  // Each is said once a run.
  void advise(const npuzzle::Goal& goal, const npuzzle::Progress& progress, double seconds) {
    const std::optional<std::uint64_t> best = progress.best_length;
    if (best && seconds >= kSecondsBeforeOffer && os::is_terminal(stderr) &&
        !std::exchange(offered_, true)) {
      console_.note(filled("found a solution with {}, and looking for a shorter one; {}",
                           measured(*best, arguments_.metric),
                           arguments_.prints_moves()
                               ? "Ctrl-C prints it now"
                               : "--fast --steps prints such a solution at once"));
    }
    if (seconds < kSecondsBeforeAdvice || std::exchange(advised_, true)) return;
    console_.note(filled("still searching toward the goal {}; at least {} moves are needed",
                         describe_goal(goal), progress.lower_bound) +
                  (best ? filled(", and {} are enough", *best) : "") +
                  ". --time-limit sets an end, and " + ways_out(goal, arguments_));
  }

  static std::string duration(double seconds) {
    const double hours = seconds / 3600;
    if (seconds < 100) return fixed(seconds, 0) + " s";
    if (hours < 2) return fixed(seconds / 60, 0) + " min";
    return hours < 48 ? fixed(hours, 1) + " h" : fixed(hours / 24, 0) + " days";
  }

  std::string progress_line(const npuzzle::Progress& progress, double now) const {
    constexpr std::array kTasks = {"searching", "loading tables", "building tables",
                                   "saving tables"};
    std::string line = fixed(now, 1) + " s: " + kTasks[static_cast<int>(progress.task)];
    if (progress.task == npuzzle::Progress::Task::Searching) {
      const double rate = static_cast<double>(generated_since_update_) / (now - last_update_);
      const std::uint64_t bound = progress.bound.value_or(progress.lower_bound);
      if (bound > 0) line += filled(", bound {}", bound);
      if (progress.seconds_left) line += " for about " + duration(*progress.seconds_left) + " more";
      if (progress.best_length) line += filled(", best {}", *progress.best_length);
      if (rate > 0) line += ", " + fixed(rate / 1e6, 1) + " M nodes/s";
    } else {
      line += ", " + fixed(100 * progress.fraction, 0) + "%";
    }
    if (boards_done_ > 0) line += filled(", boards done: {}", boards_done_);
    if (boards_done_ > 0 && boards_expected_ > 0) line += filled(" of {}", boards_expected_);
    return line;
  }

  const Arguments& arguments_;
  Console& console_;
  std::mutex mutex_;
  npuzzle::Stopwatch clock_;
  double last_update_ = 0;
  std::uint64_t generated_since_update_ = 0;
  std::uint64_t boards_done_ = 0;
  std::uint64_t boards_expected_ = 0;
  bool offered_ = false;
  bool advised_ = false;
};

}  // namespace cli
