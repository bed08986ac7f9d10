#include "engines/large/large.hpp"

#include "npuzzle/solver/front_door.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace {

Result solve_fast(const Board& board, const Board& goal, npuzzle::Options options = {},
                  const npuzzle::Observer& observer = {}) {
  options.fast = true;
  options.memory_limit_mb = options.memory_limit_mb.value_or(2);  // Keeps the learned beam narrow.
  return npuzzle::Solver(options).solve(board, goal, observer);
}

// The length of a solution that replays, over the Manhattan distance.
double excess(const Board& board, const Board& goal, const Result& result) {
  REQUIRE(replays(board, goal, result));
  REQUIRE(result.lower_bound == npuzzle::detail::distance_bound({board, goal}));
  return static_cast<double>(result.length) / static_cast<double>(result.lower_bound);
}

}  // namespace

TEST_CASE("Multigrid finds the levels that gave rise to its sources", "[large]") {
  std::mt19937 random(30);
  for (const Shape shape : {Shape{2, 2}, {2, 129}, {65, 3}, {17, 17}, {33, 65}, {5, 1000}}) {
    std::vector<int> wanted(shape.cells());
    std::vector<int> source(shape.cells());
    for (int cell = 0; cell < shape.cells(); ++cell) {
      wanted[cell] =
          64000 * (shape.row(cell) + shape.col(cell)) + static_cast<int>(random() % 9999);
    }
    for (int i = 0; i < 4 * shape.cells(); ++i) {
      const int next = neighbour(shape, i / 4, npuzzle::kMoves[i % 4]);
      if (next != npuzzle::kNoCell) source[i / 4] += wanted[i / 4] - wanted[next];
    }
    std::vector<int> level(shape.cells());
    for (int cycle = 0; cycle < 30; ++cycle) npuzzle::detail::settle(shape, level, source);
    CAPTURE(shape.rows, shape.cols);
    CHECK(std::abs(level.back() - level[0] - wanted.back() + wanted[0]) < wanted.back() / 100);
  }
}

TEST_CASE("A large board shrinks at any width, whatever its shape and goal", "[large]") {
  std::mt19937 random(31);
  for (int round = 0; round < 60; ++round) {
    const int thickness = 2 + round % 17;
    const int length = 257 / thickness + 1 + round % 5;
    const Shape shape = round % 2 == 0 ? Shape{thickness, length} : Shape{length, thickness};
    const Board goal = random_board(shape, random);
    Board board = round % 5 == 0 ? walk_from(goal, 3000, random) : random_solvable(goal, random);
    const Board start = board;
    const auto width = [&](std::uint64_t) { return 1 + random() % (1 + round % 4); };
    npuzzle::detail::Effort effort = {width, [&](npuzzle::Move move) { board.move(move); }};
    const auto rest = npuzzle::detail::shrink(start, goal, effort);
    REQUIRE((rest && rest->goal.shape().searchable()));
    npuzzle::detail::construct(rest->start, rest->goal, effort.emit);
    if (board != goal) FAIL("round " << round);
  }
}

TEST_CASE("Large boards get short solutions", "[large]") {
  std::mt19937 random(32);
  for (const auto& [shape, most] :
       {std::pair{Shape{30, 30}, 1.6}, {{40, 12}, 1.75}, {{3, 70}, 2.8}}) {
    for (const Board& goal : {npuzzle::standard_goal(shape), npuzzle::snail_goal(shape)}) {
      const Board board = random_solvable(goal, random);
      CAPTURE(shape.rows, shape.cols, goal.blank());
      CHECK(excess(board, goal, solve_fast(board, goal)) < most);
    }
  }
}

TEST_CASE("A board whose neighbours all want to go the same way is no trap", "[large]") {
  const Board goal = npuzzle::standard_goal({25, 25});
  std::vector<npuzzle::Tile> tiles(625);
  for (int cell = 0; cell < 625; ++cell) tiles[cell] = goal[cell % 25 * 25 + cell / 25];
  const Board transposed(goal.shape(), tiles);
  CHECK(excess(transposed, goal, solve_fast(transposed, goal)) < 2.2);
}

