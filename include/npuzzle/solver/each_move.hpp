// The moves of a solver's result, also of one that holds only their number.
#pragma once

#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/manhattan.hpp"
#include "npuzzle/suboptimal/reduction.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace npuzzle {

// Calls visit(move) for each move. Returning false stops it, soon but not at once; then this
// returns false too.
template <class Visit>
bool for_each_move(const Board& start, const Board& goal, const Result& result, Visit visit) {
  bool wanted = true;
  const auto emit = [&](Move move) { wanted = wanted && visit(move); };
  // A multi-tile move is several steps.
  if (result.path.size() >= result.length) {
    for (const Move move : result.path) emit(move);
  } else if (goal.shape().cells() <= DistanceTable::kMaxCells) {  // The path was not wanted.
    for (const Move move : astar(start, goal, Manhattan(goal)).path) emit(move);
  } else {  // It was too long to keep.
    detail::construct(start, goal, emit, [&] { return wanted; });
  }
  return wanted;
}

}  // namespace npuzzle
