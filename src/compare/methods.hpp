// The methods that `compare` sets side by side.
#pragma once

#include <utility>
#include <vector>

#include "npuzzle/solver/options.hpp"

namespace compare {

using Method = npuzzle::Options;

// What the user has named.
struct Choice {
  // Each with its own heuristic, if it has one.
  std::vector<std::pair<npuzzle::Algorithm, std::optional<npuzzle::HeuristicKind>>> algorithms;
  std::vector<npuzzle::HeuristicKind> heuristics;
  bool has_weight = false;  // A weight of 1 is not the same as none.
  npuzzle::Options options;
};

// Each algorithm with each heuristic, if both are chosen; otherwise the known methods that match.
// With no choice, the usual ones, which for a `survey` of many boards include iterative deepening.
// Throws std::invalid_argument at a senseless method, and at an option that none would use.
std::vector<Method> methods_for(const Choice& choice, bool survey);

std::string title(const Method& method);  // As textbooks write it: "A*, manhattan".

}  // namespace compare
