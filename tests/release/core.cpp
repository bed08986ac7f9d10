// Everything that the manual of release 1.0.0 lists as the C++11 core. The node counts that it
// prints are a signature of each search.
#include <cstdio>
#include <stdexcept>
#include <string>

#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/board.hpp"
#include "npuzzle/core/byte_state.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/core/manhattan.hpp"
#include "npuzzle/core/moves.hpp"
#include "npuzzle/core/packed_state.hpp"
#include "npuzzle/core/result.hpp"
#include "npuzzle/core/shape.hpp"
#include "npuzzle/core/solvability.hpp"
#include "npuzzle/search/bfs.hpp"
#include "npuzzle/search/ranks.hpp"
#include "npuzzle/search/teaching_heuristics.hpp"
#include "npuzzle/tables/distance_table.hpp"
#include "npuzzle/text/read.hpp"
#include "npuzzle/text/write.hpp"

namespace {

using namespace npuzzle;

void say(const std::string& line) { std::puts(line.c_str()); }

void show(const Result& result) {
  std::string line = letters(result.path);
  for (const std::uint64_t number :
       {static_cast<std::uint64_t>(result.status), result.length, result.lower_bound,
        result.counters.expanded, result.counters.generated, result.counters.peak_states}) {
    line += " " + std::to_string(number);
  }
  say(line);
}

// A user's own heuristic: the tiles that are not at home.
struct Strays {
  Board goal;

  static bool admissible() { return true; }
  int cost(Tile tile, int cell) const { return tile != kBlank && tile != goal[cell] ? 1 : 0; }
  template <class State>
  int estimate(const State& state) const {
    int sum = 0;
    for (int cell = 0; cell < goal.shape().cells(); ++cell) sum += cost(state[cell], cell);
    return sum;
  }
  template <class State>
  int after(int estimate, const State& /*state*/, Slide slide) const {
    return estimate - cost(slide.tile, slide.from) + cost(slide.tile, slide.to);
  }
};

void boards_and_moves() {
  const Shape shape{2, 3};
  Board board(shape, {1, 2, 3, 4, 0, 5});
  for (const Move move : kMoves) {
    const int cell = neighbour(shape, board.blank(), move);
    say(std::string{letter(move), letter(opposite(move))} +
        (cell == kNoCell ? "" : std::to_string(board[cell])));
  }
  board.move(Move::Right);
  say(board == standard_goal(shape) && !board.can_move(Move::Down) ? "home" : "away");
  say(to_text(blank_first_goal(shape)) + " " + to_text(shape) + "\n" + to_grid(snail_goal({4, 4})));
  say(to_text(parse_board("123405", shape)) +
      (is_solvable(board, snail_goal(shape)) ? " yes" : " no"));
  std::printf("%d %d %d %d\n", kMinSide, kMaxSide, kMaxSearchCells, int(PackedState(board)[1]));
  try {
    parse_board("283104766");
  } catch (const std::invalid_argument&) {
    say("refused");
  }
}

void searches() {
  const Board start = parse_board("867254301");
  const Board goal = standard_goal({3, 3});
  const Board near = parse_board("413726580");
  show(astar(start, goal, Manhattan(goal)));
  show(astar<ByteState<>>(start, goal, LinearConflict(goal)));
  show(astar(near, goal, Misplaced(goal)));
  show(astar(near, goal, Strays{goal}));
  show(astar(start, goal, ManhattanPenalty(goal)));
  show(astar(start, goal, Manhattan(goal), Limits(), Weighted(2)));
  show(astar(start, goal, Manhattan(goal), Limits(), Greedy()));
  show(astar(start, snail_goal({3, 3}), Manhattan(snail_goal({3, 3}))));
  show(idastar(start, goal, LinearConflict(goal)));
  show(idastar(near, goal, Strays{goal}));
  show(idastar(start, goal, Manhattan(goal), Limits(), Weighted(1.5)));
  show(bfs(near, goal));
  say(std::to_string(DistanceTable(goal).distance(start)) +
      letters(DistanceTable(goal).path(start)));

  Limits limits;
  limits.max_moves = 26;
  show(astar(start, goal, Manhattan(goal), limits));
  show(idastar(start, goal, Manhattan(goal), limits));
  limits.max_moves = kUnlimited;
  limits.max_states = 100;
  show(bfs(start, goal, limits));
  limits.max_states = kUnlimited;
  limits.keep_going = [](const Result& so_far) { return so_far.counters.expanded < 3000; };
  show(astar(start, goal, Manhattan(goal), limits));
}

}  // namespace

int main() {
  boards_and_moves();
  searches();
}