TEST_CASE("The few moves that scrambled a large board are taken back", "[large]") {
  const Board goal = npuzzle::standard_goal({60, 60});
  Board board = goal;
  for (int i = 0; i < 90; ++i) board.move(i % 5 < 2 ? npuzzle::Move::Up : npuzzle::Move::Left);
  const Result result = solve_fast(board, goal);
  CHECK(is_exact(board, goal, result, 90));
}

TEST_CASE("Without a time limit, cores make no difference to a large board", "[large]") {
  std::mt19937 random(33);
  const Board goal = npuzzle::standard_goal({18, 21});
  const Board board = random_solvable(goal, random);
  npuzzle::Options one;
  npuzzle::Options three;
  one.threads = 1;
  three.threads = 3;
  CHECK((solve_fast(board, goal, one).path == solve_fast(board, goal, three).path));
}

TEST_CASE("A wide beam that threads share finds a shorter way than a narrow one", "[large]") {
  std::mt19937 random(34);
  const Board goal = npuzzle::standard_goal({18, 18});
  const Board start = random_solvable(goal, random);
  npuzzle::detail::Cores cores(3);
  const auto length = [&](std::size_t width) {
    Board board = start;
    std::uint64_t moves = 0;
    const auto emit = [&](npuzzle::Move move) { moves += board.move(move) != npuzzle::kBlank; };
    npuzzle::detail::Effort effort = {[&](std::uint64_t) { return width; }, emit, &cores};
    const auto rest = npuzzle::detail::shrink(start, goal, effort);
    const std::uint64_t left = npuzzle::detail::distance_bound({board, goal});
    CHECK(left == npuzzle::detail::distance_bound({rest->start, rest->goal}));
    return moves + left;
  };
  CHECK(length(1200) < length(2));
}

TEST_CASE("A large board has a solution whenever it is stopped, and a huge one stops", "[large]") {
  std::mt19937 random(35);
  npuzzle::Options options;
  options.time_limit = 3600;
  for (const auto& [side, reports] : {std::pair{24, 0}, {24, 40}, {24, 200}, {300, 5}}) {
    const Board goal = npuzzle::standard_goal({side, side});
    const Board board = random_solvable(goal, random);
    int left = reports;
    const Result result =
        solve_fast(board, goal, options, [&](const npuzzle::Progress&) { return left-- > 0; });
    CHECK((side < 300 ? replays(board, goal, result) : result.stop == npuzzle::Stop::Caller));
  }
}

TEST_CASE("A time limit that lets the usual run finish gives no longer a solution", "[large]") {
  std::mt19937 random(36);
  const Board goal = npuzzle::standard_goal({100, 100});
  const Board board = random_solvable(goal, random);
  npuzzle::Options options;
  options.threads = 1;
  int reports = 0;
  const Result usual =
      solve_fast(board, goal, options, [&](const npuzzle::Progress&) { return ++reports > 0; });
  options.time_limit = 30;
  const Result limited =
      solve_fast(board, goal, options, [&](const npuzzle::Progress&) { return reports-- > 0; });
  CHECK((limited.solved() && limited.length <= usual.length));
}

TEST_CASE("A solution too long to keep is made again, move for move", "[large]") {
  std::mt19937 random(18);
  const Board goal = npuzzle::snail_goal({240, 240});
  const Board board = random_solvable(goal, random);
  const Result result = solve_fast(board, goal);
  CHECK(result.path.empty());
  CHECK(result.length < 2 * result.lower_bound);
  std::string moves;
  for_each_move(board, goal, result,
                [&](npuzzle::Move move) { return !(moves += letter(move)).empty(); });
  CHECK(moves.size() == result.length);
  CHECK((oracle::replay(board.tiles(), 240, moves) == goal.tiles()));
}
