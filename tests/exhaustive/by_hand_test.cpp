// The multi-tile metric, partial goals and reviews, against breadth-first search.
#include "npuzzle/partial/read.hpp"
#include "npuzzle/review/review.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/goal_oracle.hpp"

namespace {

using npuzzle::Goal;
using npuzzle::Metric;
using npuzzle::Path;
using npuzzle::Solver;

oracle::Tiles wanted_by(const Goal& goal) {
  oracle::Tiles tiles(goal.shape().cells());
  for (int cell = 0; cell < goal.shape().cells(); ++cell) tiles[cell] = goal[cell];
  return tiles;
}

bool solves_in(const Board& start, const Goal& goal, const Path& path, Metric metric,
               std::uint64_t moves) {
  std::string text = npuzzle::letters(path);
  const auto end = oracle::replay(start.tiles(), start.shape().cols, text);
  if (metric == Metric::Multi) text.erase(std::unique(text.begin(), text.end()), text.end());
  return end && goal.matches(Board(start.shape(), *end)) && text.size() == moves;
}

bool agrees(const Board& start, const Goal& goal, const Result& result, Metric metric,
            int distance) {
  if (distance < 0) return result.status == Status::Unsolvable;
  return result.status == Status::Optimal && result.lower_bound == result.length &&
         result.length == static_cast<std::uint64_t>(distance) &&
         solves_in(start, goal, result.path, metric, distance);
}

// Every so many boards, and all of the hardest. Returns their distance.
int check_multi(const Board& goal, std::size_t stride) {
  const oracle::GoalDistances distances(goal.tiles(), goal.shape().cols, true);
  const int hardest = distances(distances.board(distances.size() - 1));
  Solver solver;
  for (std::size_t i = 0; i < distances.size(); ++i) {
    if (i % stride != 0 && i + 100 < distances.size()) continue;
    const Board start(goal.shape(), distances.board(i));
    if (!agrees(start, goal, solver.solve({start, goal, Metric::Multi}), Metric::Multi,
                distances(start.tiles()))) {
      FAIL(to_text(start) << " toward " << to_text(goal));
    }
  }
  return hardest;
}

Goal with_open_cells(const Board& whole, unsigned mask) {
  std::vector<int> cells;
  for (int cell = 0; cell < whole.shape().cells(); ++cell) {
    if ((mask >> cell & 1) != 0) cells.push_back(cell);
  }
  return npuzzle::with_open_cells(whole, cells);
}

Path wander(Board& board, int moves, std::mt19937& random) {
  Path path;
  while (static_cast<int>(path.size()) < moves) {
    const npuzzle::Move move = npuzzle::kMoves[random() % 4];
    if (board.can_move(move)) board.move(path.emplace_back(move));
  }
  return path;
}

Path backwards(Path path) {
  std::reverse(path.begin(), path.end());
  for (npuzzle::Move& move : path) move = opposite(move);
  return path;
}

// Follows the moves with the oracle, and compares each finding.
void check_review(const npuzzle::Review& review, Board board, const Goal& goal, const Path& played,
                  const std::function<int(const Board&)>& distance) {
  REQUIRE(review.proven());
  REQUIRE(review.shortest == static_cast<std::uint64_t>(distance(board)));
  REQUIRE(review.lower_bound == review.shortest);
  REQUIRE(solves_in(board, goal, played, review.metric, review.length));
  REQUIRE(solves_in(board, goal, review.path, review.metric, review.shortest));
  auto mistake = review.mistakes.begin();
  for (std::size_t step = 0, number = 1; step < played.size(); ++number) {
    const Board before = board;
    do {
      board.move(played[step++]);
    } while (review.metric == Metric::Multi && step < played.size() &&
             played[step] == played[step - 1]);
    const int cost = distance(board) + 1 - distance(before);
    if (cost == 0) continue;
    REQUIRE(mistake != review.mistakes.end());
    REQUIRE((mistake->number == number && mistake->cost == cost));
    REQUIRE(after_moves(before, mistake->played) == board);
    REQUIRE(count_moves(mistake->better, review.metric) == (distance(before) > 0 ? 1U : 0U));
    REQUIRE(distance(after_moves(before, mistake->better)) == std::max(distance(before) - 1, 0));
    ++mistake;
  }
  REQUIRE(mistake == review.mistakes.end());
  std::uint64_t moves = 0;
  std::uint64_t lost = 0;
  for (const npuzzle::Stage& stage : review.stages) {
    REQUIRE((stage.first == moves + 1 && stage.last >= stage.first));
    moves = stage.last;
    lost += stage.lost;
  }
  REQUIRE((moves == review.length && lost == review.length - review.shortest));
}

}  // namespace

