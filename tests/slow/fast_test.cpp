#include "engines/large/large.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace {

npuzzle::Options fast_options() {
  npuzzle::Options options;
  options.fast = true;
  return options;
}

}  // namespace

TEST_CASE("Construction solves every shape, with the goal's blank anywhere", "[fast]") {
  std::mt19937 random(15);
  for (int round = 0; round < 1500; ++round) {
    const Shape shape = {2 + round % 13, 2 + round / 13 % 13};
    const Board goal = random_board(shape, random);
    const Board board =
        round % 4 == 0 ? walk_from(goal, round % 90, random) : random_solvable(goal, random);
    std::string moves;
    npuzzle::detail::construct(board, goal, [&](npuzzle::Move move) { moves += letter(move); });
    if (oracle::replay(board.tiles(), shape.cols, moves) != goal.tiles()) FAIL("round " << round);
  }
  SUCCEED();
}

TEST_CASE("A fast solution replays, and its bound is a true one", "[fast]") {
  npuzzle::Options options = fast_options();
  options.memory_limit_mb = 1;  // A narrow beam and no tables keep this quick.
  npuzzle::Solver solver(options);
  std::mt19937 random(16);
  for (const Shape shape :
       {Shape{2, 2}, Shape{2, 5}, Shape{2, 7}, Shape{9, 2}, Shape{4, 4}, Shape{5, 5}, Shape{3, 11},
        Shape{8, 8}, Shape{17, 16}, Shape{2, 100}, Shape{140, 2}}) {
    const Board goal = random_board(shape, random);
    const Board board = random_solvable(goal, random);
    CAPTURE(shape.rows, shape.cols);
    const Result result = solver.solve(board, goal);
    REQUIRE(replays(board, goal, result));
    CHECK(result.lower_bound >= npuzzle::detail::distance_bound({board, goal}));
    CHECK(result.lower_bound <= result.length);
    CHECK((result.status == Status::Optimal) == (result.lower_bound == result.length));

    const Board near = walk_from(goal, 14, random);
    const Result easy = solver.solve(near, goal);
    REQUIRE(replays(near, goal, easy));
    CHECK(easy.lower_bound <= static_cast<std::uint64_t>(true_distance(near, goal)));
    if (shape.cells() <= 256) CHECK(is_exact(near, goal, easy, true_distance(near, goal)));
  }
}

TEST_CASE("Fast solutions are short", "[fast]") {
  npuzzle::Solver solver(fast_options());
  std::mt19937 random(17);
  const Board goal = npuzzle::standard_goal({10, 10});
  const Board board = random_solvable(goal, random);
  const Result result = solver.solve(board, goal);
  CHECK(replays(board, goal, result));
  CHECK(result.length < 1150);
}

TEST_CASE("A long board is searched from both ends", "[fast]") {
  const Board goal = npuzzle::snail_goal({3, 20});
  const Board board(goal.shape(), {34, 0,  53, 24, 58, 51, 45, 6,  25, 59, 41, 38, 37, 12, 4,
                                   9,  15, 14, 39, 57, 31, 11, 19, 42, 26, 17, 28, 22, 36, 47,
                                   23, 30, 44, 27, 52, 35, 7,  29, 8,  16, 1,  50, 54, 33, 32,
                                   21, 13, 56, 48, 20, 2,  46, 3,  55, 49, 5,  18, 40, 43, 10});
  const Result result = npuzzle::Solver(fast_options()).solve(board, goal);
  CHECK(replays(board, goal, result));
  CHECK(result.length < 1000);  // The forward beam alone takes 1,022.
}

TEST_CASE("With time to spare, the fast search ends in a proof", "[fast]") {
  npuzzle::Options options = fast_options();
  options.time_limit = 3600;
  const Board board({4, 4}, {14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3});
  const Board goal = npuzzle::blank_first_goal({4, 4});
  CHECK(is_exact(board, goal, npuzzle::Solver(options).solve(board, goal), 57));
}

TEST_CASE("A beam that memory holds back runs in every direction", "[fast]") {
  npuzzle::Options options = fast_options();
  options.memory_limit_mb = 1;
  std::mt19937 random(19);
  const Board goal = npuzzle::snail_goal({6, 6});
  const Board board = random_solvable(goal, random);
  const Result once = npuzzle::Solver(options).solve(board, goal);

  options.time_limit = 3600;
  const Result often = npuzzle::Solver(options).solve(
      board, goal,
      [&](const npuzzle::Progress& now) { return now.generated < 7 * once.counters.generated; });
  CHECK(replays(board, goal, often));
  CHECK(often.length < once.length);
  CHECK(often.status == Status::Solved);
  CHECK(std::string(often.heuristic) == "learned");
}

TEST_CASE("A fast search has a solution whenever it is stopped", "[fast]") {
  std::mt19937 random(20);
  const Board goal = npuzzle::standard_goal({7, 9});
  const Board board = random_solvable(goal, random);
  npuzzle::Options options = fast_options();
  options.time_limit = 3600;
  for (const int reports : {0, 1, 30, 400, 1000}) {
    int left = reports;
    const auto observer = [&](const npuzzle::Progress&) { return left-- > 0; };
    CHECK(replays(board, goal, npuzzle::Solver(options).solve(board, goal, observer)));
  }
}
