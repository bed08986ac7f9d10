// A lower bound for any problem, in time that is linear in its cells.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "npuzzle/solver/front_door.hpp"

namespace npuzzle::detail {

// By tile, or kNoCell for the blank and for a tile that may end on several cells.
inline std::vector<int> only_homes(const Goal& goal) {
  std::vector<int> homes = goal.example().cells();
  std::vector<int> alike(goal.is_whole() ? 0 : homes.size() + EqualTiles::kMaxNumber);
  for (Tile tile = 0; tile < homes.size() && !goal.is_whole(); ++tile) ++alike[goal.number(tile)];
  for (Tile tile = 0; tile < homes.size(); ++tile) {
    const bool is_alone =
        goal.is_whole() || (goal.kind(tile) != kAnyTile && alike[goal.number(tile)] == 1);
    if (tile == kBlank || !is_alone) homes[tile] = kNoCell;
  }
  return homes;
}

// Manhattan distance counts the tiles that must cross each border between two rows or two columns.
// A slide takes at most one tile across a border, however many it moves, so the busiest border of
// each axis needs that many slides along it. And the two axes take turns.
inline std::uint64_t distance_bound(const Problem& problem) {
  const Shape shape = problem.start.shape();
  const std::vector<int> homes = only_homes(problem.goal);
  const auto along = [&](int lines, int (Shape::*line)(int) const) {
    std::vector<std::int64_t> crossings(lines);  // At first, each less the one before it.
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const Tile tile = problem.start[cell];
      if (homes[tile] == kNoCell) continue;
      const std::int64_t price = problem.metric == Metric::Cost ? problem.goal.number(tile) : 1;
      crossings[std::min((shape.*line)(cell), (shape.*line)(homes[tile]))] += price;
      crossings[std::max((shape.*line)(cell), (shape.*line)(homes[tile]))] -= price;
    }
    std::partial_sum(crossings.begin(), crossings.end(), crossings.begin());
    return problem.metric == Metric::Multi
               ? *std::max_element(crossings.begin(), crossings.end())
               : std::accumulate(crossings.begin(), crossings.end(), std::int64_t{0});
  };
  const std::int64_t down = along(shape.rows, &Shape::row);
  const std::int64_t across = along(shape.cols, &Shape::col);
  if (problem.metric != Metric::Multi) return down + across;
  return std::max(down + across, 2 * std::max(down, across) - 1);
}

}  // namespace npuzzle::detail