TEST_CASE("Multi-tile solutions are shortest on small shapes, for any goal", "[multi]") {
  for (const Shape shape : {Shape{2, 2}, Shape{2, 3}, Shape{3, 2}}) {
    for (int cell = 0; cell < shape.cells(); ++cell) {
      check_multi(goal_with_blank_on(shape, cell), 1);
    }
  }
  check_multi(goal_with_blank_on({4, 2}, 2), 10);
  check_multi(npuzzle::snail_goal({3, 3}), 300);
  CHECK(check_multi(npuzzle::standard_goal({3, 3}), 50) == 24);
  CHECK(check_multi(npuzzle::standard_goal({2, 5}), 3000) == 36);
}

TEST_CASE("Multi-tile solutions are shortest on every 3x3 and 2x5 board", "[.][every-board]") {
  CHECK(check_multi(npuzzle::standard_goal({3, 3}), 1) == 24);
  CHECK(check_multi(npuzzle::standard_goal({2, 5}), 1) == 36);
}

TEST_CASE("A multi-tile search keeps to its limits", "[multi]") {
  const Board goal = npuzzle::standard_goal({3, 3});
  const Board start = npuzzle::parse_board("087654321");
  npuzzle::Options options;
  options.max_moves = 13;
  const Result limited = Solver(options).solve({start, goal, Metric::Multi});
  CHECK((limited.stop == npuzzle::Stop::MoveLimit && limited.lower_bound == 14));
  CHECK(Solver().solve({start, goal, Metric::Multi, {14, 14}}).length == 14);
  CHECK(Solver().solve({start, npuzzle::snail_goal({3, 3}), Metric::Multi}).status ==
        Status::Unsolvable);

  std::mt19937 random(1);
  const Board four = npuzzle::standard_goal({4, 4});
  const auto stop = [](const npuzzle::Progress&) { return false; };
  CHECK(Solver().solve({random_solvable(four, random), four, Metric::Multi}, stop).stop ==
        npuzzle::Stop::Caller);

  // With only the weakest tables, it still asks its caller every few thousand nodes.
  options = {};
  options.memory_limit_mb = 2;
  options.threads = 1;
  const Board thin = npuzzle::standard_goal({2, 8});
  const auto soon = [](const npuzzle::Progress& now) { return now.generated < 1000000; };
  const Result stopped =
      Solver(options).solve({random_solvable(thin, random), thin, Metric::Multi}, soon);
  CHECK(stopped.counters.generated < 1100000);
}

TEST_CASE("Every partial goal of a 2x3 board is solved exactly, in both metrics", "[partial]") {
  Solver solver;
  for (const Metric metric : {Metric::Single, Metric::Multi}) {
    for (unsigned mask = 0; mask < 64; ++mask) {
      const Goal goal =
          with_open_cells(goal_with_blank_on({2, 3}, static_cast<int>(mask % 5)), mask);
      const oracle::GoalDistances distances(wanted_by(goal), 3, metric == Metric::Multi);
      for_each_board({2, 3}, [&](const Board& start) {
        if (!agrees(start, goal, solver.solve({start, goal, metric}), metric,
                    distances(start.tiles()))) {
          FAIL(to_text(start) << " toward " << to_text(goal));
        }
      });
    }
  }
}

TEST_CASE("A partial goal gets the same answer with tables, and with no memory", "[partial]") {
  npuzzle::Options no_memory;
  no_memory.memory_limit_mb = 0;
  std::mt19937 random(2);
  for (const Metric metric : {Metric::Single, Metric::Multi}) {
    const Goal goal = npuzzle::parse_partial_goal("1234??7??");
    const oracle::GoalDistances distances(wanted_by(goal), 3, metric == Metric::Multi);
    for (const bool has_memory : {true, false}) {
      const npuzzle::Options options = has_memory ? npuzzle::Options() : no_memory;
      Solver solver(options);
      Result result;
      for (int round = 0; round < (has_memory ? 150 : 3); ++round) {
        const Board start = random_board({3, 3}, random);
        result = solver.solve({start, goal, metric});
        REQUIRE(agrees(start, goal, result, metric, distances(start.tiles())));
      }
      CHECK(std::string(result.heuristic) == (has_memory ? "pdb" : "manhattan"));
    }
  }
}

TEST_CASE("A goal that is nearly whole is as far as its nearest completion", "[partial]") {
  Solver solver;
  std::mt19937 random(3);
  const Board whole = npuzzle::standard_goal({3, 4});
  const Goal goal = with_open_cells(whole, 0xC80);
  for (const Metric metric : {Metric::Single, Metric::Multi}) {
    for (int round = 0; round < 8; ++round) {
      const Board start = random_board({3, 4}, random);
      std::uint64_t nearest = npuzzle::kUnlimited;
      oracle::Tiles order = {0, 8, 11};
      do {
        const Board end({3, 4}, {1, 2, 3, 4, 5, 6, 7, order[0], 9, 10, order[1], order[2]});
        const Result one = solver.solve({start, end, metric});
        if (one.solved()) nearest = std::min(nearest, one.length);
      } while (std::next_permutation(order.begin(), order.end()));
      REQUIRE(agrees(start, goal, solver.solve({start, goal, metric}), metric,
                     static_cast<int>(nearest)));
      REQUIRE(solver.solve({start, goal, metric, {0, nearest - 1}}).stop ==
              npuzzle::Stop::MoveLimit);
    }
  }
}

