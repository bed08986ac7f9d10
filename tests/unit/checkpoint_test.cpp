#include "npuzzle/cache/checkpoint.hpp"

#include <set>

#include "engines/ida/path_ranges.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

// As a new process would.
Result solve_with_file(const std::string& file, npuzzle::Options options, const Board& board,
                       const Board& goal, const npuzzle::Observer& observer = {}) {
  options.checkpoint = std::make_shared<npuzzle::Checkpoint>(file);
  return npuzzle::Solver(options).solve(board, goal, observer);
}

}  // namespace

TEST_CASE("Ranges of paths merge, and cover no more than was added", "[checkpoint]") {
  std::mt19937 random(31);
  const auto name = [](unsigned number) { return std::string(1, static_cast<char>('A' + number)); };
  for (int round = 0; round < 300; ++round) {
    npuzzle::detail::PathRanges ranges;
    unsigned added = 0;
    for (int step = 0; step < 24; ++step) {
      const auto first = static_cast<unsigned>(random() % 20);
      const auto end = static_cast<unsigned>(first + 1 + random() % 5);
      const unsigned bits = (1U << end) - (1U << first);
      REQUIRE(ranges.covers({name(first), name(end)}) == ((added & bits) == bits));
      if (step % 2 == 0) continue;
      ranges.add({name(first), name(end)});
      added |= bits;
    }
  }
}

TEST_CASE(
    "A search that is stopped again and again, with other tables and threads each time, ends right",
    "[checkpoint]") {
  const Board goal = GENERATE(npuzzle::standard_goal({3, 4}), npuzzle::snail_goal({4, 4}),
                              npuzzle::standard_goal({6, 6}));
  const TemporaryFolder folder;
  std::mt19937 random(32);
  int runs = 0;
  for (int round = 0; round < 6; ++round) {
    const Board board = walk_from(goal, goal.shape().cells() > 25 ? 44 : 60, random);
    npuzzle::Options options;
    options.cache_dir = folder / "cache";
    const Result plain = npuzzle::Solver(options).solve(board, goal);
    options.max_moves = 0;  // Leaves a bound, so that every later run takes the long way.
    Result result = solve_with_file(folder / "log", options, board, goal);
    options.max_moves = npuzzle::kUnlimited;
    for (std::uint64_t nodes = 2000; !result.solved(); nodes += nodes / 2, ++runs) {
      REQUIRE(result.lower_bound <= plain.length);
      options.threads = 1 + runs % 3;
      options.memory_limit_mb = runs % 2 == 0 ? 1 : 100;  // Too little for any tables, and enough.
      result = solve_with_file(
          folder / "log", options, board, goal,
          [&](const npuzzle::Progress& progress) { return progress.generated < nodes; });
    }
    REQUIRE(is_exact(board, goal, result, static_cast<int>(plain.length)));
    const Result again = solve_with_file(folder / "log", options, board, goal);
    CHECK((again.path == result.path && again.status == Status::Optimal &&
           again.counters.generated == 0));
  }
  CHECK(runs > 12);
  CHECK(contains(contents_of(folder / "log"), " clear "));
}

TEST_CASE("A search goes from the end with the smaller tree, and resumes there", "[checkpoint]") {
  // Korf's 88th board, with its blank moved to the corner, so that one set of tables serves both
  // ways.
  const Board one({4, 4}, {0, 2, 12, 11, 15, 13, 9, 5, 14, 3, 8, 7, 1, 10, 6, 4});
  const Board other = npuzzle::blank_first_goal({4, 4});
  const TemporaryFolder folder;
  int backwards = 0;
  std::set<std::uint64_t> lengths;
  for (const auto& [start, goal] : {std::pair{one, other}, {other, one}}) {
    const std::string file = folder / std::to_string(lengths.size());
    npuzzle::Options options;
    options.memory_limit_mb = 40;  // For the small set only.
    options.max_moves = 0;
    Result result = solve_with_file(file, options, start, goal);
    options.max_moves = npuzzle::kUnlimited;
    for (std::uint64_t nodes = 200000; !result.solved(); nodes *= 2) {
      result = solve_with_file(file, options, start, goal, [&](const npuzzle::Progress& progress) {
        return progress.generated < nodes;
      });
    }
    options.tables = npuzzle::Tables::Smallest;
    options.memory_limit_mb = 100;
    REQUIRE(is_exact(start, goal, result,
                     static_cast<int>(npuzzle::Solver(options).solve(start, goal).length)));
    lengths.insert(result.length);
    backwards += contains(contents_of(file), " clear-backwards ") ? 1 : 0;
  }
  CHECK(lengths.size() == 1);
  CHECK(backwards > 0);
}

