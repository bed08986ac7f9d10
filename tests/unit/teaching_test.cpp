// The calls for a game, the teaching heuristics, and the record of a search.
#include <map>
#include <set>

#include "npuzzle/solver.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"

namespace {

using npuzzle::Fate;
using npuzzle::SearchTree;

// By the definition, with the blank as a tile or not.
int plain_estimate(const npuzzle::Board& board, const npuzzle::Board& goal, bool misplaced,
                   bool with_blank) {
  int sum = 0;
  for (int cell = 0; cell < board.shape().cells(); ++cell) {
    const int away = board.shape().distance(cell, goal.cells()[board[cell]]);
    if (board[cell] != 0 || with_blank) sum += misplaced ? std::min(away, 1) : away;
  }
  return sum;
}

void check_tree(const SearchTree& tree, const npuzzle::Result& result, const npuzzle::Board& start,
                const npuzzle::Board& goal, const std::function<int(const npuzzle::Board&)>& h) {
  const std::size_t roots = std::max<std::size_t>(result.iterations.size(), 1);
  CHECK(tree.expansions.size() == result.counters.expanded);
  CHECK(tree.nodes.size() == result.counters.generated + roots);
  std::vector<std::string> paths;
  std::vector<oracle::Tiles> boards;
  std::vector<std::string> solutions;
  bool is_sound = true;
  for (const SearchTree::Node& node : tree.nodes) {
    const std::size_t number = paths.size();
    paths.push_back(node.parent == number ? "" : paths[node.parent] + letter(node.move));
    boards.push_back(oracle::replay(start.tiles(), start.shape().cols, paths[number]).value());
    is_sound &= node.g == std::ssize(paths[number]) && node.h == h({start.shape(), boards[number]});
    is_sound &= node.fate == Fate::Expanded ? tree.expansions.at(node.step - 1) == number
                                            : node.children.empty();
    if (node.fate == Fate::Goal && boards[number] == goal.tiles()) {
      solutions.push_back(paths[number]);
    }
  }
  for (std::size_t number = 0; number < tree.nodes.size(); ++number) {
    const SearchTree::Node& node = tree.nodes[number];
    is_sound &= node.fate != Fate::Duplicate ||
                (node.twin != number && boards[node.twin] == boards[number]);
    const std::string algorithm = result.algorithm;
    if (algorithm == "dfs") continue;  // It has both.
    is_sound &=
        node.fate != (algorithm == "idastar" ? Fate::Open : Fate::CutOff) || algorithm == "beam";
  }
  CHECK(is_sound);
  CHECK(solutions == std::vector{letters(result.path)});
}

}  // namespace

TEST_CASE("A record is that of the search which runs without it", "[study]") {
  using npuzzle::Algorithm;
  using Kind = npuzzle::HeuristicKind;
  npuzzle::Shuffler shuffler(5);
  for (const npuzzle::Shape shape : {npuzzle::Shape{2, 3}, {3, 3}, {4, 5}}) {
    const npuzzle::Board goal = shuffler.shuffled(npuzzle::standard_goal(shape));
    for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::IdaStar, Algorithm::Bfs,
                                      Algorithm::Greedy, Algorithm::Beam, Algorithm::Dfs}) {
      for (const Kind kind : {Kind::None, Kind::Misplaced, Kind::Manhattan,
                              Kind::MisplacedWithBlank, Kind::ManhattanWithBlank}) {
        const bool is_blind = algorithm == Algorithm::Bfs || algorithm == Algorithm::Dfs;
        const bool ignores_g = algorithm == Algorithm::Greedy || algorithm == Algorithm::Beam;
        if (kind == Kind::None ? ignores_g : is_blind) continue;
        const int moves = shape.cells() > 9 ? 3 : 11;
        const npuzzle::Board start = shuffler.walked(goal, shuffler.below(8) == 0 ? 0 : moves);
        CAPTURE(to_text(start), to_text(goal), name(algorithm), name(kind));
        npuzzle::Options options;
        options.algorithm = algorithm;
        options.heuristic = kind;
        if (algorithm == Algorithm::Dfs) options.max_moves = moves;
        const npuzzle::Result plain = npuzzle::Solver(options).solve(start, goal);
        SearchTree tree;
        options.on_tree = [&](const SearchTree& recorded) { tree = recorded; };
        const npuzzle::Result traced = npuzzle::Solver(options).solve(start, goal);
        CHECK((traced.path == plain.path && traced.status == plain.status));

        const bool with_blank =
            kind == Kind::MisplacedWithBlank || kind == Kind::ManhattanWithBlank;
        check_tree(tree, plain, start, goal, [&](const npuzzle::Board& board) {
          const bool misplaced = kind == Kind::Misplaced || kind == Kind::MisplacedWithBlank;
          return kind == Kind::None ? 0 : plain_estimate(board, goal, misplaced, with_blank);
        });
        CHECK((plain.status == npuzzle::Status::Optimal) ==
              (!with_blank && algorithm <= Algorithm::Bfs));
        if (plain.status != npuzzle::Status::Optimal) continue;
        CHECK(plain.length ==
              oracle::shortest_paths(start.tiles(), goal.tiles(), shape.cols)[0].size());
      }
    }
  }
}

