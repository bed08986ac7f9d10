#include "npuzzle/solver/front_door.hpp"
#include "npuzzle/text/read.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using npuzzle::Algorithm;
using npuzzle::HeuristicKind;
using npuzzle::Options;
using npuzzle::Solver;

TEST_CASE("Every method replays, and claims no more than it has proven", "[solver]") {
  const Board goal = GENERATE(npuzzle::snail_goal({3, 3}), npuzzle::standard_goal({3, 4}),
                              npuzzle::snail_goal({6, 6}));
  std::mt19937 random(8);
  for (int choice = 0; choice < 5 * 6 * 2; ++choice) {
    Options options;
    options.algorithm = static_cast<Algorithm>(choice % 5);
    options.heuristic = static_cast<HeuristicKind>(choice / 5 % 6);
    options.weight = choice < 30 ? 1 : 1.5;
    const bool greedy = options.algorithm == Algorithm::Greedy;
    const bool penalty = options.heuristic == HeuristicKind::ManhattanPenalty;
    const bool bfs = options.algorithm == Algorithm::Bfs;
    const Board board = walk_from(goal, 12, random);
    CAPTURE(choice, to_text(board));
    if ((bfs && options.heuristic != HeuristicKind::Auto) ||
        (options.weight != 1 && (bfs || greedy || penalty)) ||
        (options.heuristic == HeuristicKind::Pdb && goal.shape().cells() > 25)) {
      CHECK_THROWS_AS(Solver(options).solve(board, goal), std::invalid_argument);
      continue;
    }
    const Result result = Solver(options).solve(board, goal);
    const auto distance = static_cast<std::uint64_t>(true_distance(board, goal));
    REQUIRE(replays(board, goal, result));
    CHECK(result.lower_bound <= distance);
    CHECK(result.status ==
          (greedy || penalty || options.weight != 1 ? Status::Solved : Status::Optimal));
    if (!greedy && !penalty) {
      CHECK(static_cast<double>(result.length) <= options.weight * static_cast<double>(distance));
    }
  }
}

TEST_CASE("Neighbours differ by one, and a way back is as long as the way there", "[solver]") {
  Solver solver;
  std::mt19937 random(9);
  for (const Shape shape :
       {Shape{3, 3}, Shape{2, 6}, Shape{4, 4}, Shape{5, 5}, Shape{10, 10}, Shape{16, 16}}) {
    for (int round = 0; round < 20; ++round) {
      const Board goal = random_board(shape, random);
      const Board board = walk_from(goal, 24, random);
      const Result result = solver.solve(board, goal);
      const int distance = static_cast<int>(result.length);
      REQUIRE(is_exact(board, goal, result, true_distance(board, goal)));
      REQUIRE(is_exact(goal, board, solver.solve(goal, board), distance));
      REQUIRE(std::abs(static_cast<int>(solver.solve(walk_from(board, 1, random), goal).length) -
                       distance) == 1);
    }
  }
}

TEST_CASE("One 3x3 board gets A*, and a batch the table, whatever its tiles are called",
          "[solver]") {
  Solver solver;
  std::mt19937 random(10);
  const Board goal = npuzzle::snail_goal({3, 3});
  const Result first = solver.solve(npuzzle::parse_board("567408321"), goal);
  CHECK(first.algorithm + std::string(" ") + first.heuristic == "astar manhattan");
  for (int round = 0; round < 200; ++round) solver.solve(random_solvable(goal, random), goal);
  const Board renamed = npuzzle::parse_board("876504321");
  const Board board = walk_from(renamed, 20, random);
  const Result later = solver.solve(board, renamed);
  CHECK(later.algorithm == std::string("table"));
  CHECK(is_exact(board, renamed, later, true_distance(board, renamed)));
}

TEST_CASE("A call may name its own method, which then runs as it is named", "[solver]") {
  Solver solver;
  std::mt19937 random(16);
  for (const Shape shape : {Shape{3, 3}, Shape{4, 4}, Shape{6, 6}}) {
    const Board goal = npuzzle::standard_goal(shape);
    Options options;
    options.algorithm = Algorithm::AStar;
    const Result result = solver.solve({walk_from(goal, 10, random), goal}, options);
    CHECK(result.algorithm + std::string(" ") + result.heuristic ==
          (shape.rows == 3 ? "astar manhattan" : "astar linear-conflict"));
  }
}

