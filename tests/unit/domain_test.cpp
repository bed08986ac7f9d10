#include <map>
#include <set>

#include "engines/textbook/beam.hpp"
#include "engines/textbook/dfs.hpp"
#include "examples/diamond.hpp"
#include "examples/graph.hpp"
#include "examples/knights.hpp"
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

// Goes out from the goal, which is a string with these blanks, and swaps a blank with what is on a
// cell that is `joined` to its own. Then every search must agree on some of the boards that it saw.
template <class Domain, class Joined>
void check_example(const Domain& domain, const std::string& goal, char blank, Joined joined,
                   std::uint64_t depth) {
  std::vector<std::pair<std::string, std::uint64_t>> queue = {{goal, 0}};
  std::set<std::string> seen = {goal};
  for (std::size_t head = 0; head < queue.size() && queue[head].second < depth; ++head) {
    for (int pair = 0, size = static_cast<int>(goal.size()); pair < size * size; ++pair) {
      std::string next = queue[head].first;
      if (next[pair / size] != blank || !joined(pair / size, pair % size)) continue;
      std::swap(next[pair / size], next[pair % size]);
      if (seen.insert(next).second) queue.emplace_back(next, queue[head].second + 1);
    }
  }
  REQUIRE(queue.back().second == depth);
  for (std::size_t i = 0; i < queue.size(); i += 1 + queue.size() / 8) {
    const auto& [cells, distance] = queue[i];
    npuzzle::Limits limits;
    limits.max_moves = distance;
    for (const auto& result :
         {npuzzle::astar(domain, {cells}), npuzzle::idastar(domain, {cells}),
          npuzzle::bfs(domain, {cells}), npuzzle::detail::dfs(domain, {cells}, limits),
          npuzzle::detail::plain_beam(domain, {cells}, 100000)}) {
      typename Domain::State state = {cells};
      for (const auto& move : result.moves) state = domain.successor(state, move);
      REQUIRE((state == typename Domain::State{goal} && result.length == distance &&
               result.moves.size() == distance));
    }
  }
}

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

TEST_CASE("A domain may have any number of moves, of its own type", "[core]") {
  const auto leap = [](int a, int b) {
    return (a / 5 - b / 5) * (a / 5 - b / 5) + (a % 5 - b % 5) * (a % 5 - b % 5) == 5;
  };
  check_example(Knights(), "111110111100 110000100000", ' ', leap, 6);

  const GraphPuzzle star = {{{0, 1},
                             {1, 2},
                             {2, 3},
                             {3, 4},
                             {4, 5},
                             {5, 6},
                             {6, 7},
                             {0, 7},
                             {0, 8},
                             {2, 8},
                             {3, 8},
                             {5, 8},
                             {6, 8}}};
  const auto has_edge = [&](int a, int b) {
    return std::count(star.edges.begin(), star.edges.end(), GraphPuzzle::Edge(std::minmax(a, b))) >
           0;
  };
  check_example(star, "123456780", '0', has_edge, 9);
  CHECK(npuzzle::astar(GraphPuzzle{{{0, 8}, {0, 1}}}, {"213456780"}).status == Status::Unsolvable);

  const auto touch = [](int a, int b) {
    constexpr int kOnSquare[] = {2,  7,  8,  9,  12, 13, 14,
                                 15, 16, 19, 20, 21, 26};  // Six cells wide.
    return std::abs(kOnSquare[a] - kOnSquare[b]) == 1 || std::abs(kOnSquare[a] - kOnSquare[b]) == 6;
  };
  check_example(Diamond(), "0abcdefghijk0", '0', touch, 8);
}