TEST_CASE("Moves are applied, or the first illegal one is named", "[study]") {
  using npuzzle::Move;
  const npuzzle::Board board = npuzzle::parse_board("1 2 3 4/5 6 7 0");
  CHECK(to_text(after_moves(board, {Move::Left, Move::Up})) == "1 2 0 4/5 6 3 7");
  CHECK_THROWS_WITH(after_moves(board, {Move::Up, Move::Up}),
                    "move 2 (U) takes the blank off the board");
  const std::map<npuzzle::Tile, std::string> clicks = {{5, "LLL"}, {7, "L"}, {4, "U"},
                                                       {3, ""},    {0, ""},  {99, ""}};
  for (const auto& [tile, moves] : clicks) CHECK(letters(moves_to_slide(board, tile)) == moves);
}

TEST_CASE("A scrambled board is solvable, and never the goal", "[study]") {
  const npuzzle::Board goal = npuzzle::standard_goal({2, 2});
  const oracle::Distances distances(goal.tiles(), 2);
  npuzzle::Shuffler shuffler(1);
  for (int moves = 0; moves < 200; ++moves) {
    CHECK(distances(shuffler.scrambled(goal, moves % 25).tiles()) > 0);
  }
}

TEST_CASE("Hints lead to the goal and pass no board twice, proven or not", "[study]") {
  npuzzle::Shuffler shuffler(2);
  for (const npuzzle::Shape shape : {npuzzle::Shape{3, 3}, {2, 20}, {3, 90}}) {
    npuzzle::Options options;
    options.time_limit = shape.cells() == 9 ? 600 : 0;
    npuzzle::Coach coach(options);
    const npuzzle::Board goal = npuzzle::standard_goal(shape);
    npuzzle::Board board =
        shape.searchable() ? shuffler.scrambled(goal) : shuffler.walked(goal, 20);
    board = shuffler.walked(after_moves(board, {coach.hint(board, goal).value()}), 3);  // Astray.
    const npuzzle::Result plan = coach.plan(board, goal);
    CHECK((plan.status == npuzzle::Status::Optimal || shape.cells() > 9));
    std::set<oracle::Tiles> seen = {board.tiles()};
    while (const auto move = coach.hint(board, goal)) {
      board.move(*move);
      REQUIRE(seen.insert(board.tiles()).second);
    }
    CHECK((board == goal && seen.size() <= plan.length + 1));
  }
  npuzzle::Coach coach;
  const npuzzle::Board goal = npuzzle::standard_goal({3, 3});
  CHECK(coach.plan(shuffler.shuffled(goal, false), goal).status == npuzzle::Status::Unsolvable);
}
