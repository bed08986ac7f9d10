// What every command that searches works with: one solver, under one monitor.
#pragma once

#include "cli/monitor.hpp"

namespace cli {

// What came of one puzzle.
struct Answer {
  Result result;
  double seconds = 0;
  std::string refusal = {};                   // Why the solver would not take the board, if so.
  std::vector<npuzzle::Path> all_paths = {};  // For --all.
};

struct Session {
  const Arguments& arguments;
  Console& console;
  npuzzle::Options options = arguments.solver;
  GoalHint hint{arguments, console};
  Monitor monitor{arguments, console};
  npuzzle::Solver solver{with_notices(options)};

  // One of several optimal searches that share a time limit, which has run since `watch` began.
  Result solve_within(const npuzzle::Problem& problem, const npuzzle::Stopwatch& watch) {
    npuzzle::Options rest = options;
    if (rest.time_limit) rest.time_limit = std::max(0.0, *rest.time_limit - watch.seconds());
    return solver.solve(problem, rest, monitor.observer(&problem.goal));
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
      const bool is_heavy = nodes > kNodesWorthThreads || options.fast;
      if (is_heavy && puzzles.size() > 1 && options.threads != 1) break;
      const auto answer = solve(puzzles[0]);
      nodes += answer.result.counters.generated;
      report(puzzles[0], answer);
      monitor.count_board();
    }

    std::vector<std::optional<decltype(solve(puzzles[0]))>> answers(puzzles.size());
    std::size_t reported = 0;
    // Every board that is begun gets its line, so Ctrl-C leaves no finished answer behind a gap.
    solver.spread(puzzles.size(), [&](std::size_t index) {
      auto answer = solve(puzzles[index]);
      const std::lock_guard lock(monitor.console_mutex());
      answers[index] = std::move(answer);
      for (; reported < answers.size() && answers[reported]; ++reported) {
        report(puzzles[reported], *answers[reported]);
        monitor.count_board();
        answers[reported].reset();
      }
      return !console.must_stop();
    });
  }

 private:
  npuzzle::Options with_notices(npuzzle::Options chosen) {
    chosen.on_notice = [this](const std::string& message) {
      const std::lock_guard lock(monitor.console_mutex());
      console.note(message);
    };
    return chosen;
  }
};

}  // namespace cli
