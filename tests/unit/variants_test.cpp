// Every metric and kind of goal under the textbook searches, against Dijkstra's algorithm.
#include <atomic>
#include <map>
#include <queue>
#include <set>

#include "npuzzle/solver.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

// The least cost to the goal from each arrangement of the numbers that are written on the tiles.
// It shares no code with the library. Moves are their own inverses and cost the same both ways.
std::map<oracle::Tiles, int> dijkstra(const std::vector<oracle::Tiles>& goals, int cols,
                                      npuzzle::Metric metric) {
  using Entry = std::pair<int, oracle::Tiles>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (const oracle::Tiles& goal : goals) open.emplace(0, goal);
  std::map<oracle::Tiles, int> costs;
  while (!open.empty()) {
    const auto [cost, tiles] = open.top();
    open.pop();
    if (!costs.emplace(tiles, cost).second) continue;
    const auto blank = std::find(tiles.begin(), tiles.end(), 0U) - tiles.begin();
    for (const char* way : {"D", "L", "R", "U"}) {
      for (auto next = oracle::replay(tiles, cols, way); next;
           next = metric == npuzzle::Metric::Multi ? oracle::replay(*next, cols, way)
                                                   : std::nullopt) {
        const int price = metric == npuzzle::Metric::Cost ? static_cast<int>((*next)[blank]) : 1;
        if (!costs.contains(*next)) open.emplace(cost + price, *next);
      }
    }
  }
  return costs;
}

// The distances of a problem's boards, and the judge of its solutions.
class Truth {
 public:
  Truth(npuzzle::Goal goal, npuzzle::Metric metric) : goal_(std::move(goal)), metric_(metric) {
    std::vector<oracle::Tiles> ends;
    for_each_board(goal_.shape(), [&](const Board& board) {
      if (goal_.matches(board)) ends.push_back(written(board.tiles()));
    });
    costs_ = dijkstra(ends, goal_.shape().cols, metric);
  }

  int operator()(const Board& board) const {
    const auto found = costs_.find(written(board.tiles()));
    return found == costs_.end() ? -1 : found->second;
  }

  // The cost of a path that ends at the goal, or -1.
  int replay(const Board& start, const npuzzle::Path& path) const {
    oracle::Tiles tiles = written(start.tiles());
    int cost = 0;
    char last = 0;
    for (const char way : npuzzle::letters(path)) {
      const auto blank = std::find(tiles.begin(), tiles.end(), 0U) - tiles.begin();
      tiles = oracle::replay(tiles, start.shape().cols, {way}).value();
      cost += metric_ == npuzzle::Metric::Cost
                  ? static_cast<int>(tiles[blank])
                  : int(metric_ == npuzzle::Metric::Single || way != last);
      last = way;
    }
    return costs_.at(tiles) == 0 ? cost : -1;
  }

  bool accepts(const Board& start, const Result& result, bool is_exact) const {
    const int least = (*this)(start);
    if (least < 0) return result.status == Status::Unsolvable;
    return result.solved() && std::cmp_equal(replay(start, result.path), result.length) &&
           std::cmp_less_equal(result.lower_bound, least) &&
           (result.status == Status::Optimal ? std::cmp_equal(result.length, least) : !is_exact);
  }

 private:
  oracle::Tiles written(oracle::Tiles tiles) const {
    for (npuzzle::Tile& tile : tiles) tile = goal_.number(tile);
    return tiles;
  }

  npuzzle::Goal goal_;
  npuzzle::Metric metric_;
  std::map<oracle::Tiles, int> costs_;
};

npuzzle::Goal equal_tiles(Shape shape, const oracle::Tiles& numbers) {
  return npuzzle::EqualTiles(npuzzle::standard_goal(shape), numbers);
}

void check_every(std::size_t stride, const npuzzle::Goal& goal, npuzzle::Metric metric) {
  const Truth truth(goal, metric);
  npuzzle::Solver solver;
  std::vector<Board> boards;
  std::set<oracle::Tiles> seen;
  for_each_board(goal.shape(), [&](const Board& board) {
    oracle::Tiles numbers = board.tiles();
    for (npuzzle::Tile& tile : numbers) tile = goal.number(tile);
    if (seen.insert(numbers).second && seen.size() % stride == 0) boards.push_back(board);
  });
  std::atomic<std::size_t> right = 0;
  solver.spread(boards.size(), [&](std::size_t i) {
    right += truth.accepts(boards[i], solver.solve({boards[i], goal, metric}), true) ? 1 : 0;
    return true;
  });
  CHECK((right == boards.size() && right > 0));
}

}  // namespace

