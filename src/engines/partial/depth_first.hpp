// IDA* toward a partial goal, for positions that A* has no key or no memory for.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engines/partial/position.hpp"
#include "npuzzle/core/result.hpp"

namespace npuzzle::detail::partial {

// Follows the paths of up to result.lower_bound moves. False once the search is over.
inline bool search_within_bound(Position& position, std::uint64_t g, const Move* last, Path& path,
                                const Limits& limits, Result& result) {
  if (position.is_goal()) {
    record_solution(result, path, g, true);
    return false;
  }
  if (g + std::max(position.h(), 1) > result.lower_bound) return true;
  return count_expansion(result, g + 1, limits) &&
         position.for_each_successor(last, [&](Move move, int steps) {
           ++result.counters.generated;
           path.insert(path.end(), steps, move);
           const bool goes_on = search_within_bound(position, g + 1, &move, path, limits, result);
           path.resize(path.size() - steps);
           return goes_on;
         });
}

// Goes on from the result's lower bound, and ends with a solution there, or the reason for none.
inline void depth_first(Position position, const Limits& limits, Result& result) {
  for (Path path; result.lower_bound <= limits.max_moves; ++result.lower_bound) {
    if (!search_within_bound(position, 0, nullptr, path, limits, result)) return;
  }
  result.stop = Stop::MoveLimit;
}

}  // namespace npuzzle::detail::partial
