#include <map>
#include <set>

#include "examples/torus.hpp"
#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/core/manhattan.hpp"
#include "npuzzle/search/bfs.hpp"
#include "npuzzle/text/read.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace {

// Shares no code with Torus.
std::string wrapped(std::string tiles, char way) {
  const int blank = static_cast<int>(tiles.find('0'));
  const int row = (blank / 3 + 3 + int(way == 'D') - int(way == 'U')) % 3;
  const int col = (blank % 3 + 3 + int(way == 'R') - int(way == 'L')) % 3;
  std::swap(tiles[blank], tiles[3 * row + col]);
  return tiles;
}

// A 2x3 board with walls, on which a tile costs its number to slide.
struct Heavy {
  using State = Torus::State;
  State goal;

  static int from(const State& state, npuzzle::Move move) {
    return neighbour({2, 3}, static_cast<int>(state.tiles.find('0')), move);
  }
  static int cost(const State& state, npuzzle::Move move) {
    return from(state, move) == npuzzle::kNoCell ? npuzzle::kIllegal
                                                 : state.tiles[from(state, move)] - '0';
  }
  static State successor(State state, npuzzle::Move move) {
    const int cell = from(state, move);
    std::swap(state.tiles[state.tiles.find('0')], state.tiles[cell]);
    return state;
  }
  bool is_goal(const State& state) const { return state == goal; }
  static int h(const State& /*state*/) { return 0; }
  static bool admissible() { return true; }
};

int no_idea(const Board& /*board*/) { return 0; }

}  // namespace

TEST_CASE("The searches solve a torus as its own breadth-first search does", "[core]") {
  const Torus torus{{"123456780"}};
  std::vector<std::pair<std::string, std::uint64_t>> queue = {{torus.goal.tiles, 0}};
  std::set<std::string> seen = {torus.goal.tiles};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const auto [tiles, distance] = queue[head];
    for (const char way : {'D', 'L', 'R', 'U'}) {
      if (seen.insert(wrapped(tiles, way)).second) {
        queue.emplace_back(wrapped(tiles, way), distance + 1);
      }
    }
    if (head % 9973 != 0) continue;
    std::vector<Result> results = {npuzzle::astar(torus, {tiles}),
                                   npuzzle::idastar(torus, {tiles})};
    if (head < 50000) results.push_back(npuzzle::bfs(torus, {tiles}));
    for (const Result& result : results) {
      std::string end = tiles;
      for (const char way : npuzzle::letters(result.path)) end = wrapped(end, way);
      REQUIRE((result.status == Status::Optimal && result.length == distance &&
               end == torus.goal.tiles));
    }
  }
  CHECK(queue.size() == 362880);  // Wrapping round an odd side changes the parity.
}

TEST_CASE("Moves may differ in cost, and a goal may be out of reach", "[core]") {
  const Heavy heavy{{"123450"}};
  std::map<std::string, std::uint64_t> costs = {{heavy.goal.tiles, 0}};
  for (int round = 0; round < 40; ++round) {  // Bellman and Ford's relaxation.
    for (const auto& [tiles, cost] : costs) {
      for (const npuzzle::Move move : npuzzle::kMoves) {
        if (Heavy::cost({tiles}, move) == npuzzle::kIllegal) continue;
        std::uint64_t& best =
            costs.try_emplace(Heavy::successor({tiles}, move).tiles, 9999).first->second;
        best = std::min<std::uint64_t>(best, cost + Heavy::cost({tiles}, move));
      }
    }
  }
  REQUIRE(costs.size() == 360);
  for (const auto& [tiles, cost] : costs) {
    REQUIRE(npuzzle::astar(heavy, {tiles}).length == cost);
    if (cost < 35) REQUIRE(npuzzle::idastar(heavy, {tiles}).length == cost);
  }
  CHECK(npuzzle::astar(heavy, {"213450"}).status == Status::Unsolvable);
  CHECK(npuzzle::bfs(heavy, {"213450"}).status == Status::Unsolvable);
}

TEST_CASE("A function is a heuristic, and proves nothing unless it is vouched for", "[core]") {
  const Board goal = npuzzle::snail_goal({3, 3});
  const Board board = npuzzle::parse_board("123485067");
  const npuzzle::Manhattan manhattan(goal);
  const auto function = [&](const Board& position) { return manhattan.estimate(position); };
  for (const Result& result : {astar(board, goal, function), idastar(board, goal, function),
                               astar(board, goal, no_idea)}) {
    CHECK((replays(board, goal, result) && result.length == 12 && result.status == Status::Solved));
  }
  CHECK(is_exact(board, goal, astar(board, goal, npuzzle::Admissible(goal, no_idea)), 12));
  CHECK(is_exact(board, goal, idastar(board, goal, npuzzle::Admissible(goal, no_idea)), 12));
}

TEST_CASE("An estimate that jumps, but never overestimates, still gives shortest paths", "[core]") {
  const Board goal = npuzzle::snail_goal({3, 3});
  const oracle::Distances distances(goal.tiles(), 3);
  const npuzzle::Admissible jumpy(goal, [&](const Board& board) {
    return (board[0] + 2 * board[4] + board[7]) % 3 == 0 ? 0 : distances(board.tiles());
  });
  std::mt19937 random(26);
  for (int round = 0; round < 400; ++round) {
    const Board board = random_solvable(goal, random);
    REQUIRE(is_exact(board, goal, astar(board, goal, jumpy), distances(board.tiles())));
    REQUIRE(is_exact(board, goal, idastar(board, goal, jumpy), distances(board.tiles())));
  }
}
