// What every command that searches works with: a solver, under a watch that shows its progress,
// sends finished answers on their way, and sees Ctrl-C.
#pragma once

#include <utility>

#include "cli/advice.hpp"
#include "cli/goals.hpp"
#include "npuzzle/platform/stopwatch.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace cli {

// What came of one puzzle.
struct Answer {
  Result result;
  double seconds = 0;
  std::string refusal = {};                   // Why the solver would not take the board, if so.
  std::vector<npuzzle::Path> all_paths = {};  // For --all.
};

class Session {
 public:
  Session(const Arguments& given, Console& output, npuzzle::Options options)
      : arguments(given), console(output), solver(std::move(options)) {
    os::catch_interruptions();
  }

  const Arguments& arguments;
  Console& console;
  GoalHint hint{arguments, console};
  npuzzle::Solver solver;

  void expect_boards(std::uint64_t count) { boards_expected_ = count; }

  // Counts a board and shows the progress, for boards whose work may be too brief to report any.
  void finish_board() {
    ++boards_done_;
    update({});
  }

  // For one search or build. If that is an optimal search toward `goal`, a slow one gets advice.
  auto observer(const npuzzle::Goal* goal = nullptr) {
    return [this, goal, since = std::optional<npuzzle::Stopwatch>(),
            seen = std::uint64_t{0}](const npuzzle::Progress& progress) mutable {
      if (!since) since.emplace();
      const std::lock_guard lock(console.mutex);
      if (progress.generated > seen) {
        generated_since_update_ += progress.generated - std::exchange(seen, progress.generated);
      }
      if (goal != nullptr) advise(*goal, progress, since->seconds());
      update(progress);
      return !console.must_stop();
    };
  }

  // One of several optimal searches that share a time limit, which has run since `watch` began.
  Result solve_within(const npuzzle::Problem& problem, const npuzzle::Stopwatch& watch) {
    npuzzle::Options rest = solver.options();
    if (rest.time_limit) rest.time_limit = std::max(0.0, *rest.time_limit - watch.seconds());
    return solver.solve(problem, rest, observer(&problem.goal));
  }

  // Solves on all cores, and reports in order. solve(puzzle) returns an Answer, or a type derived
  // from that, and runs on any thread. report(puzzle, answer) has the console to itself.
  template <class Solve, class Report>
  void answer_each(std::span<const Puzzle> puzzles, Solve solve, Report report) {
    // Answers from a table come faster than threads could share them out, so threads start only
    // once there has been some searching.
    constexpr std::uint64_t kNodesWorthThreads = 20000;
    for (std::uint64_t nodes = 0;; puzzles = puzzles.subspan(1)) {
      if (puzzles.empty() || console.must_stop()) return;
      const bool is_heavy = nodes > kNodesWorthThreads || solver.options().fast;
      if (is_heavy && puzzles.size() > 1 && solver.options().threads != 1) break;
      const auto answer = solve(puzzles[0]);
      nodes += answer.result.counters.generated;
      report(puzzles[0], answer);
      ++boards_done_;
    }

    std::vector<std::optional<decltype(solve(puzzles[0]))>> answers(puzzles.size());
    std::size_t reported = 0;
    // Every board that is begun gets its line, so Ctrl-C leaves no finished answer behind a gap.
    solver.spread(puzzles.size(), [&](std::size_t index) {
      auto answer = solve(puzzles[index]);
      const std::lock_guard lock(console.mutex);
      answers[index] = std::move(answer);
      for (; reported < answers.size() && answers[reported]; ++reported) {
        report(puzzles[reported], *answers[reported]);
        ++boards_done_;
        answers[reported].reset();
      }
      return !console.must_stop();
    });
  }

  // Says why a search stopped, and once a run how to get an answer sooner.
  void fail_at_limit(const std::string& where, const Result& result, const npuzzle::Goal& goal,
                     bool wants_advice = true) {
    const bool advises = wants_advice && !std::exchange(advised_at_limit_, true);
    console.fail(Exit::Limit, where + describe_limit(result, arguments) +
                                  (advises ? ". " + ways_out(goal, arguments) : ""));
  }

 private:
  static constexpr double kSecondsBetweenUpdates = 0.1;
  static constexpr double kSecondsBeforeProgress = 0.5;
  static constexpr double kSecondsBeforeOffer = 1;
  static constexpr double kSecondsBeforeAdvice = 10;

  void update(const npuzzle::Progress& progress) {
    const double now = clock_.seconds();
    if (now - last_update_ < kSecondsBetweenUpdates) return;
    console.flush();
    console.check_reader();
    if (now >= kSecondsBeforeProgress) console.show_progress(progress_line(progress, now));
    last_update_ = now;
    generated_since_update_ = 0;
  }

  // Each is said once a run.
  void advise(const npuzzle::Goal& goal, const npuzzle::Progress& progress, double seconds) {
    const std::optional<std::uint64_t> best = progress.best_length;
    if (best && seconds >= kSecondsBeforeOffer && os::is_terminal(stderr) &&
        !std::exchange(offered_, true)) {
      console.note(filled("found a solution with {}, and looking for a shorter one; {}",
                          measured(*best, arguments.metric),
                          arguments.prints_moves()
                              ? "Ctrl-C prints it now"
                              : "--fast --steps prints such a solution at once"));
    }
    if (seconds < kSecondsBeforeAdvice || std::exchange(advised_, true)) return;
    console.note(filled("still searching toward the goal {}; at least {} moves are needed",
                        describe_goal(goal), progress.lower_bound) +
                 (best ? filled(", and {} are enough", *best) : "") +
                 ". --time-limit sets an end, and " + ways_out(goal, arguments));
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

  npuzzle::Stopwatch clock_;
  double last_update_ = 0;
  std::uint64_t generated_since_update_ = 0;
  std::uint64_t boards_done_ = 0;
  std::uint64_t boards_expected_ = 0;
  bool offered_ = false;
  bool advised_ = false;
  bool advised_at_limit_ = false;
};

// Prints a search for --trace or --tree, and returns the answer that is to follow, or none after
// Ctrl-C. Throws Failure at too many steps.
std::optional<Answer> trace(const Puzzle& puzzle, Session& session);

}  // namespace cli
