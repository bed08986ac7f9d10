// The methods that `compare` sets side by side, and how it runs them.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "cli/answer.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace compare {

class Method {
 public:
  explicit Method(npuzzle::Options options) : options_(std::move(options)) {}

  const npuzzle::Options& options() const { return options_; }
  const char* algorithm() const { return name(options_.algorithm); }
  const char* heuristic() const { return name(options_.heuristic); }
  bool takes(npuzzle::Shape shape) const;

  // Tables are made off the clock.
  cli::Answer run(const npuzzle::Board& start, const npuzzle::Board& goal,
                  const npuzzle::Observer& observer);

 private:
  npuzzle::Options options_;
  std::unique_ptr<npuzzle::Solver> solver_;
};

// Those with the algorithm and the heuristic that `given` names, if it names any. Otherwise the
// usual ones, which for a `survey` of many boards include iterative deepening. Throws
// std::invalid_argument at options that none of them could use.
std::vector<Method> methods_for(const npuzzle::Options& given, bool survey);

}  // namespace compare