TEST_CASE("A partial goal is read in every notation of a board", "[partial]") {
  for (const char* text :
       {"123??????", "123 ??? ???", "1 2 3 ? ? ? ? ? ?", "1,2,3;?,?,?;?,?,?",
        R"([[1,2,3],["?","?","?"],["?","?","?"]])", "[[1,2,3],[null,null,null],[null,null,null]]",
        "123\n???\n???", "Which goal?\n123 ??? ???", "3\r\n1 2 3 # top?\r\n? ? ?\r\n? ? ?\r\n",
        "\357\273\277Week 5\n01\t02\t03\n?\t?\t?\n?\t?\t?"}) {
    CAPTURE(text);
    CHECK(to_text(npuzzle::parse_partial_goal(text)) == "1 2 3/? ? ?/? ? ?");
  }
  for (const char* text : {"1 ? 3/? ? 0", "1 ? 3/? ? _", "1 ? 3/? ? 6", "2 3\n1 ? 3\n? ? x"}) {
    CAPTURE(text);
    CHECK(to_text(npuzzle::parse_partial_goal(text)) == "1 ? 3/? ? 0");
  }
  CHECK(to_text(npuzzle::parse_partial_goal("????????????def0")) ==
        "? ? ? ?/? ? ? ?/? ? ? ?/13 14 15 0");
  CHECK(to_text(npuzzle::parse_partial_goal("1234 ???? ???? ????")) ==
        "1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?");
  CHECK(to_text(npuzzle::parse_partial_goal("1 2/3 ??")) == "1 2/3 0");
  for (const char* text : {"1 1 3/? ? ?", "1 2 9/? ? ?", "1 2 3/? ?", "0 ? ?/? ? 0", "?"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(npuzzle::parse_partial_goal(text), std::invalid_argument);
  }
}

TEST_CASE("A review names exactly the moves that came no nearer", "[hand]") {
  Solver solver;
  std::mt19937 random(4);
  const Board whole = npuzzle::standard_goal({2, 4});
  for (const Metric metric : {Metric::Single, Metric::Multi}) {
    for (const unsigned mask : {0U, 0xCCU}) {
      const Goal goal = with_open_cells(whole, mask);
      const oracle::GoalDistances distances(wanted_by(goal), 4, metric == Metric::Multi);
      for (int moves = 0; moves < 200; moves += 7) {
        Board start = whole;
        const Path played = backwards(wander(start, moves, random));
        check_review(review(solver, {start, goal, metric}, played), start, goal, played,
                     [&](const Board& board) { return distances(board.tiles()); });
      }
    }
  }
  CHECK_THROWS_AS(review(solver, whole, whole, {npuzzle::Move::Up}), std::invalid_argument);
}

TEST_CASE("A review of a large board claims only what holds", "[hand]") {
  npuzzle::Solver solver;
  std::mt19937 random(5);
  const Board five = npuzzle::standard_goal({5, 5});
  Board start = five;
  Path played = backwards(wander(start, 24, random));
  check_review(review(solver, start, five, played), start, five, played,
               [&](const Board& board) { return true_distance(board, five); });

  const Board goal = npuzzle::standard_goal({20, 20});
  start = goal;
  played = backwards(wander(start, 300, random));
  int calls = 0;
  const auto for_a_while = [&](const npuzzle::Progress&) { return ++calls < 1000; };
  npuzzle::Options options;
  options.time_limit = 1000;
  options.threads = 1;
  const npuzzle::Review found = review(solver, start, goal, played, options, for_a_while);
  CHECK_FALSE(found.proven());
  CHECK((found.lower_bound <= found.shortest && found.shortest < 200));
  CHECK(solves_in(start, goal, found.path, Metric::Single, found.shortest));
  REQUIRE_FALSE(found.shortcuts.empty());
  std::uint64_t done = 0;
  for (const auto& [first, last, better] : found.shortcuts) {
    REQUIRE((first > done && last <= found.unjudged && better.size() <= last - first));
    const Board before = after_moves(start, Path(played.begin(), played.begin() + first - 1));
    REQUIRE(after_moves(before, better) ==
            after_moves(start, Path(played.begin(), played.begin() + last)));
    done = last;
  }
}
