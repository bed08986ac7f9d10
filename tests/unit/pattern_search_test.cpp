#include <set>

#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/pdb_fixture.hpp"

namespace {

void agrees_with_oracle(PdbFixture& patterns, const Board& board) {
  const Board& goal = patterns.goal;
  CAPTURE(to_text(board), to_text(goal));
  const std::vector<std::string> expected =
      oracle::shortest_paths(board.tiles(), goal.tiles(), goal.shape().cols);
  REQUIRE(is_exact(board, goal, patterns.solve(board), static_cast<int>(expected[0].size())));

  npuzzle::detail::PdbSet with_twins = *patterns.set;
  with_twins.fsm = npuzzle::detail::DuplicateFsm(
      npuzzle::detail::DuplicateFsmBuilder(goal.shape(), 2).run([](double) { return true; }));
  Result tally;
  const npuzzle::detail::PatternJob own = patterns.from(board);
  std::vector<std::string> listed;
  REQUIRE(npuzzle::detail::BatchedIda({own, &with_twins, {}, tally})
              .each_shortest(static_cast<int>(expected[0].size()), [&](const npuzzle::Path& path) {
                listed.push_back(npuzzle::letters(path));
                return true;
              }));
  std::sort(listed.begin(), listed.end());
  REQUIRE(listed == expected);
}

}  // namespace

TEST_CASE("Pattern search equals the oracle on many shapes and goals", "[patterns]") {
  const Board goal = GENERATE(npuzzle::snail_goal({4, 4}), goal_with_blank_on({4, 4}, 7),
                              npuzzle::standard_goal({3, 4}), npuzzle::snail_goal({2, 8}),
                              goal_with_blank_on({3, 5}, 7), npuzzle::standard_goal({4, 5}));
  PdbFixture patterns(goal);
  std::mt19937 random(5);
  for (int moves = 0; moves < 44; ++moves) {
    agrees_with_oracle(patterns, walk_from(goal, moves, random));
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
    const Result result = PdbFixture(goal, with_threads(1), extensions).solve(board);
    CHECK(is_exact(board, goal, result, 57));
    CHECK(result.counters.generated == 73351);
  }
  npuzzle::Options named = with_threads(1);
  named.algorithm = npuzzle::Algorithm::IdaStar;
  named.heuristic = npuzzle::HeuristicKind::Pdb;
  CHECK(npuzzle::Solver(named).solve(board, goal).counters.generated == 73351);
}

TEST_CASE("An iteration meets the solutions that are two moves short of its bound", "[patterns]") {
  using npuzzle::detail::Extensions;
  const Board goal = npuzzle::standard_goal({4, 4});
  const Extensions extensions = GENERATE(Extensions::None, npuzzle::detail::available_extensions());
  const PdbFixture patterns(goal, with_threads(1), extensions);
  const npuzzle::detail::PdbSet& set = *patterns.set;
  const npuzzle::Limits limits;
  std::mt19937 random(10);
  int shorter = 0;
  for (int moves = 1; moves < 60; ++moves) {
    const Board board = walk_from(goal, moves, random);
    const std::uint64_t length = patterns.solve(board).length;
    const std::array whole = {npuzzle::detail::Subtree::root(board, &set)};
    Result tally;
    const auto path = npuzzle::detail::BatchedIda({patterns.from(board), &set, limits, tally})
                          .find_in(whole, static_cast<int>(length) + 2);
    REQUIRE(path);
    CHECK((npuzzle::after_moves(board, *path) == goal && path->size() <= length + 2));
    shorter += path->size() == length ? 1 : 0;
  }
  CHECK(shorter > 10);
}

TEST_CASE("A catalogue of many views equals the oracle, with the same work on every path",
          "[patterns]") {
  using npuzzle::detail::Extensions;
  using npuzzle::detail::Indexing;
  const Board goal = GENERATE(npuzzle::blank_first_goal({4, 4}), npuzzle::snail_goal({4, 4}));
  npuzzle::detail::Layout layout = {{4, 4},
                                    "AAAA BBBB CCCC DDDD | AABB AABB CCDD CCDD | "
                                    "AABB AABB CCCC DDDD | AAAB AABB CCCB CDDE",
                                    10};
  std::set<std::uint64_t> counts;
  for (const auto& [extensions, threads, indexing] :
       {std::tuple{Extensions::None, 1, Indexing::ByOrder},
        {Extensions::Avx2, 1, Indexing::ByOrder},
        {Extensions::Avx512, 1, Indexing::ByBlock},
        {Extensions::Avx512, 2, Indexing::ByOrder}}) {
    layout.indexing = indexing;
    PdbFixture patterns(goal, with_threads(threads),
                        std::min(extensions, npuzzle::detail::available_extensions()), layout);
    REQUIRE(patterns.set->views.count() == 7);  // The second picture is its own transposition.
    std::mt19937 random(9);
    for (int moves = 0; moves < 44; moves += 4) {
      agrees_with_oracle(patterns, walk_from(goal, moves, random));
    }

    const Board hard = walk_from(goal, 90, random);
    const Result expected = PdbFixture(goal).solve(hard);
    CHECK(is_exact(hard, goal, patterns.solve(hard), static_cast<int>(expected.length)));
    const Result proof = patterns.solve(hard, expected.length - 2);
    CHECK(proof.lower_bound == expected.length);
    counts.insert(proof.counters.generated);
  }
  CHECK(counts.size() == 1);
}
