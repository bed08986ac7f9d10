// Limits, the reasons for a stop, and boards that share a solver.
#include <atomic>
#include <filesystem>
#include <thread>

#include "engines/ida/pattern_tables.hpp"
#include "npuzzle/game/shuffler.hpp"
#include "npuzzle/partial/read.hpp"
#include "npuzzle/review/review.hpp"
#include "npuzzle/search/bfs.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "npuzzle/text/read.hpp"
#include "platform/cores.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

using npuzzle::Progress;
using npuzzle::Stop;

Board eighty_moves() { return npuzzle::parse_board("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"); }

}  // namespace

TEST_CASE("A stop carries its reason", "[limits]") {
  npuzzle::Options options;
  options.algorithm =
      GENERATE(npuzzle::Algorithm::Auto, npuzzle::Algorithm::AStar, npuzzle::Algorithm::IdaStar);
  npuzzle::Observer observer;
  Stop expected = Stop::None;
  SECTION("moves") {
    options.max_moves = 60;
    expected = Stop::MoveLimit;
  }
  SECTION("time") {
    options.time_limit = 0;
    expected = Stop::TimeLimit;
  }
  SECTION("the caller") {
    observer = [](const Progress&) { return false; };
    expected = Stop::Caller;
  }
  SECTION("memory for tables") {
    options.tables = npuzzle::Tables::Best;
    options.memory_limit_mb = 20;
    expected = Stop::MemoryLimit;
  }
  SECTION("memory that the system refuses, with the bound kept") {
    observer = [](const Progress& progress) {
      return progress.lower_bound < 64 ? true : throw std::bad_alloc();
    };
    expected = Stop::MemoryLimit;
  }
  const Result result =
      npuzzle::Solver(options).solve(eighty_moves(), npuzzle::standard_goal({4, 4}), observer);
  CHECK((result.status == Status::Limit && result.stop == expected));
  CHECK(result.lower_bound >= (observer && expected == Stop::MemoryLimit ? 64 : 58));
}

TEST_CASE("A stop that comes while the closed list grows is not lost", "[limits]") {
  npuzzle::Limits limits;
  limits.max_states = 2000000;
  std::uint64_t stopped_at = 0;
  limits.keep_going = [&](const Result& so_far) {
    const bool is_growing = so_far.counters.expanded % 2048 != 0;
    if (is_growing && stopped_at == 0) return (stopped_at = so_far.counters.expanded) == 0;
    return true;
  };
  const Result result = npuzzle::bfs(eighty_moves(), npuzzle::standard_goal({4, 4}), limits);
  CHECK((result.stop == Stop::Caller && result.counters.expanded == stopped_at + 1));
}

TEST_CASE("One worker's exception stops the others", "[limits]") {
  const std::thread::id caller = std::this_thread::get_id();
  const bool caller_throws = GENERATE(true, false);
  const auto work = [&](std::size_t /*index*/) {
    if ((std::this_thread::get_id() == caller) == caller_throws) throw std::range_error("enough");
  };
  CHECK_THROWS_AS(npuzzle::detail::parallel_for(SIZE_MAX / 2, 2, work, [] { return true; }),
                  std::range_error);
}

TEST_CASE("The library's refusals name no command-line flag", "[limits]") {
  const Board large = npuzzle::standard_goal({17, 17});
  std::mt19937 random(27);
  std::vector<npuzzle::Path> paths;
  std::vector<npuzzle::Options> bad(6);
  bad[0].time_limit = -1;
  bad[1].threads = -1;
  bad[2].fast = true;
  bad[2].weight = bad[3].weight = bad[4].weight = 2;
  bad[3].algorithm = bad[5].algorithm = npuzzle::Algorithm::Bfs;
  bad[4].heuristic = bad[5].heuristic = npuzzle::HeuristicKind::ManhattanPenalty;
  for (const npuzzle::Options& options : bad) {
    CHECK_FALSE(contains(refusal_of([&] { npuzzle::Solver{options}; }), "--"));
  }
  bad[2].weight = 1;
  CHECK_FALSE(
      contains(refusal_of([&] { npuzzle::Solver(bad[2]).solve_all(large, large, paths); }), "--"));
  CHECK_FALSE(contains(
      refusal_of([&] { npuzzle::Solver().solve(random_solvable(large, random), large); }), "--"));
  CHECK_FALSE(contains(refusal_of([] {
                         npuzzle::Solver().build_tables(npuzzle::standard_goal({6, 6}));
                       }),
                       "--"));
}