TEST_CASE("Tables wait for a hard board, and the memory limit can forbid them", "[solver]") {
  const Board goal = npuzzle::standard_goal({4, 4});
  const Board hard = npuzzle::parse_board("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2");
  std::mt19937 random(11);
  Options options;
  CHECK(Solver(options).solve(walk_from(goal, 20, random), goal).heuristic ==
        std::string("linear-conflict"));
  CHECK(Solver(options).solve(hard, goal).heuristic == std::string("pdb"));
  options.memory_limit_mb = 1;
  options.max_moves = 48;
  const Result capped = Solver(options).solve(hard, goal);
  CHECK(capped.heuristic == std::string("linear-conflict"));
  CHECK(capped.lower_bound == 50);
}

TEST_CASE("Searches that keep states stop at the memory limit", "[solver]") {
  Options options;
  options.algorithm = GENERATE(Algorithm::Bfs, Algorithm::AStar);
  options.memory_limit_mb = 2;
  std::mt19937 random(12);
  const Board goal = npuzzle::standard_goal({5, 5});
  const Result result = Solver(options).solve(random_solvable(goal, random), goal);
  CHECK(result.status == Status::Limit);
  CHECK(result.counters.peak_states * 32 < 2 << 20);
  CHECK(result.lower_bound > 40);
}

TEST_CASE("A build that was stopped is taken up again", "[solver]") {
  const Board goal = npuzzle::standard_goal({4, 3});
  Options options;
  options.heuristic = HeuristicKind::Pdb;
  Solver solver(options);
  std::mt19937 random(13);
  const Board board = walk_from(goal, 40, random);
  int stops = 0;
  Result result;
  for (int calls = 0; !result.solved(); ++stops) {
    result = solver.solve(board, goal, [&](const npuzzle::Progress& progress) {
      return progress.task == npuzzle::Progress::Task::Searching || ++calls % 5 != 0;
    });
  }
  CHECK(stops > 5);
  CHECK(is_exact(board, goal, result, true_distance(board, goal)));
}

TEST_CASE("Every shortest solution is listed", "[solver]") {
  Solver solver;
  Options options;
  options.algorithm = Algorithm::AStar;  // Without the whole-space table.
  Solver named(options);
  std::mt19937 random(14);
  for (int round = 0; round < 40; ++round) {
    const Board goal = random_board(round % 2 == 0 ? Shape{3, 3} : Shape{6, 5}, random);
    const Board board = walk_from(goal, round, random);
    std::vector<npuzzle::Path> paths;
    REQUIRE((round % 4 == 0 ? named : solver).solve_all(board, goal, paths, {}).status ==
            Status::Optimal);
    std::vector<std::string> listed(paths.size());
    std::transform(paths.begin(), paths.end(), listed.begin(), npuzzle::letters);
    REQUIRE(listed == oracle::shortest_paths(board.tiles(), goal.tiles(), goal.shape().cols));
  }
}

TEST_CASE("An observer's exception reaches the caller, after the threads have stopped",
          "[solver]") {
  Options options;
  options.threads = 3;
  Solver solver(options);
  const Board board = npuzzle::parse_board("15 14 13 12 10 11 8 9 2 6 5 1 3 7 4 0");
  const auto give_up = [](const npuzzle::Progress& progress) {
    return progress.generated < 3000000 ? true : throw std::range_error("enough");
  };
  CHECK_THROWS_AS(solver.solve(board, npuzzle::blank_first_goal({4, 4}), give_up),
                  std::range_error);
}

TEST_CASE("--fast answers a small board on which the search meets a limit", "[solver]") {
  Options options;
  options.fast = true;
  options.memory_limit_mb = 1;
  const Board board = npuzzle::parse_board("7 4 1 2 8/9 5 3 6 0");
  const Board goal = npuzzle::standard_goal({2, 5});
  const Result result = Solver(options).solve(board, goal);
  CHECK(oracle::replay(board.tiles(), 5, npuzzle::letters(result.path)) == goal.tiles());
}

TEST_CASE("A shortest path that was not kept is made again", "[solver]") {
  const Board goal = npuzzle::standard_goal({2, 5});
  std::mt19937 random(15);
  const Board board = walk_from(goal, 31, random);
  Result result = Solver().solve(board, goal);
  npuzzle::Path again;
  result.path.clear();
  for_each_move(board, goal, result, [&](npuzzle::Move move) {
    again.push_back(move);
    return true;
  });
  result.path = again;
  CHECK(is_exact(board, goal, result, true_distance(board, goal)));
}

TEST_CASE("A weight has a range", "[solver]") {
  CHECK_THROWS_AS(npuzzle::Weighted(0.5), std::invalid_argument);
}
