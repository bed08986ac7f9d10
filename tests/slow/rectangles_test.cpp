#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/search/bfs.hpp"
#include "npuzzle/tables/distance_table.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/pdb_fixture.hpp"

TEST_CASE("Every search is exact on every tiny board, wherever the goal's blank is",
          "[rectangles]") {
  const Shape shape = GENERATE(Shape{2, 2}, Shape{2, 3}, Shape{3, 2});
  for (int blank = 0; blank < shape.cells(); ++blank) {
    const Board goal = goal_with_blank_on(shape, blank);
    const oracle::Distances distances(goal.tiles(), shape.cols);
    PdbFixture patterns(goal);
    for_each_board(shape, [&](const Board& board) {
      const int distance = distances(board.tiles());
      const Result deepened = npuzzle::idastar(board, goal, npuzzle::LinearConflict(goal));
      REQUIRE(is_exact(board, goal, deepened, distance));
      REQUIRE(npuzzle::letters(deepened.path) == distances.first_path(board.tiles()));
      REQUIRE(
          is_exact(board, goal, npuzzle::astar(board, goal, npuzzle::Manhattan(goal)), distance));
      REQUIRE(is_exact(board, goal, npuzzle::bfs(board, goal), distance));
      if (distance >= 0) REQUIRE(is_exact(board, goal, patterns.solve(board), distance));
    });
  }
}

TEST_CASE("Parity, table and pattern search are exact on eight cells, wherever the blank is",
          "[rectangles]") {
  const Shape shape = GENERATE(Shape{2, 4}, Shape{4, 2});
  for (int blank = 0; blank < shape.cells(); ++blank) {
    const Board goal = goal_with_blank_on(shape, blank);
    const oracle::Distances distances(goal.tiles(), shape.cols);
    const npuzzle::DistanceTable table(goal);
    PdbFixture patterns(goal);
    int number = 0;
    for_each_board(shape, [&](const Board& board) {
      const int distance = distances(board.tiles());
      bool right = table.distance(board) == distance && is_solvable(board, goal) == (distance >= 0);
      if (distance >= 0 && ++number % 16 == 0) {
        right = right &&
                npuzzle::letters(table.path(board)) == distances.first_path(board.tiles()) &&
                is_exact(board, goal, patterns.solve(board), distance) &&
                is_exact(board, goal, npuzzle::astar(board, goal, npuzzle::LinearConflict(goal)),
                         distance);
      }
      if (!right) FAIL(oracle::spaced(board.tiles()) << " to " << oracle::spaced(goal.tiles()));
    });
    CHECK(number == 20160);
  }
}

TEST_CASE("The distance table is exact on nine and ten cells", "[rectangles]") {
  const Board goal = GENERATE(goal_with_blank_on({3, 3}, 0), goal_with_blank_on({3, 3}, 1),
                              goal_with_blank_on({3, 3}, 4), npuzzle::snail_goal({5, 2}));
  const oracle::Distances distances(goal.tiles(), goal.shape().cols);
  const npuzzle::DistanceTable table(goal);
  int wrong = 0;
  for_each_board(goal.shape(), [&](const Board& board) {
    wrong += table.distance(board) != distances(board.tiles()) ? 1 : 0;
  });
  CHECK(wrong == 0);
}
