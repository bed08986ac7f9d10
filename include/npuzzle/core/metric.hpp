// How a solution is measured. A Path always lists single steps of the blank.
#pragma once

#include <cstdint>

#include "npuzzle/core/moves.hpp"

namespace npuzzle {

enum class Metric : std::uint8_t {
  Single,
  Multi,  // Steps in a row in one direction slide several tiles together, and are one move.
  Cost,   // A step is a move, and costs the number on its tile.
};

// Whether the step at this index is the first of a move.
inline bool starts_move(const Path& path, std::size_t step, Metric metric) {
  return metric != Metric::Multi || step == 0 || path[step] != path[step - 1];
}

inline std::uint64_t count_moves(const Path& path, Metric metric) {
  std::uint64_t moves = 0;
  for (std::size_t step = 0; step < path.size(); ++step) moves += starts_move(path, step, metric);
  return moves;
}

}  // namespace npuzzle
