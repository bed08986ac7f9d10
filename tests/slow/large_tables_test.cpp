// Searches with the tables that take seconds to build.
#include <set>

#include "engines/proof/sweep.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/pdb_fixture.hpp"

TEST_CASE(
    "The 7-8 and 5x5 tables are exact, and every vector width and number of threads does the same "
    "work",
    "[large-tables]") {
  using npuzzle::detail::Extensions;
  struct Known {
    Board board;  // Korf's 88th, and one of Korf and Felner's.
    int length;
    const char* tables;
  };
  const Known known = GENERATE(
      Known{Board({4, 4}, {15, 2, 12, 11, 14, 13, 9, 5, 1, 3, 8, 7, 0, 10, 6, 4}), 65, "7-8"},
      Known{Board({5, 5}, {2, 17, 4,  13, 7,  12, 10, 3,  0,  16, 21, 24, 8,
                           5, 18, 20, 15, 19, 14, 9,  22, 11, 6,  1,  23}),
            82, "6-6-6-6"});
  const Board goal = npuzzle::blank_first_goal(known.board.shape());
  const TemporaryFolder cache;
  npuzzle::Options options;
  options.cache_dir = cache.path();
  // The best 5x5 set takes too long to build; the code that it runs is tested on 4x4.
  options.tables = goal.shape().rows == 4 ? npuzzle::Tables::Best : npuzzle::Tables::Smallest;
  npuzzle::Solver solver(options);
  const Result result = solver.solve(known.board, goal);
  CHECK(is_exact(known.board, goal, result, known.length));
  CHECK(result.tables == known.tables);
  std::mt19937 random(30);
  for (int moves = 0; moves < 50; ++moves) {
    const Board board = walk_from(goal, moves, random);
    REQUIRE(is_exact(board, goal, solver.solve(board, goal), true_distance(board, goal)));
  }

  std::set<std::uint64_t> counts;
  for (const auto& [extensions, threads] : {std::pair{Extensions::None, 1},
                                            {Extensions::Avx2, 1},
                                            {Extensions::Avx512, 1},
                                            {Extensions::Avx512, 2}}) {
    options.threads = threads;
    const Result proof =
        PdbFixture(goal, options, std::min(extensions, npuzzle::detail::available_extensions()))
            .solve(known.board, known.length - 4);
    CHECK(proof.lower_bound == known.length - 2U);
    CHECK(proof.counters.peak_states < proof.counters.generated);
    counts.insert(proof.counters.generated);
  }
  CHECK(counts.size() == 1);
  if (goal.shape().rows == 4) return;  // Its iterations are too small to be cut up.

  // The last iteration is some fifty times as large as that one, and its solution comes early.
  PdbFixture fixture(goal, options);
  npuzzle::detail::Proof proof(known.board, goal, nullptr, fixture.budget);
  const npuzzle::detail::Pass last = {static_cast<std::uint64_t>(known.length),
                                      npuzzle::detail::Direction::Forwards};
  Result tally;
  npuzzle::detail::Sweep({fixture.from(known.board), fixture.set.get(), {}, tally}, proof, last)
      .run(fixture.set.get(), {1, 1});
  REQUIRE(proof.best());
  npuzzle::detail::record_solution(tally, *proof.best(), true);
  CHECK(is_exact(known.board, goal, tally, known.length));
  CHECK(tally.counters.generated < 5 * *counts.begin());
}
