#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/pdb_fixture.hpp"

TEST_CASE("Pattern search equals the oracle on many shapes and goals", "[patterns]") {
  const Board goal = GENERATE(npuzzle::snail_goal({4, 4}), goal_with_blank_on({4, 4}, 7),
                              npuzzle::standard_goal({3, 4}), npuzzle::snail_goal({2, 8}),
                              goal_with_blank_on({3, 5}, 7), npuzzle::standard_goal({4, 5}));
  PdbFixture patterns(goal);
  std::mt19937 random(5);
  for (int moves = 0; moves < 44; ++moves) {
    const Board board = walk_from(goal, moves, random);
    CAPTURE(to_text(board), to_text(goal));
    const std::vector<std::string> expected =
        oracle::shortest_paths(board.tiles(), goal.tiles(), goal.shape().cols);
    Result result = patterns.solve(board);
    REQUIRE(is_exact(board, goal, result, static_cast<int>(expected[0].size())));

    std::vector<std::string> listed;
    REQUIRE(each_shortest(patterns.job(board), result, [&](const npuzzle::Path& path) {
      listed.push_back(npuzzle::letters(path));
      return true;
    }));
    std::sort(listed.begin(), listed.end());
    REQUIRE(listed == expected);
  }
}

// A change that leaves this count alone has not changed what the search does.
TEST_CASE("One thread generates a fixed number of nodes, with every set of extensions",
          "[patterns]") {
  using npuzzle::detail::Extensions;
  const Board board({4, 4}, {14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3});
  const Board goal = npuzzle::blank_first_goal({4, 4});
  for (const Extensions extensions : {Extensions::None, Extensions::Avx2, Extensions::Avx512}) {
    if (extensions > npuzzle::detail::available_extensions()) continue;
    const Result result = PdbFixture(goal, 1, extensions).solve(board);
    CHECK(is_exact(board, goal, result, 57));
    CHECK(result.counters.generated == 73351);
  }
}

TEST_CASE("A choice between two partitions changes the work, but not the length", "[patterns]") {
  const Board goal = npuzzle::blank_first_goal({4, 4});
  PdbFixture plain(goal);
  const npuzzle::detail::Layout weak = {{4, 4}, "AAAA BBBB CCCC DDDD", nullptr, 2, false};
  npuzzle::detail::Layout strong = npuzzle::detail::layouts_for({4, 4}).front();
  strong.large = true;
  npuzzle::detail::TablePolicy both(goal, {weak, strong}, plain.context);
  REQUIRE((both.obtain_all(true, plain.budget) && both.rival()));
  std::mt19937 random(9);
  for (int round = 0; round < 6; ++round) {
    const Board board = round == 0 ? goal : random_solvable(goal, random);
    const npuzzle::detail::Job job = {board, goal, both, plain.context, plain.budget};
    const Result alone = plain.solve(board);
    const Result result = shortest(job, {}, npuzzle::kUnlimited);
    REQUIRE(is_exact(board, goal, result, static_cast<int>(alone.length)));
    CHECK(result.counters.generated < 2 * alone.counters.generated + 4000000);
    if (round > 0) CHECK(shortest(job, {}, alone.length - 1).lower_bound == alone.length);
  }
}