TEST_CASE("Building tables tells the truth each time", "[limits]") {
  const TemporaryFolder folder;
  const Board goal = npuzzle::standard_goal({3, 4});
  npuzzle::Options options;
  options.cache_dir = folder.write("in the way", "") + "/cache";
  npuzzle::Solver solver(options);
  CHECK(!solver.build_tables(goal, [](const Progress&) { return false; }));
  CHECK_THROWS_AS(solver.build_tables(goal), std::system_error);
  for (int round = 0; round < 2; ++round) {  // The second finds that its files have gone.
    std::filesystem::remove_all(folder / "in the way");
    CHECK(solver.build_tables(goal));
    CHECK(std::distance(std::filesystem::directory_iterator(options.cache_dir), {}) == 5);
  }
  for (const auto& made : {options.cache_dir, options.cache_dir.parent_path()}) {
    CHECK(std::filesystem::status(made).permissions() == std::filesystem::perms::owner_all);
  }
  options.time_limit = 0;
  CHECK(!npuzzle::Solver(options).build_tables(eighty_moves()));
}

TEST_CASE("An easy board neither waits for a neighbour's tables nor pays for them first",
          "[limits]") {
  const Board goal = npuzzle::standard_goal({4, 4});
  npuzzle::Solver solver;
  std::mt19937 random(28);
  int answered = 0;
  // The hard board stands still in mid-build, holding whatever it holds, while the others run.
  solver.solve(eighty_moves(), goal, [&](const Progress& progress) {
    if (progress.task != Progress::Task::BuildingTables) return true;
    std::thread([&] {
      for (int round = 0; round < 50; ++round) {
        const Board easy = walk_from(goal, 24, random);
        const Result result = solver.solve(
            easy, goal, [](const Progress& own) { return own.task == Progress::Task::Searching; });
        answered += is_exact(easy, goal, result, true_distance(easy, goal)) ? 1 : 0;
      }
    }).join();
    return false;
  });
  CHECK(answered == 50);
}

TEST_CASE("Many easy boards earn tables together, after their own answers", "[limits]") {
  const Board goal = npuzzle::standard_goal({3, 4});
  npuzzle::Solver solver;
  std::mt19937 random(29);
  int boards = 0;
  while (solver.solve(walk_from(goal, 20, random), goal).tables.empty()) {
    REQUIRE(++boards < 1000000);
  }
  CHECK(boards > 20);
}

TEST_CASE("Searches that share a memory limit each get as much as they would alone", "[limits]") {
  npuzzle::Options options;
  options.algorithm = npuzzle::Algorithm::Bfs;
  options.memory_limit_mb = 11;  // Enough for one search of all 181,440 boards, and not for two.
  options.threads = 4;
  npuzzle::Solver solver(options);
  std::atomic<int> solved = 0;
  solver.spread(8, [&](std::size_t /*index*/) {
    solved += int(
        solver.solve(npuzzle::parse_board("567408321"), npuzzle::snail_goal({3, 3})).length == 30);
    return true;
  });
  CHECK(solved == 8);
}

TEST_CASE("A board that must have tables gets the room that other goals' tables took", "[limits]") {
  npuzzle::Options options;
  options.tables = npuzzle::Tables::Smallest;
  options.memory_limit_mb = 2;
  options.threads = 6;
  npuzzle::Solver solver(options);
  std::atomic<int> solved = 0;
  solver.spread(24, [&](std::size_t index) {
    const Board goal = goal_with_blank_on({3, 4}, static_cast<int>(index % 12));
    std::mt19937 random(index);
    solved += int(solver.solve(random_solvable(goal, random), goal).status == Status::Optimal);
    return true;
  });
  CHECK(solved == 24);
}

TEST_CASE("Toward a partial goal too, a board in a batch gets the search that it gets alone",
          "[limits]") {
  const npuzzle::Problem problem = {npuzzle::parse_board("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2"),
                                    npuzzle::parse_partial_goal("1 2 3 4/5 6 ? ?/? ? ? ?/? ? ? ?")};
  npuzzle::Options options;
  options.algorithm = npuzzle::Algorithm::AStar;  // So that a lack of memory shows.
  options.threads = 3;
  Result alone;
  for (std::uint64_t limit = 1; !alone.solved(); limit += 1 + limit / 2) {
    options.memory_limit_mb = limit;
    alone = npuzzle::Solver(options).solve(problem);
  }
  npuzzle::Solver solver(options);
  std::atomic<int> solved = 0;
  solver.spread(3, [&](std::size_t /*index*/) {
    solved += int(solver.solve(problem).length == alone.length);
    return true;
  });
  CHECK(solved == 3);
}

