// Pairs of a start and a goal; the alphabetically first shortest path for each.
// Goals with the blank on the same cell share a table, so nine tables serve them all.
#pragma once

#include <cstdio>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>

#include "judges/support/input.hpp"
#include "judges/support/lower_case.hpp"
#include "npuzzle/core/relabel.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace judges {

inline void hdu3567() {
  std::map<int, std::pair<Board, npuzzle::DistanceTable>> tables;  // By the cell of the blank.
  for (int cases = read_number(), number = 1; number <= cases; ++number) {
    const Board start = read_board({3, 3});
    const Board goal = read_board({3, 3});
    if (tables.count(goal.blank()) == 0) {
      tables.emplace(goal.blank(), std::make_pair(goal, npuzzle::DistanceTable(goal)));
    }
    const auto& known = tables.at(goal.blank());
    const Board board = npuzzle::detail::relabelled(start, goal, known.first);
    if (known.second.distance(board) < 0) {
      throw std::invalid_argument("a start cannot reach its goal");
    }
    const std::string path = lower_case(known.second.path(board));
    std::printf("Case %d: %d\n%s\n", number, static_cast<int>(path.size()), path.c_str());
  }
}

}  // namespace judges
