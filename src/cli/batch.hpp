// Solves puzzles on all cores, and reports them in the order in which they came.
#pragma once

#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "cli/input.hpp"
#include "cli/monitor.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace cli {

class Batch {
 public:
  Batch(const npuzzle::Options& options, Console& console)
      : console_(console), monitor_(console), solver_(with_safe_notices(options)) {}

  npuzzle::Solver& solver() { return solver_; }
  Monitor& monitor() { return monitor_; }

  // solve(puzzle) returns an Answer, or a type derived from that, and runs on any thread.
  // report(puzzle, answer) has the console to itself.
  //
  // Answers from a table come faster than threads could share them out, so threads start only once
  // there has been some searching.
  template <class Solve, class Report>
  void run(std::span<const Puzzle> puzzles, Solve solve, Report report) {
    constexpr std::uint64_t kNodesWorthThreads = 20000;
    const npuzzle::Options& options = solver_.options();
    std::uint64_t nodes = 0;
    for (; !puzzles.empty() && !console_.must_stop(); puzzles = puzzles.subspan(1)) {
      const bool is_heavy = nodes > kNodesWorthThreads || options.fast;
      if (is_heavy && puzzles.size() > 1 && options.threads != 1) {
        return run_in_parallel(puzzles, solve, report);
      }
      const auto answer = solve(puzzles[0]);
      nodes += answer.result.counters.generated;
      report(puzzles[0], answer);
      monitor_.count_board();
    }
  }

 private:
  npuzzle::Options with_safe_notices(npuzzle::Options options) {
    options.on_notice = [this](const std::string& message) {
      const std::lock_guard lock(monitor_.console_mutex());
      console_.note(message);
    };
    return options;
  }

  template <class Solve, class Report>
  void run_in_parallel(std::span<const Puzzle> puzzles, Solve solve, Report report) {
    std::vector<std::optional<decltype(solve(puzzles[0]))>> answers(puzzles.size());
    std::size_t reported = 0;
    // Every board that is begun gets its line, so Ctrl-C leaves no finished answer behind a gap.
    solver_.spread(puzzles.size(), [&](std::size_t index) {
      auto answer = solve(puzzles[index]);
      const std::lock_guard lock(monitor_.console_mutex());
      answers[index] = std::move(answer);
      for (; reported < answers.size() && answers[reported]; ++reported) {
        report(puzzles[reported], *answers[reported]);
        monitor_.count_board();
        answers[reported].reset();
      }
      return !console_.must_stop();
    });
  }

  Console& console_;
  Monitor monitor_;
  npuzzle::Solver solver_;
};

}  // namespace cli