TEST_CASE("Each method solves each kind of problem truly, or is refused for a named clash",
          "[variants]") {
  using npuzzle::Algorithm;
  using Kind = npuzzle::HeuristicKind;
  using npuzzle::Metric;
  const Board whole = npuzzle::standard_goal({2, 3});
  npuzzle::Solver solver;
  std::mt19937 random(41);
  for (const npuzzle::Goal& goal :
       {npuzzle::Goal(whole), npuzzle::Goal(npuzzle::with_open_cells(whole, {1, 4, 5})),
        npuzzle::Goal(npuzzle::with_open_cells(whole, {0, 4})),
        equal_tiles({2, 3}, {0, 2, 2, 7, 3, 3})}) {
    for (const Metric metric : {Metric::Single, Metric::Multi, Metric::Cost}) {
      const Truth truth(goal, metric);
      for (std::size_t choice = 0; choice < 7 * 11 * 2; ++choice) {
        npuzzle::Options options;
        options.algorithm = static_cast<Algorithm>(choice % 7);
        options.heuristic = static_cast<Kind>(choice / 7 % 11);
        options.weight = choice < 77 ? 1 : 1.5;
        const Algorithm algorithm = options.algorithm;
        const Kind kind = options.heuristic;
        const bool is_blind = algorithm == Algorithm::Bfs || algorithm == Algorithm::Dfs;
        const bool ignores_g = algorithm == Algorithm::Greedy || algorithm == Algorithm::Beam;
        const bool is_nonsense =
            (is_blind && kind != Kind::Auto && kind != Kind::None) ||
            (ignores_g && kind == Kind::None) ||
            (options.weight != 1 &&
             (is_blind || ignores_g || kind == Kind::None || !is_admissible(kind)));
        const bool is_for_moves =
            kind == Kind::Pdb || kind == Kind::Learned || kind == Kind::LinearConflict ||
            kind == Kind::MisplacedWithBlank || kind == Kind::ManhattanWithBlank;
        const bool has_open_tables =
            goal[4] == npuzzle::kAnyTile && algorithm <= Algorithm::IdaStar && options.weight == 1;
        const bool is_refused =
            is_nonsense ||
            (metric == Metric::Cost && (is_for_moves || algorithm == Algorithm::Bfs)) ||
            (!goal.is_whole() &&
             (kind == Kind::Learned || (kind == Kind::Pdb && !has_open_tables)));
        const Board start = walk_from(whole, 7, random);
        CAPTURE(to_text(start), to_text(goal), metric, name(algorithm), name(kind), options.weight);
        if (is_refused) {
          CHECK(contains(refusal_of([&] {
                           solver.solve({start, goal, metric}, options);
                         }),
                         " does not go with "));
          continue;
        }
        const Result result = solver.solve({start, goal, metric}, options);
        REQUIRE(truth.accepts(start, result, is_optimal(options)));
        if (options.weight != 1) CHECK(static_cast<double>(result.length) <= 1.5 * truth(start));
      }
      npuzzle::Options fast;
      fast.fast = true;
      const Board start = random_board({2, 3}, random);
      CHECK(truth.accepts(start, solver.solve({start, goal, metric}, fast), true));
    }
  }
}

TEST_CASE("Equal tiles agree with Dijkstra's algorithm on every board of small goals",
          "[variants]") {
  using npuzzle::Metric;
  check_every(1, equal_tiles({2, 2}, {0, 1, 1, 2}), Metric::Single);
  check_every(1, equal_tiles({2, 3}, {0, 1, 2, 3, 4, 4}), Metric::Single);
  check_every(1, equal_tiles({2, 3}, {0, 1, 1, 5, 5, 9}), Metric::Cost);
  check_every(1, equal_tiles({2, 4}, {0, 1, 2, 1, 2, 1, 2, 1}), Metric::Multi);
  check_every(1, equal_tiles({3, 3}, {0, 1, 1, 1, 2, 2, 2, 3, 3}), Metric::Single);
}

TEST_CASE("Costs agree with Dijkstra's algorithm", "[variants]") {
  check_every(1, npuzzle::standard_goal({2, 3}), npuzzle::Metric::Cost);
  check_every(50, npuzzle::blank_first_goal({2, 4}), npuzzle::Metric::Cost);
}

