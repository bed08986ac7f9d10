#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "npuzzle/game/shuffler.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace cli {
namespace {

using npuzzle::Shuffler;
using BoardSource = std::function<Board()>;

// Uniform over all the boards at that distance.
BoardSource from_whole_space(const Board& goal, std::uint64_t distance, Shuffler& shuffler) {
  const npuzzle::DistanceTable table(goal);
  std::vector<Board> boards;
  int farthest = 0;
  std::vector<npuzzle::Tile> tiles = goal.tiles();
  std::sort(tiles.begin(), tiles.end());
  do {
    const Board board(goal.shape(), tiles);
    const int moves = table.distance(board);
    farthest = std::max(farthest, moves);
    if (moves >= 0 && static_cast<std::uint64_t>(moves) == distance) boards.push_back(board);
  } while (std::next_permutation(tiles.begin(), tiles.end()));
  if (boards.empty()) {
    throw std::invalid_argument(
        "no " + to_text(goal.shape()) + " board is " + std::to_string(distance) +
        " moves from this goal; the farthest is " + std::to_string(farthest));
  }
  return [boards = std::move(boards), &shuffler] { return boards[shuffler.below(boards.size())]; };
}

// Each board has to be solved several times, and a walk seldom gets near the farthest boards.
std::uint64_t max_walked_distance(Shape shape) {
  if (shape.cells() <= 12) return 45;
  if (shape.cells() <= 16) return 65;
  return shape.cells() <= 25 ? 90 : 40;
}

// A walk as long as the distance that is still missing can never go too far.
BoardSource from_walks(const Board& goal, std::uint64_t distance, const Arguments& arguments,
                       Shuffler& shuffler) {
  if (!goal.shape().searchable()) {
    throw std::invalid_argument("--distance needs an optimal search, which stops at 256 cells");
  }
  if (distance > max_walked_distance(goal.shape())) {
    throw std::invalid_argument("on " + to_text(goal.shape()) + ", --distance is limited to " +
                                std::to_string(max_walked_distance(goal.shape())));
  }
  return
      [&goal, distance, &shuffler, solver = std::make_shared<npuzzle::Solver>(arguments.solver)] {
        Board board = goal;
        for (std::uint64_t reached = 0; reached < distance;) {
          const Board next = shuffler.walked(board, distance - reached);
          const Result result = solver->solve(next, goal);
          if (!result.solved()) throw Failure(Exit::Limit, "out of memory");
          board = next;
          reached = result.length;
        }
        return board;
      };
}

void generate(const Arguments& arguments, Console& console) {
  if (!arguments.operands.empty()) {
    throw std::invalid_argument("generate takes only options, such as --size 4x4");
  }
  if (arguments.distance && arguments.unsolvable) {
    throw std::invalid_argument("an unsolvable board has no --distance");
  }
  const Board goal = goal_without_board(arguments, {3, 3});
  Shuffler shuffler(arguments.seed);
  BoardSource next = [&] { return shuffler.shuffled(goal, !arguments.unsolvable); };
  if (arguments.distance) {
    next = goal.shape().cells() <= npuzzle::DistanceTable::kMaxCells
               ? from_whole_space(goal, *arguments.distance, shuffler)
               : from_walks(goal, *arguments.distance, arguments, shuffler);
  }
  for (std::uint64_t made = 0; made < arguments.count.value_or(1) && !console.must_stop(); ++made) {
    console.print(to_text(next()) + "\n");
    if (arguments.distance) console.flush();
  }
}

}  // namespace

constexpr Command kGenerate = {"generate", "random boards",
                               R"(npuzzle generate [OPTION...]

Prints uniformly random solvable boards, a line each; 3x3 unless --size or --goal says otherwise.
--distance takes any distance that exists on up to 10 cells; at most 45 on 12 cells, 65 on up to 16,
90 on up to 25, and 40 on up to 256.)",
                               R"(  npuzzle generate --size 4x4 --count 100 --seed 1
  npuzzle generate --distance 30
  npuzzle generate --size 2x5 --unsolvable
)",
                               generate};

}  // namespace cli
