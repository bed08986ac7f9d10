// What came of one puzzle.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "npuzzle/core/result.hpp"

namespace cli {

inline const char* status_name(npuzzle::Status status) {
  return std::array{"optimal", "solved", "unsolvable", "limit"}[static_cast<int>(status)];
}

inline const char* stop_name(npuzzle::Stop stop) {
  constexpr std::array kStops = {"",          "max-moves",    "memory-limit", "time-limit",
                                 "interrupt", "out-of-reach", "dead-end"};
  return kStops[static_cast<int>(stop)];
}

struct Answer {
  npuzzle::Result result;
  std::vector<npuzzle::Path> all_paths;  // For --all.
  std::string refusal;                   // Why the solver would not take the board, if so.
  double seconds = 0;
};

}  // namespace cli