TEST_CASE("Costs agree with Dijkstra's algorithm on every 3x3 board", "[every-cost]") {
  check_every(1, npuzzle::standard_goal({3, 3}), npuzzle::Metric::Cost);
}

TEST_CASE("Depth-limited search misses no solution within its limit", "[variants]") {
  const Board goal = npuzzle::standard_goal({2, 3});
  const oracle::Distances distances(goal.tiles(), 3);
  npuzzle::Options options;
  options.algorithm = npuzzle::Algorithm::Dfs;
  npuzzle::Solver solver;
  for_each_board({2, 3}, [&](const Board& board) {
    const int distance = distances(board.tiles());
    if (distance <= 0) return;
    options.max_moves = distance;
    REQUIRE(replays(board, goal, solver.solve({board, goal}, options)));
    options.max_moves = distance - 1;
    const Result none = solver.solve({board, goal}, options);
    REQUIRE((none.stop == npuzzle::Stop::MoveLimit && std::cmp_equal(none.lower_bound, distance)));
  });
}

TEST_CASE("A beam holds no more than its width, and says when it dies out", "[variants]") {
  const Board goal = npuzzle::standard_goal({3, 3});
  npuzzle::Options options;
  options.width = 1;
  npuzzle::Solver solver(options);
  std::mt19937 random(42);
  int dead_ends = 0;
  for (int round = 0; round < 40; ++round) {
    const Board board = random_solvable(goal, random);
    const Result result = solver.solve(board, goal);
    dead_ends += int(result.stop == npuzzle::Stop::DeadEnd);
    REQUIRE((result.stop == npuzzle::Stop::DeadEnd ||
             (replays(board, goal, result) && result.counters.expanded == result.length)));
  }
  CHECK(dead_ends > 0);

  // The learned estimates lead a narrow beam home by a much shorter way.
  const Board five = npuzzle::standard_goal({5, 5});
  const Board board = random_solvable(five, random);
  options.width = 20;
  const Result plain = solver.solve({board, five}, options);
  options.heuristic = npuzzle::HeuristicKind::Learned;
  const Result learned = solver.solve({board, five}, options);
  CHECK((replays(board, five, learned) && learned.length < 140 && learned.length < plain.length));
}

TEST_CASE("A board of any size is solved near its goal, and refused far from it", "[variants]") {
  npuzzle::Solver solver;
  std::mt19937 random(43);
  for (const Shape shape : {Shape{17, 17}, Shape{2, 300}, Shape{100, 100}}) {
    const Board goal = npuzzle::snail_goal(shape);
    const Board near = walk_from(goal, 14, random);
    CHECK(is_exact(near, goal, solver.solve(near, goal), true_distance(near, goal)));
    CHECK_THROWS_AS(solver.solve(random_solvable(goal, random), goal), npuzzle::TooLargeToSearch);
  }
  // Slides on a 5x5, against the same slides counted by breadth-first search.
  const Board five = npuzzle::standard_goal({5, 5});
  npuzzle::Options blind;
  blind.algorithm = npuzzle::Algorithm::Bfs;
  for (int round = 0; round < 10; ++round) {
    const npuzzle::Problem problem = {walk_from(five, 8, random), five, npuzzle::Metric::Multi};
    const Result result = solver.solve(problem);
    CHECK((npuzzle::after_moves(problem.start, result.path) == five &&
           result.length == solver.solve(problem, blind).length));
  }
  // Costs on a 17x17, where the only shortest way back turns three tiles of the corner.
  const Board wide = npuzzle::standard_goal({17, 17});
  using npuzzle::Move;
  const Board turned = after_moves(wide, {Move::Up, Move::Left, Move::Down, Move::Right});
  const Result cheapest = solver.solve({turned, wide, npuzzle::Metric::Cost});
  CHECK((cheapest.status == Status::Optimal && cheapest.length == 2 * 272 + 271 + 288));
}

TEST_CASE("A search that is stopped answers if its bounds have met", "[variants]") {
  npuzzle::Options options;
  options.heuristic = npuzzle::HeuristicKind::Pdb;  // It builds tables first.
  const Board goal = npuzzle::standard_goal({5, 5});
  const Result result =
      npuzzle::Solver(options).solve(npuzzle::after_moves(goal, {npuzzle::Move::Left}), goal,
                                     [](const npuzzle::Progress& now) { return !now.best_length; });
  CHECK((result.status == Status::Optimal && npuzzle::letters(result.path) == "R"));
}
