#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/tables/distance_table.hpp"
#include "npuzzle/text/read.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using npuzzle::parse_board;

TEST_CASE("A board holds each tile once", "[core]") {
  CHECK_THROWS_AS(Board({2, 2}, {0, 1, 2, 2}), std::invalid_argument);
  CHECK_THROWS_AS(Board({2, 2}, {1, 2, 3, 4}), std::invalid_argument);
  CHECK_THROWS_AS(Board({2, 2}, {0, 1, 2}), std::invalid_argument);
  CHECK_THROWS_AS(Board({1, 4}, {0, 1, 2, 3}), std::invalid_argument);
  CHECK_THROWS_AS(npuzzle::standard_goal({1001, 2}), std::invalid_argument);
  CHECK_THROWS_AS(Board({2, 2}, {0, 1, 2, 3}).move(npuzzle::Move::Up), std::invalid_argument);
}

TEST_CASE("The named goals", "[core]") {
  CHECK(to_text(npuzzle::snail_goal({3, 3})) == "123804765");
  CHECK(to_text(npuzzle::snail_goal({4, 4})) == "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
  CHECK(to_text(npuzzle::snail_goal({2, 3})) == "1 2 3/0 5 4");
  CHECK(to_text(npuzzle::snail_goal({4, 2})) == "1 2/0 3/7 4/6 5");
  CHECK(to_text(npuzzle::standard_goal({2, 3})) == "1 2 3/4 5 0");
  CHECK(to_text(npuzzle::blank_first_goal({2, 2})) == "0 1/2 3");
}

TEST_CASE("A* closes a state only when it expands it, and leaves the blank out", "[core]") {
  const Board goal = npuzzle::snail_goal({3, 3});
  const npuzzle::Manhattan manhattan(goal);
  CHECK(npuzzle::letters(astar(parse_board("283104765"), goal, manhattan).path) == "ULDR");
  CHECK(astar(parse_board("123485067"), goal, manhattan).length == 12);
}

TEST_CASE("Linear conflict counts tiles, not pairs", "[core]") {
  const Board goal = npuzzle::standard_goal({3, 3});
  const Board board = parse_board("087654321");
  CHECK(npuzzle::LinearConflict(goal).estimate(board) == 28);
  CHECK(idastar(board, goal, npuzzle::LinearConflict(goal)).length == 28);
}

TEST_CASE("IDA* and the table give the alphabetically first path", "[core]") {
  const Board start = parse_board("23415X768");
  const Board goal = parse_board("12345678X");
  CHECK(npuzzle::letters(idastar(start, goal, npuzzle::Manhattan(goal)).path) ==
        "DLURULLDDRURDLLURDR");
  CHECK(npuzzle::letters(npuzzle::DistanceTable(goal).path(start)) == "DLURULLDDRURDLLURDR");
}

TEST_CASE("Limits stop a search with a true lower bound", "[core]") {
  const Board goal = npuzzle::standard_goal({3, 3});
  const Board board = parse_board("867254301");  // 31 moves.
  const npuzzle::Manhattan manhattan(goal);
  npuzzle::Limits limits;
  SECTION("moves") { limits.max_moves = 30; }
  SECTION("states") { limits.max_states = 10; }
  SECTION("the caller") {
    limits.keep_going = [](const Result&) { return false; };
  }
  for (const Result& result :
       {astar(board, goal, manhattan, limits), idastar(board, goal, manhattan, limits)}) {
    CHECK(result.status == Status::Limit);
    CHECK(result.lower_bound >= 21);
    CHECK(result.lower_bound <= 31);
  }
}

TEST_CASE("Parity follows each swap", "[core]") {
  const Shape shape = GENERATE(Shape{7, 9}, Shape{8, 8}, Shape{17, 241});
  const Board goal = npuzzle::blank_first_goal(shape);
  std::mt19937 random(2);
  oracle::Tiles tiles = goal.tiles();
  bool even = true;
  for (int swap = 0; swap < 300; ++swap) {
    const std::size_t a = 1 + random() % (tiles.size() - 1);
    const std::size_t b = 1 + random() % (tiles.size() - 1);
    std::swap(tiles[a], tiles[b]);
    even = even == (a == b);
    REQUIRE(is_solvable(Board(shape, tiles), goal) == even);
  }
  tiles.back() = tiles[1];
  CHECK_THROWS_AS(Board(shape, tiles), std::invalid_argument);
}

TEST_CASE("Parity is right on a million tiles", "[core]") {
  std::mt19937 random(1);
  const Board goal = npuzzle::snail_goal({1000, 1000});
  oracle::Tiles tiles = walk_from(goal, 100001, random).tiles();
  CHECK(is_solvable(Board(goal.shape(), tiles), goal));
  std::swap(*std::find(tiles.begin(), tiles.end(), 1U), *std::find(tiles.begin(), tiles.end(), 2U));
  CHECK_FALSE(is_solvable(Board(goal.shape(), tiles), goal));
  CHECK_THROWS_AS(is_solvable(goal, npuzzle::snail_goal({3, 3})), std::invalid_argument);
}
