// The fast search in slides, and toward goals that are not whole.
#include <numeric>
#include <set>

#include "engines/beam/beam.hpp"
#include "engines/beam/orientation.hpp"
#include "engines/beam/trained.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/goal_oracle.hpp"

namespace fast_variants {
namespace {

using npuzzle::Goal;
using npuzzle::Metric;
using npuzzle::Problem;

npuzzle::Options fast(std::optional<std::uint64_t> megabytes = {}) {
  npuzzle::Options options;
  options.fast = true;
  options.memory_limit_mb = megabytes;
  return options;
}

// The cells from `first` up to `end` keep their tiles, and the others are open.
Goal part_of(const Board& whole, int first, int end) {
  std::vector<int> open(whole.tiles().size());
  std::iota(open.begin(), open.end(), 0);
  open.erase(open.begin() + first, open.begin() + end);
  return npuzzle::with_open_cells(whole, open);
}

Goal in_colours(const Board& whole, int colours) {
  std::vector<npuzzle::Tile> numbers = {0};
  for (int tile = 1; tile < whole.shape().cells(); ++tile) numbers.push_back(1 + tile % colours);
  return npuzzle::EqualTiles(whole, numbers);
}

oracle::Tiles kinds_of(oracle::Tiles tiles, const Goal& goal) {
  for (std::uint32_t& tile : tiles) tile = goal.kind(tile);
  return tiles;
}

std::uint64_t slides_in(std::string moves) {
  return std::unique(moves.begin(), moves.end()) - moves.begin();
}

// Whether the moves end on the goal, and their number in the problem's metric is `length`.
bool solves(const Problem& problem, const std::string& moves, std::uint64_t length) {
  const Goal& goal = problem.goal;
  const auto end = oracle::replay(problem.start.tiles(), goal.shape().cols, moves);
  return end && kinds_of(*end, goal) == kinds_of(goal.example().tiles(), goal) &&
         length == (problem.metric == Metric::Multi ? slides_in(moves) : moves.size());
}

bool is_sound(const Problem& problem, const Result& result) {
  std::string moves;
  for_each_move(problem.start, problem.goal, result,
                [&](npuzzle::Move move) { return !(moves += letter(move)).empty(); });
  return result.solved() && solves(problem, moves, result.length) &&
         result.lower_bound <= result.length &&
         (result.status == Status::Optimal) == (result.lower_bound == result.length);
}

// By breadth-first search, for a goal that is near or names few tiles.
std::uint64_t fewest_moves(const Problem& problem) {
  const Goal& goal = problem.goal;
  const oracle::Tiles wanted = kinds_of(goal.example().tiles(), goal);
  const auto key = [&](oracle::Tiles tiles) {
    for (std::uint32_t& tile : tiles) tile = tile == 0 ? 0 : goal.kind(tile);
    return tiles;
  };
  std::vector<oracle::Tiles> level = {problem.start.tiles()};
  std::set<oracle::Tiles> seen;
  for (std::uint64_t moves = 0;; ++moves) {
    std::vector<oracle::Tiles> next;
    for (const oracle::Tiles& tiles : level) {
      if (kinds_of(tiles, goal) == wanted) return moves;
      for (const char* way : {"D", "L", "R", "U"}) {
        std::optional<oracle::Tiles> after = tiles;
        while ((after = oracle::replay(*after, goal.shape().cols, way))) {
          if (seen.insert(key(*after)).second) next.push_back(*after);
          if (problem.metric == Metric::Single) break;
        }
      }
    }
    level = std::move(next);
  }
}

std::string beam_path(const Problem& problem, npuzzle::detail::BeamSettings settings) {
  npuzzle::detail::Orientation turned(problem.start, problem.goal.example(), false);
  turned.leave_open(problem.goal);
  settings.metric = problem.metric;
  settings.keep_going = [](const npuzzle::Counters&) { return true; };
  const auto& weights = npuzzle::detail::network::weights_for(turned.layout());
  npuzzle::detail::Beam beam(weights, turned.layout(), settings);
  std::string moves;
  for (const npuzzle::Move move : beam.run(turned.tiles())) {
    moves += letter(turned.turned_back(move));
  }
  return moves;
}

}  // namespace

TEST_CASE("A beam that has room for every position finds the fewest moves", "[fast]") {
  std::mt19937 random(61);
  npuzzle::detail::BeamSettings settings;
  settings.max_width = 8000;
  settings.extensions = npuzzle::detail::available_extensions();
  for (const Shape shape : {Shape{2, 4}, Shape{4, 2}}) {
    for (const int named : {8, 5, 3}) {
      for (const Metric metric : {Metric::Single, Metric::Multi}) {
        const Goal goal = part_of(random_board(shape, random), 0, named);
        const oracle::GoalDistances truth(kinds_of(goal.example().tiles(), goal), shape.cols,
                                          metric == Metric::Multi);
        for (int round = 0; round < 3; ++round) {
          const Problem problem = {{shape, truth.board(random() % truth.size())}, goal, metric};
          CAPTURE(to_text(goal), oracle::spaced(problem.start.tiles()), metric);
          CHECK(solves(problem, beam_path(problem, settings), truth(problem.start.tiles())));
        }
      }
    }
  }
}

TEST_CASE("A beam's slides depend neither on the processor nor on its cores", "[fast]") {
  std::mt19937 random(62);
  const Board whole = npuzzle::snail_goal({5, 5});
  for (const int named : {25, 5}) {
    const Problem problem = {walk_from(whole, 40, random), part_of(whole, 0, named), Metric::Multi};
    npuzzle::detail::BeamSettings settings;
    settings.max_width = 300;
    const std::string moves = beam_path(problem, settings);
    CHECK(solves(problem, moves, slides_in(moves)));
    npuzzle::detail::Cores cores(3);
    settings.cores = &cores;
    settings.extensions = npuzzle::detail::available_extensions();
    CHECK(beam_path(problem, settings) == moves);
  }
}

TEST_CASE("The fewest moves lie between a fast search's bounds", "[fast]") {
  std::mt19937 random(63);
  npuzzle::Solver solver(fast(1));
  for (const Shape shape : {Shape{3, 4}, Shape{7, 2}, Shape{5, 5}, Shape{4, 7}}) {
    for (int round = 0; round < 12; ++round) {
      const Board whole = random_board(shape, random);
      const Metric metric = round % 4 == 3 ? Metric::Single : Metric::Multi;
      // Near a goal with up to three open cells, or anywhere from one that names two cells.
      const Problem problem = round < 8
                                  ? Problem{walk_from(whole, 8, random),
                                            part_of(whole, round / 2, shape.cells()), metric}
                                  : Problem{random_board(shape, random),
                                            part_of(whole, round, round + 2 - round / 11), metric};
      CAPTURE(to_text(problem.goal), oracle::spaced(problem.start.tiles()), metric);
      const Result result = solver.solve(problem);
      const std::uint64_t fewest = fewest_moves(problem);
      REQUIRE(is_sound(problem, result));
      CHECK(result.lower_bound <= fewest);
      CHECK(result.length <= fewest + 2);
    }
  }
}

TEST_CASE("A search in slides beats a count of the slides in single moves", "[fast]") {
  std::mt19937 random(64);
  npuzzle::Solver solver(fast());
  for (const Shape shape : {Shape{5, 5}, Shape{9, 3}, Shape{20, 20}}) {
    const Board goal = npuzzle::standard_goal(shape);
    const Problem problem = {random_solvable(goal, random), goal, Metric::Multi};
    const Result result = solver.solve(problem);
    CAPTURE(shape.rows, shape.cols);
    CHECK(is_sound(problem, result));
    const std::uint64_t tenths = shape.searchable() ? 9 : 10;  // Only 256 cells are searched so.
    CHECK(10 * result.length <
          tenths * slides_in(npuzzle::letters(solver.solve(problem.start, goal).path)));
  }
}

TEST_CASE("One row costs a small part of a whole solution", "[fast]") {
  std::mt19937 random(65);
  npuzzle::Solver solver(fast(1));
  // A whole solution has about 950 moves on 10x10, and over 130,000 on 50x50.
  for (const auto& [side, most] : {std::pair{10, 300U}, {50, 25000U}}) {
    const Board whole = npuzzle::standard_goal({side, side});
    for (const Metric metric : {Metric::Single, Metric::Multi}) {
      const int first = metric == Metric::Single ? 0 : side * (side - 1) - 1;
      const Problem problem = {random_board(whole.shape(), random),
                               part_of(whole, first, first + side), metric};
      const Result result = solver.solve(problem);
      CHECK(is_sound(problem, result));
      CHECK(result.length < most);
    }
  }
}

TEST_CASE("Equal tiles, costs and nearly whole goals are solved at any size", "[fast]") {
  std::mt19937 random(66);
  npuzzle::Solver solver(fast(1));
  for (const Shape shape : {Shape{4, 5}, Shape{18, 17}}) {
    const Board whole = npuzzle::standard_goal(shape);
    const Board start = random_solvable(whole, random);
    for (const Goal& goal : {in_colours(whole, 3), part_of(whole, 0, shape.cells() - 2)}) {
      CAPTURE(shape.rows, goal[0]);
      CHECK(is_sound({start, goal, Metric::Multi}, solver.solve({start, goal, Metric::Multi})));
      const Result priced = solver.solve({start, goal, Metric::Cost});
      CHECK(solves({start, goal}, npuzzle::letters(priced.path), priced.path.size()));
      CHECK(priced.length == length_of(priced.path, {start, goal, Metric::Cost}));
      CHECK(priced.lower_bound <= priced.length);
    }
  }
}

TEST_CASE("Any goal that is a few moves away is reached in the fewest, fast or not", "[fast]") {
  std::mt19937 random(70);
  npuzzle::Solver solver;
  for (const Shape shape : {Shape{4, 4}, Shape{2, 45}, Shape{17, 17}}) {
    const Board whole = npuzzle::standard_goal(shape);
    for (const Goal& goal : {in_colours(whole, 3), part_of(whole, 2, shape.cells() - 1)}) {
      for (int round = 0; round < 12; ++round) {
        const Metric metric = round % 2 == 0 ? Metric::Single : Metric::Multi;
        const Problem problem = {walk_from(whole, 1 + round / 4, random), goal, metric};
        for (const npuzzle::Options& options : {npuzzle::Options(), fast()}) {
          const Result result = solver.solve(problem, options);
          CHECK((is_sound(problem, result) && result.length == fewest_moves(problem)));
        }
      }
    }
  }
}

TEST_CASE("Equal tiles that are in place are left there", "[fast]") {
  std::mt19937 random(71);
  npuzzle::Solver solver(fast());
  const Board whole = npuzzle::standard_goal({20, 20});
  for (int round = 0; round < 3; ++round) {
    const Problem problem = {walk_from(whole, 100, random), in_colours(whole, 7)};
    const Result result = solver.solve(problem);
    CHECK((is_sound(problem, result) && result.length < 400));
  }
}

TEST_CASE("Two open cells make a huge board's solution no longer", "[fast]") {
  std::mt19937 random(72);
  const Board whole = npuzzle::standard_goal({240, 240});
  const Problem problem = {random_solvable(whole, random),
                           npuzzle::with_open_cells(whole, {240 * 240 - 3, 240 * 240 - 2})};
  npuzzle::Solver solver(fast());
  const Result result = solver.solve(problem);
  CHECK(result.path.empty());
  CHECK((is_sound(problem, result) && result.length < 2 * result.lower_bound));
}

TEST_CASE("Slides that are too many to keep are made again, up to a partial goal", "[fast]") {
  std::mt19937 random(67);
  const Board whole = npuzzle::standard_goal({400, 400});
  const Problem problem = {random_board(whole.shape(), random), part_of(whole, 0, 400 * 30),
                           Metric::Multi};
  npuzzle::Solver solver(fast());
  const Result result = solver.solve(problem);
  CHECK(result.path.empty());
  CHECK(is_sound(problem, result));

  const Result stopped = solver.solve(problem, [](const npuzzle::Progress&) { return false; });
  CHECK(stopped.status == Status::Limit);
  CHECK(stopped.stop == npuzzle::Stop::Caller);
  CHECK(stopped.lower_bound == result.lower_bound);
}

TEST_CASE("With time to spare, the fast search in slides ends in a proof", "[fast]") {
  std::mt19937 random(68);
  npuzzle::Options options = fast();
  options.time_limit = 3600;
  npuzzle::Solver solver(options);
  const Board goal = npuzzle::standard_goal({3, 4});
  for (int round = 0; round < 4; ++round) {
    const Problem problem = {walk_from(goal, 14, random), goal, Metric::Multi};
    const Result result = solver.solve(problem);
    CHECK(is_sound(problem, result));
    CHECK(result.status == Status::Optimal);
    CHECK(result.length == fewest_moves(problem));
  }
}

TEST_CASE("A fast search of a variant has a solution whenever it is stopped", "[fast]") {
  std::mt19937 random(69);
  const Board whole = npuzzle::standard_goal({7, 6});
  npuzzle::Options options = fast(8);
  options.time_limit = 3600;
  for (const int named : {42, 12}) {
    const Problem problem = {random_solvable(whole, random), part_of(whole, 0, named),
                             Metric::Multi};
    for (const int reports : {0, 30, 400, 2500}) {
      int left = reports;
      std::uint64_t bound = 0;
      const Result result =
          npuzzle::Solver(options).solve(problem, [&](const npuzzle::Progress& now) {
            bound = std::max(bound, now.lower_bound);
            return left-- > 0;
          });
      CHECK(is_sound(problem, result));
      CHECK(bound <= result.lower_bound);
    }
  }
}

}  // namespace fast_variants
