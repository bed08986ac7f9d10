// Hands each puzzle to the solver for its metric and its kind of goal.
#pragma once

#include <memory>
#include <mutex>

#include "cli/input.hpp"
#include "npuzzle/review/findings.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace npuzzle {
class MultiSolver;
class PartialSolver;
}  // namespace npuzzle

namespace cli {

// Any number of threads may call it at once.
class Solvers {
 public:
  Solvers(const npuzzle::Options& options, Metric metric);
  Solvers(const Solvers&) = delete;
  Solvers& operator=(const Solvers&) = delete;
  ~Solvers();

  // For whole goals and single moves.
  npuzzle::Solver& usual() { return usual_; }

  Result solve(const Puzzle& puzzle, const npuzzle::Observer& observer);
  npuzzle::Review review(const Puzzle& puzzle, const npuzzle::Path& played,
                         const npuzzle::Observer& observer);
  npuzzle::Stop prepare_tables(const Board& goal, bool large, const npuzzle::Observer& observer);

 private:
  npuzzle::PartialSolver& partial();

  npuzzle::Options options_;
  npuzzle::Solver usual_;
  std::unique_ptr<npuzzle::MultiSolver> multi_;
  std::once_flag partial_made_;
  std::unique_ptr<npuzzle::PartialSolver> partial_;
};

}  // namespace cli
