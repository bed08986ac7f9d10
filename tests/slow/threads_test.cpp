#include "npuzzle/solver/front_door.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/pdb_fixture.hpp"
#include "support/process.hpp"

TEST_CASE("Threads within one board give the length that one thread gives", "[threads]") {
  const Board goal = npuzzle::standard_goal({4, 4});
  PdbFixture alone(goal);
  PdbFixture together(goal, with_threads(4));
  std::mt19937 random(6);
  for (int round = 0; round < 8; ++round) {
    const Board board = random_solvable(goal, random);
    REQUIRE(
        is_exact(board, goal, together.solve(board), static_cast<int>(alone.solve(board).length)));
  }
}

TEST_CASE("Threads may share a solver while it moves up to tables", "[threads]") {
  const Board goal = GENERATE(npuzzle::snail_goal({3, 3}), npuzzle::standard_goal({3, 4}));
  const TemporaryFolder cache;
  npuzzle::Options options;
  options.threads = 3;
  options.cache_dir = cache.path();
  npuzzle::Solver shared(options);
  std::mt19937 random(7);
  std::vector<Board> boards(120, goal);
  for (Board& board : boards) board = random_solvable(goal, random);
  std::vector<Result> results(boards.size());
  npuzzle::detail::parallel_for(
      boards.size(), 3, [&](std::size_t i) { results[i] = shared.solve(boards[i], goal); },
      [] { return true; });

  PdbFixture alone(goal);
  for (std::size_t i = 0; i < boards.size(); ++i) {
    REQUIRE(is_exact(boards[i], goal, results[i], static_cast<int>(alone.solve(boards[i]).length)));
  }
  CHECK((results.back().algorithm == std::string("table") ||
         results.back().heuristic == std::string("pdb")));
}

TEST_CASE("The count depends on neither threads nor cache, and named methods repeat exactly",
          "[threads]") {
  const Shell shell;
  shell.run("npuzzle generate --size 3x4 --count 60 --seed 1 > boards");
  const std::string counts = shell.run("npuzzle --threads 1 --no-cache boards").out;
  CHECK(lines_of(counts).size() == 60);
  CHECK(shell.names() == std::vector<std::string>{"boards"});
  const std::string named =
      "npuzzle --algorithm idastar --heuristic pdb --threads 1 --json boards | sed "
      "'s/.seconds.*//'";
  const std::string cold = shell.run(named).out;
  CHECK(contains(cold, "optimal"));
  CHECK(shell.run(named).out == cold);
  for (const char* options : {"", "--threads 10000", "--no-cache --threads 3"}) {
    const Outcome outcome = shell.run(std::string("npuzzle boards --goal standard ") + options);
    CHECK(outcome.out == counts);
    CHECK(outcome.err.empty());
  }
}
