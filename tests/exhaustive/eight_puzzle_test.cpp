#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/search/teaching_heuristics.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/pdb_fixture.hpp"

namespace {

// Admissible on every solvable board, changed by at most one by a move, and the same incrementally.
template <class Heuristic>
int boards_with_faults(const Heuristic& heuristic, const oracle::Distances& distances) {
  int faults = 0;
  for_each_board({3, 3}, [&](const Board& board) {
    const int distance = distances(board.tiles());
    if (distance < 0) return;
    const int estimate = heuristic.estimate(board);
    bool sound = estimate <= distance && (estimate == 0) == (distance == 0);
    for (const npuzzle::Move move : npuzzle::kMoves) {
      if (!board.can_move(move)) continue;
      Board next = board;
      const npuzzle::Tile tile = next.move(move);
      const int after = heuristic.after(estimate, npuzzle::PackedState(board),
                                        {tile, next.blank(), board.blank()});
      sound = sound && after == heuristic.estimate(next) && std::abs(after - estimate) <= 1;
    }
    faults += sound ? 0 : 1;
  });
  return faults;
}

}  // namespace

TEST_CASE("A* equals breadth-first search on every 3x3 board", "[astar-everywhere]") {
  const Board goal = npuzzle::snail_goal({3, 3});
  const oracle::Distances distances(goal.tiles(), 3);
  const npuzzle::Manhattan manhattan(goal);
  int solved = 0;
  int unsolvable = 0;
  for_each_board({3, 3}, [&](const Board& board) {
    const Result result = npuzzle::astar(board, goal, manhattan);
    if (!is_exact(board, goal, result, distances(board.tiles()))) {
      FAIL(oracle::spaced(board.tiles()));
    }
    ++(result.solved() ? solved : unsolvable);
  });
  CHECK(solved == 181440);
  CHECK(unsolvable == 181440);
}

TEST_CASE("Each admissible heuristic is so on every 3x3 board", "[exhaustive]") {
  const Board goal = GENERATE(npuzzle::snail_goal({3, 3}), npuzzle::standard_goal({3, 3}));
  const oracle::Distances distances(goal.tiles(), 3);
  CHECK(boards_with_faults(npuzzle::Misplaced(goal), distances) == 0);
  CHECK(boards_with_faults(npuzzle::Manhattan(goal), distances) == 0);
  CHECK(boards_with_faults(npuzzle::LinearConflict(goal), distances) == 0);
  CHECK(boards_with_faults(npuzzle::Euclidean(goal), distances) == 0);
  const PdbFixture patterns(goal);
  const oracle::Distances to_own_goal(patterns.from(goal).goal.tiles(), 3);
  CHECK(boards_with_faults(patterns.set->catalogue.additive(0), to_own_goal) == 0);
  CHECK(boards_with_faults(patterns.set->catalogue.additive(1), to_own_goal) == 0);
}

TEST_CASE("The penalty heuristic overestimates on 77,073 boards", "[exhaustive]") {
  const Board goal = npuzzle::blank_first_goal({3, 3});
  const oracle::Distances distances(goal.tiles(), 3);
  const npuzzle::ManhattanPenalty penalty(goal);
  int over = 0;
  for_each_board({3, 3}, [&](const Board& board) {
    const int distance = distances(board.tiles());
    over += distance >= 0 && penalty.estimate(board) > distance ? 1 : 0;
  });
  CHECK(over == 77073);
  CHECK_FALSE(penalty.admissible());
}
