// The methods that `compare` sets side by side, and how it runs them.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "cli/answer.hpp"
#include "cli/arguments.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace compare {

class Method {
 public:
  explicit Method(npuzzle::Options options) : options_(std::move(options)) {}

  const npuzzle::Options& options() const { return options_; }
  const char* algorithm() const { return name(options_.algorithm); }
  const char* heuristic() const { return name(options_.heuristic); }
  std::string title() const;  // As textbooks write it: "A*, manhattan".

  // Tables are made first, so they count neither in the seconds nor against the time limit. The
  // answer is a refusal if the method is not for such a problem.
  cli::Answer run(npuzzle::Solver& solver, const npuzzle::Problem& problem,
                  const npuzzle::Observer& observer) const;

 private:
  npuzzle::Options options_;
};

// Each algorithm with each heuristic, if both are chosen; otherwise the known methods that match.
// With no choice, the usual ones, which for a `survey` of many boards include iterative deepening.
// Throws std::invalid_argument at a senseless method, and at an option that none would use.
std::vector<Method> methods_for(const cli::Arguments& arguments, bool survey);

}  // namespace compare
