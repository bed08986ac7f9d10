// A short solution for a board that is too large to search.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engines/bound.hpp"
#include "engines/large/reduction.hpp"
#include "limits/budget.hpp"

namespace npuzzle::detail {

// Beyond this a solution is counted but not kept.
constexpr std::uint64_t kMaxKeptMoves = std::uint64_t{1} << 24;

// Peels the board down to a size that `solve_rest` can search. A solution that is too long to keep
// is finished by construction instead, so that the same moves can be made a second time.
inline Result solve_large(const Board& start, const Board& goal, Budget& budget,
                          const std::function<Result(const Remainder&)>& solve_rest) {
  Result result;
  result.lower_bound = distance_bound({start, goal});
  result.algorithm = "construction";
  result.heuristic = "none";
  std::uint64_t length = 0;
  int tiles_placed = 0;
  const auto keep_going = [&] { return ++tiles_placed % 64 != 0 || budget.report(result); };
  // Construction takes about four moves for each step of distance.
  if (result.lower_bound > kMaxKeptMoves / 4) {
    if (!construct(
            start, goal, [&](Move) { ++length; }, keep_going)) {
      return result;
    }
  } else {
    Path path;
    const std::optional<Remainder> rest =
        Reduction(start, goal)
            .down_to(
                kMaxSearchCells, [&](Move move) { path.push_back(move); }, keep_going);
    if (!rest) return result;
    budget.hold_bound(result);
    const Result finish = solve_rest(*rest);
    if (!finish.solved()) return result;
    path.insert(path.end(), finish.path.begin(), finish.path.end());
    length = path.size();
    result.path = std::move(path);
    result.counters = finish.counters;
  }
  result.length = length;
  result.status = length == result.lower_bound ? Status::Optimal : Status::Solved;
  return result;
}

}  // namespace npuzzle::detail
