// The moves that a user gives to check, apply or review.
#pragma once

#include <string>

#include "cli/input.hpp"
#include "npuzzle/text/move_checker.hpp"

namespace cli {

// Whether --moves or --moves-file is there. Throws std::invalid_argument if both are.
bool has_moves(const Arguments& arguments);

// Throws std::invalid_argument if moves stand among the boards, or both are on standard input.
void refuse_mixed_input(const Arguments& arguments);

class GivenMoves {
 public:
  // Replays those of the options, or else those of the puzzle's line, and keeps up to `kept` steps.
  // Throws std::invalid_argument at text that is no move.
  GivenMoves(const Puzzle& puzzle, const Arguments& arguments, std::size_t kept = 0);

  // Why they cannot be made, or miss the goal if the puzzle has one. Empty if all is well.
  const std::string& fault() const { return fault_; }
  const npuzzle::MoveChecker& replayed() const { return checker_; }

 private:
  npuzzle::MoveChecker checker_;
  std::string fault_;
};

}  // namespace cli
