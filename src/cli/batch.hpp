// Solves puzzles on all cores, and reports them in the order in which they came.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cli/monitor.hpp"
#include "cli/report.hpp"
#include "cli/solvers.hpp"

namespace cli {

class Batch {
 public:
  Batch(const Arguments& arguments, Console& console);

  void solve(std::span<const Puzzle> puzzles);

 private:
  npuzzle::Options solver_options();
  Answer answer(const Puzzle& puzzle);
  void report(const Puzzle& puzzle, const Answer& answer);
  void solve_in_parallel(std::span<const Puzzle> puzzles);

  const Arguments& arguments_;
  Console& console_;
  Monitor monitor_;
  Report report_;
  Solvers solvers_;
};

}  // namespace cli
