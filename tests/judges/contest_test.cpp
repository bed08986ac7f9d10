// The contest headers against the oracle.
#include <cctype>

#include "judges/samples.hpp"
#include "npuzzle/contest/astar.hpp"
#include "npuzzle/contest/idastar.hpp"
#include "npuzzle/contest/parity.hpp"
#include "npuzzle/contest/whole_space_table.hpp"
#include "npuzzle/core/astar.hpp"  // The library's names and the contest's live side by side.
#include "support/catch.hpp"

namespace {

namespace contest = npuzzle::contest;

oracle::Tiles tiles_in(const std::string& digits) {
  oracle::Tiles tiles;
  for (const char digit : digits) tiles.push_back(digit - '0');
  return tiles;
}

std::vector<int> as_numbers(const oracle::Tiles& tiles) { return {tiles.begin(), tiles.end()}; }

// The first board with the goal's digits that `is_right` fails on, or "none".
template <class Check>
std::string first_wrong(std::string board, Check is_right) {
  std::sort(board.begin(), board.end());
  do {
    if (!is_right(board)) return board;
  } while (std::next_permutation(board.begin(), board.end()));
  return "none";
}

bool astar_finds(const std::string& start, const std::string& goal, int distance) {
  std::string path = "left over";
  if (contest::astar(start, goal, path) != distance) return false;
  if (distance < 0) return path.empty();
  return std::ssize(path) == distance &&
         oracle::replay(tiles_in(start), 3, samples::recased(path, std::toupper)) == tiles_in(goal);
}

void check_table_and_parity(const std::string& goal, int cols) {
  const oracle::Distances distances(tiles_in(goal), cols);
  const contest::WholeSpaceTable table(goal, cols);
  int greatest = 0;
  CHECK(first_wrong(goal, [&](const std::string& board) {
          const oracle::Tiles tiles = tiles_in(board);
          const int distance = distances(tiles);
          greatest = std::max(greatest, distance);
          return table.distance(board) == distance &&
                 table.path(board, "DLRU") == distances.first_path(tiles) &&
                 (contest::parity(board, cols) == contest::parity(goal, cols)) == (distance >= 0);
        }) == "none");
  CHECK(distances(tiles_in(table.farthest())) == greatest);
}

}  // namespace

TEST_CASE("The contest A* is exact on every solvable board", "[contest-astar-everywhere]") {
  const std::string goal = "123804765";
  const oracle::Distances distances(tiles_in(goal), 3);
  int solved = 0;
  CHECK(first_wrong(goal, [&](const std::string& board) {
          const int distance = distances(tiles_in(board));
          solved += distance >= 0 ? 1 : 0;
          return distance < 0 || astar_finds(board, goal, distance);
        }) == "none");
  CHECK(solved == 181440);
}

TEST_CASE("The contest A* takes any goal, and knows when there is no path", "[contest]") {
  std::mt19937 random(31);
  for (int moves = 0; moves < 100; ++moves) {
    const oracle::Tiles goal = oracle::shuffled(9, random);
    const oracle::Tiles start = oracle::walked(goal, 3, moves, random);
    CHECK(astar_finds(oracle::spaced(start, 1, ""), oracle::spaced(goal, 1, ""),
                      static_cast<int>(oracle::shortest_paths(start, goal, 3)[0].size())));
  }
  CHECK(astar_finds("213456780", "123456780", -1));
  CHECK(astar_finds("012345687", "012345678", -1));
}

TEST_CASE("The whole-space table and parity are right on every 3x3 board", "[contest-exhaustive]") {
  check_table_and_parity("123456780", 3);
}

TEST_CASE("The whole-space table and parity are right on every smaller board", "[contest]") {
  check_table_and_parity("123450", 3);
  check_table_and_parity("530142", 2);
  check_table_and_parity("01234567", 4);
  check_table_and_parity("76504321", 2);
}

TEST_CASE("Parity is 0 for what the standard goal reaches, and 1 after a swap", "[contest]") {
  std::mt19937 random(32);
  CHECK(contest::parity(std::vector<int>{0}, 1) == 0);
  for (int trial = 0; trial < 500; ++trial) {
    const int rows = 2 + trial % 7;
    const int cols = 2 + trial % 10;
    const oracle::Tiles board = oracle::walked(samples::in_order(rows * cols), cols, trial, random);
    CAPTURE(trial);
    CHECK(contest::parity(as_numbers(board), cols) == 0);
    CHECK(contest::parity(as_numbers(samples::made_unsolvable(board)), cols) == 1);
  }
}

TEST_CASE("The contest IDA* finds the first shortest path, with either estimate", "[contest]") {
  std::mt19937 random(33);
  const oracle::Tiles goal = samples::in_order(16);
  contest::IdaStar seasoned;  // A vain search makes it build its pattern databases.
  std::string path;
  CHECK(seasoned.solve(as_numbers(samples::made_unsolvable(goal)), 32, path) == -1);
  for (int trial = 0; trial < 200; ++trial) {
    const oracle::Tiles board = oracle::walked(goal, 4, trial % 34, random);
    const std::string first = oracle::shortest_paths(board, goal, 4)[0];
    const int length = static_cast<int>(first.size());
    contest::IdaStar fresh;
    for (contest::IdaStar* search : {&fresh, &seasoned}) {
      CAPTURE(oracle::spaced(board));
      CHECK((search->solve(as_numbers(board), length, path) == length && path == first));
      CHECK((search->solve(as_numbers(board), length - 1, path) == -1 && path.empty()));
    }
  }
}
