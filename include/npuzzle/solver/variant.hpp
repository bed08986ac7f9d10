// What the solvers for other metrics and goals have in common.
#pragma once

#include <stdexcept>
#include <string>

#include "npuzzle/solver/options.hpp"

namespace npuzzle::detail {

// Of the options, a variant takes the limits, the threads and the cache.
inline Options for_variant(Options options, const std::string& variant) {
  validate(options);
  if (options.fast || options.checkpoint || !names_no_method(options)) {
    throw std::invalid_argument(variant + " has one method, and no checkpoints");
  }
  return options;
}

// The answer if parity gives it, and otherwise a result for a search to fill in.
inline Result by_parity(bool is_solvable, bool is_at_goal) {
  Result result = is_solvable ? Result() : unsolvable();
  result.algorithm = is_solvable ? name(Algorithm::IdaStar) : "parity";
  result.heuristic = "none";
  if (is_at_goal) record_solution(result, {}, true);
  return result;
}

}  // namespace npuzzle::detail
