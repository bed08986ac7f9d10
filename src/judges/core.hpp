// Usage: paste this above your main(), then
//
//   npuzzle::Board start({3, 3}, {2, 8, 3, 1, 0, 4, 7, 6, 5});  // Rows, columns; 0 is the blank.
//   npuzzle::Board goal = npuzzle::snail_goal({3, 3});          // Or standard_goal, or any board.
//   npuzzle::Result result = npuzzle::astar(start, goal, npuzzle::Manhattan(goal));
//   if (result.solved()) std::puts(npuzzle::letters(result.path).c_str());  // ULDR
//
// For 4x4 and up, or the alphabetically first path: idastar(start, goal, LinearConflict(goal)).
// For many boards of up to 10 cells: DistanceTable(goal), with distance(board) and path(board).
// For solvability alone, at any size: is_solvable(start, goal).
#pragma once

#include <cstdio>

#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/core/manhattan.hpp"
#include "npuzzle/tables/distance_table.hpp"
