#include "cli/monitor.hpp"

#include <array>
#include <utility>

#include "cli/advice.hpp"
#include "cli/goals.hpp"
#include "cli/values.hpp"
#include "os/os.hpp"

namespace cli {
namespace {

constexpr double kSecondsBetweenUpdates = 0.1;
constexpr double kSecondsBeforeProgress = 0.5;
constexpr double kSecondsBeforeOffer = 1;
constexpr double kSecondsBeforeAdvice = 10;

std::string duration(double seconds) {
  constexpr double kHour = 3600;
  if (seconds < 100) return fixed(seconds, 0) + " s";
  if (seconds < 2 * kHour) return fixed(seconds / 60, 0) + " min";
  return seconds < 48 * kHour ? fixed(seconds / kHour, 1) + " h"
                              : fixed(seconds / kHour / 24, 0) + " days";
}

}  // namespace

Monitor::Monitor(Console& console) : console_(console) { os::catch_interruptions(); }

void Monitor::finish_board() {
  count_board();
  Work none;
  observe(none, {});
}

bool Monitor::observe(Work& work, const npuzzle::Progress& progress) {
  const double now = clock_.seconds();
  if (work.started < 0) work.started = now;
  const std::lock_guard lock(mutex_);
  if (progress.generated > work.generated) {
    generated_since_update_ +=
        progress.generated - std::exchange(work.generated, progress.generated);
  }
  if (work.optimal_goal != nullptr) advise(work, progress, now - work.started);
  if (now - last_update_ >= kSecondsBetweenUpdates) {
    console_.flush();
    console_.check_reader();
    if (now >= kSecondsBeforeProgress) console_.show_progress(describe(progress, now));
    last_update_ = now;
    generated_since_update_ = 0;
  }
  return !console_.must_stop();
}

// Each is said once a run.
void Monitor::advise(const Work& work, const npuzzle::Progress& progress, double seconds) {
  const Arguments& arguments = *work.arguments;
  if (progress.best_length && seconds >= kSecondsBeforeOffer && os::is_terminal(stderr) &&
      !std::exchange(offered_, true)) {
    console_.note("found a solution with " + measured(*progress.best_length, arguments.metric) +
                  ", and looking for a shorter one; " +
                  (arguments.prints_moves() ? "Ctrl-C prints it now"
                                            : "--fast --steps prints such a solution at once"));
  }
  if (seconds < kSecondsBeforeAdvice || std::exchange(advised_, true)) return;
  console_.note("still searching toward the goal " + describe_goal(*work.optimal_goal) +
                "; at least " + std::to_string(progress.lower_bound) + " moves are needed" +
                (progress.best_length
                     ? ", and " + std::to_string(*progress.best_length) + " are enough"
                     : "") +
                ". --time-limit sets an end, and " + ways_out(*work.optimal_goal, arguments));
}

std::string Monitor::describe(const npuzzle::Progress& progress, double now) const {
  constexpr std::array kTasks = {"searching", "loading tables", "building tables", "saving tables"};
  std::string line = fixed(now, 1) + " s: " + kTasks[static_cast<int>(progress.task)];
  if (progress.task == npuzzle::Progress::Task::Searching) {
    const double rate = static_cast<double>(generated_since_update_) / (now - last_update_);
    const std::uint64_t bound = progress.bound.value_or(progress.lower_bound);
    if (bound > 0) line += ", bound " + std::to_string(bound);
    if (progress.seconds_left) line += " for about " + duration(*progress.seconds_left) + " more";
    if (progress.best_length) line += ", best " + std::to_string(*progress.best_length);
    if (rate > 0) line += ", " + fixed(rate / 1e6, 1) + " M nodes/s";
  } else {
    line += ", " + fixed(100 * progress.fraction, 0) + "%";
  }
  if (boards_done_ > 0) line += ", boards done: " + std::to_string(boards_done_);
  if (boards_done_ > 0 && boards_expected_ > 0) line += " of " + std::to_string(boards_expected_);
  return line;
}

}  // namespace cli
