// What came of one puzzle.
#pragma once

#include <string>
#include <vector>

#include "npuzzle/core/result.hpp"

namespace cli {

struct Answer {
  npuzzle::Result result;
  std::vector<npuzzle::Path> all_paths;  // For --all.
  std::string refusal;                   // Why the solver would not take the board, if so.
  double seconds = 0;
};

}  // namespace cli