TEST_CASE("All kinds of tables come out of one budget, and shared ones count once", "[limits]") {
  npuzzle::Options options;
  options.memory_limit_mb = 2;
  npuzzle::Solver solver(options);
  const npuzzle::detail::MemoryBudget& memory = solver.resources().memory;
  const auto used = [&] { return memory.total() - memory.unused(); };
  REQUIRE(solver.build_tables(npuzzle::standard_goal({3, 4})));
  const std::uint64_t alone = used();
  REQUIRE(solver.build_tables(npuzzle::blank_first_goal({3, 4})));
  CHECK((used() > alone && used() < alone * 3 / 2));

  // A search of another kind that needs the room gets it.
  options.algorithm = npuzzle::Algorithm::Bfs;
  const npuzzle::Problem problem = {npuzzle::parse_board("567408321"), npuzzle::snail_goal({3, 3}),
                                    npuzzle::Metric::Multi};
  CHECK(solver.solve(problem, options).stop == Stop::MemoryLimit);
  CHECK(used() == 0);
}

TEST_CASE("A review keeps to its limits, however long the moves are", "[limits]") {
  const Board start = npuzzle::parse_board("283104765");
  npuzzle::Path played;
  for (int pair = 0; pair < 100000; ++pair) {
    played.insert(played.end(), {npuzzle::Move::Up, npuzzle::Move::Down});
  }
  for (const npuzzle::Move move : npuzzle::detail::path_of("ULDR")) played.push_back(move);
  npuzzle::Options options;
  const bool lacks_time = GENERATE(true, false);
  if (lacks_time) options.time_limit = 0;
  if (!lacks_time) options.memory_limit_mb = 4;
  npuzzle::Solver solver(options);
  const npuzzle::Review found = review(solver, start, npuzzle::snail_goal({3, 3}), played, options);
  CHECK(found.stop == (lacks_time ? Stop::TimeLimit : Stop::MemoryLimit));
  CHECK((found.mistakes.size() + found.shortcuts.size() < 5000 && found.lower_bound <= 4));
}

TEST_CASE("A fixed set of tables is the only one that is built", "[limits]") {
  const TemporaryFolder cache;
  npuzzle::Options options;
  options.tables = npuzzle::Tables::Smallest;
  options.cache_dir = cache.path();
  npuzzle::Solver solver(options);
  const Board goal = npuzzle::standard_goal({7, 2});
  std::mt19937 random(33);
  solver.solve(goal, goal);
  const std::vector<std::string> files = cache.names();
  for (std::uint64_t nodes = 0; nodes < 30000000;) {
    nodes += solver.solve(random_solvable(goal, random), goal).counters.generated;
  }
  CHECK(cache.names() == files);
}

TEST_CASE("A container's limits are read from either version of control groups", "[limits]") {
  const TemporaryFolder root;
  const auto write = [&](const std::string& name, const std::string& text) {
    std::filesystem::create_directories((root.path() / name).parent_path());
    root.write(name, text + "\n");
  };
  const npuzzle::detail::Cgroups groups(root.path());
  CHECK((groups.cores() > 1e9 && groups.memory_bytes() > 1e18));
  SECTION("version 2, where a group above ours has the tighter limit") {
    write("proc/self/cgroup", "0::/pod/box");
    write("sys/fs/cgroup/pod/memory.max", "300000000");
    write("sys/fs/cgroup/pod/cpu.max", "max 100000");
    write("sys/fs/cgroup/pod/box/memory.max", "max");
    write("sys/fs/cgroup/pod/box/cpu.max", "250000 100000");
  }
  SECTION("version 2, where the group is throttled before its limit") {
    write("proc/self/cgroup", "0::/box");
    write("sys/fs/cgroup/box/memory.max", "900000000");
    write("sys/fs/cgroup/box/memory.high", "300000000");
    write("sys/fs/cgroup/box/cpu.max", "300000 100000");
  }
  SECTION("version 1, where our group is mounted at the top") {
    write("proc/self/cgroup", "5:cpuset:/\n4:memory:/docker/1f\n3:cpu,cpuacct:/docker/1f\n0::/");
    write("sys/fs/cgroup/memory/memory.limit_in_bytes", "300000000");
    write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "150000");
    write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "50000");
    write("sys/fs/cgroup/cpu/docker/cpu.cfs_quota_us", "-1");
    write("sys/fs/cgroup/cpu/docker/cpu.cfs_period_us", "100000");
  }
  CHECK((groups.cores() == 3 && groups.memory_bytes() == 3e8));
}