TEST_CASE("Shards do about equal work, claim no proof, and leave none to do", "[checkpoint]") {
  const Board goal = npuzzle::blank_first_goal({4, 4});
  const Board board({4, 4}, {15, 2, 12, 11, 14, 13, 9, 5, 1, 3, 8, 7, 0, 10, 6, 4});  // 65 moves.
  const TemporaryFolder folder;
  npuzzle::Options options;
  options.cache_dir = folder / "cache";
  options.tables = npuzzle::Tables::Smallest;
  std::vector<std::uint64_t> work;
  std::string joined;
  for (int index = 1; index <= 4; ++index) {
    options.shard = {index, 4};
    const std::string file = folder / std::to_string(index);
    const Result share = solve_with_file(file, options, board, goal);
    CHECK(
        (share.status == Status::Solved && replays(board, goal, share) && share.lower_bound < 65));
    work.push_back(share.counters.generated);
    joined += contents_of(file);
    if (index != 3) continue;
    npuzzle::Options whole = options;
    whole.shard.reset();
    const Result rest = solve_with_file(folder.write("three", joined), whole, board, goal);
    CHECK((is_exact(board, goal, rest, 65) && rest.counters.generated > 0));
  }
  CHECK(*std::max_element(work.begin(), work.end()) <
        2 * *std::min_element(work.begin(), work.end()));
  options.shard.reset();
  const Result result = solve_with_file(folder.write("all", joined), options, board, goal);
  CHECK((is_exact(board, goal, result, 65) && result.counters.generated == 0));
}

// Files that a release has written must open in every later one, so these bytes may never change.
TEST_CASE("A record of version 1 counts, and no damage to it does", "[checkpoint]") {
  const std::string name = "npuzzle-checkpoint 1 2,8,3/1,0,4/7,6,5>1,2,3/8,0,4/7,6,5 ";
  const std::string records =
      name + "solution 4 ULDR 1069604121439912861\n" + name + "at-least 4 9912347508197305904\n";
  const Board board({3, 3}, {2, 8, 3, 1, 0, 4, 7, 6, 5});
  const Board goal = npuzzle::snail_goal({3, 3});
  const TemporaryFolder folder;
  solve_with_file(folder / "log", {}, board, goal);
  CHECK(contents_of(folder / "log") == records);
  CHECK(
      solve_with_file(folder.write("log", "npuzzle-checkp" + records), {}, board, goal).algorithm ==
      std::string("checkpoint"));
  for (std::size_t at = 1; at + 1 < records.size(); ++at) {
    std::string flipped = records;
    flipped[at] = static_cast<char>(flipped[at] ^ 2);
    const std::string torn = records.substr(0, at) + (at < 19 ? "\n" + records : "?");
    if (flipped[at] < ' ' || flipped[at] > '~') flipped[at] = '?';
    for (const std::string& text : {flipped, torn}) {
      REQUIRE(npuzzle::Checkpoint(folder.write("log", text)).damaged_records() > 0);
      REQUIRE(is_exact(board, goal, solve_with_file(folder / "log", {}, board, goal), 4));
      REQUIRE(solve_with_file(folder / "log", {}, board, goal).counters.generated == 0);
    }
  }
}

TEST_CASE("A file of any other kind is refused, and left as it is", "[checkpoint]") {
  using namespace std::string_literals;
  const TemporaryFolder folder;
  const std::string record =
      "npuzzle-checkpoint 1 2,8,3/1,0,4/7,6,5>1,2,3/8,0,4/7,6,5 at-least 4 9912347508197305904\n";
  for (const std::string& bytes :
       {contents_of(NPUZZLE_SOURCE_DIR "/docs/play.png"), "PK\3\4\0\0log"s + record,
        "work.log\0\0\0ustar\0"s + record + record, "\xFF\xFEn\0\n\0"s, "n\n"s, "\n"s, "\0\0\0"s,
        "npuzzle-1.1.0 notes\n"s}) {
    CHECK_THROWS_AS(npuzzle::Checkpoint(folder.write("file", bytes)), std::invalid_argument);
    CHECK((contents_of(folder / "file") == bytes));
  }
}
