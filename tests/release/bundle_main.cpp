// A contestant's main(), pasted under the `bundle core` of release 1.0.0. The test takes out the
// includes and puts the bundle in their place.
#include <cstdio>

#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/tables/distance_table.hpp"

int main() {
  using namespace npuzzle;
  const Board start({3, 3}, {2, 8, 3, 1, 0, 4, 7, 6, 5});
  const Board goal = snail_goal({3, 3});
  const Result result = astar(start, goal, Manhattan(goal));
  if (result.solved()) std::puts(letters(result.path).c_str());
  std::puts(letters(idastar(start, goal, LinearConflict(goal)).path).c_str());
  const DistanceTable table(goal);
  std::printf("%d %s\n", table.distance(start), letters(table.path(start)).c_str());
  std::puts(is_solvable(start, standard_goal({3, 3})) ? "solvable" : "unsolvable");
}
