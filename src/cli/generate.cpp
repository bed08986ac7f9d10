#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "cli/advice.hpp"
#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "cli/monitor.hpp"
#include "npuzzle/game/shuffler.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace cli {
namespace {

using npuzzle::DistanceTable;

// Each board has to be solved several times, and a walk seldom gets near the farthest boards.
std::uint64_t max_walked_distance(Shape shape) {
  if (shape.cells() <= 12) return 45;
  if (shape.cells() <= 16) return 65;
  return shape.cells() <= 25 ? 90 : 40;
}

void refuse_what_cannot_be_generated(const Arguments& arguments, Shape shape) {
  if (!arguments.operands.empty()) {
    throw std::invalid_argument("generate takes only options, such as --size 4x4");
  }
  if (arguments.distance && arguments.unsolvable) {
    throw std::invalid_argument("an unsolvable board has no --distance");
  }
  if (arguments.all && (arguments.count || arguments.seed)) {
    throw std::invalid_argument(
        "--all prints every board in order, so it takes no --count or --seed");
  }
  if (shape.cells() <= DistanceTable::kMaxCells) return;
  if (arguments.all) {
    throw std::invalid_argument("--all stops at 10 cells, and " + to_text(shape) + " has " +
                                std::to_string(shape.cells()));
  }
  if (!shape.searchable() && (arguments.distance || (arguments.lengths && !arguments.unsolvable))) {
    throw std::invalid_argument(std::string(arguments.distance ? "--distance" : "--lengths") +
                                " needs an optimal search, which stops at 256 cells");
  }
  if (arguments.distance.value_or(0) > max_walked_distance(shape)) {
    throw std::invalid_argument("on " + to_text(shape) + ", --distance is limited to " +
                                std::to_string(max_walked_distance(shape)));
  }
}

class Generator {
 public:
  Generator(const Arguments& arguments, const Board& goal, Console& console)
      : arguments_(arguments),
        goal_(goal),
        console_(console),
        monitor_(console),
        shuffler_(arguments.seed),
        solver_(arguments.solver) {}

  void run() {
    const std::uint64_t count = arguments_.count.value_or(1);
    if (arguments_.all) return each_wanted([&](const Board& board) { print(board); });
    std::vector<Board> choices;
    if (arguments_.distance && is_small()) {
      each_wanted([&](const Board& board) { choices.push_back(board); });
    }
    monitor_.expect_boards(count);
    for (std::uint64_t made = 0; made < count && !console_.must_stop(); ++made) {
      if (!arguments_.distance) {
        print(shuffler_.shuffled(goal_, !arguments_.unsolvable));
      } else if (is_small()) {
        print(choices[shuffler_.below(choices.size())]);
      } else if (const std::optional<Board> board = walk_to(*arguments_.distance)) {
        print(*board);
        console_.flush();
      }
    }
  }

 private:
  bool is_small() const { return goal_.shape().cells() <= DistanceTable::kMaxCells; }

  int look_up(const Board& board) {
    if (!table_) table_.emplace(goal_);
    return table_->distance(board);
  }

  // In the order of their tiles.
  void each_wanted(const std::function<void(const Board&)>& visit) {
    std::uint64_t farthest = 0;
    std::vector<npuzzle::Tile> tiles = goal_.tiles();
    std::sort(tiles.begin(), tiles.end());
    do {
      const Board board(goal_.shape(), tiles);
      const int moves = look_up(board);
      const std::uint64_t distance = std::max(moves, 0);
      farthest = std::max(farthest, distance);
      if ((moves < 0) == arguments_.unsolvable &&
          arguments_.distance.value_or(distance) == distance) {
        visit(board);
      }
    } while (!console_.must_stop() && std::next_permutation(tiles.begin(), tiles.end()));
    if (arguments_.distance.value_or(0) > farthest && !console_.must_stop()) {
      throw std::invalid_argument(
          "no " + to_text(goal_.shape()) + " board is " + std::to_string(*arguments_.distance) +
          " moves from this goal; the farthest is " + std::to_string(farthest));
    }
  }

  // A walk as long as the distance that is still missing can never go too far. All of a board's
  // searches share its time limit.
  std::optional<Board> walk_to(std::uint64_t distance) {
    const npuzzle::Stopwatch watch;
    const auto is_late = [&] {
      return arguments_.solver.time_limit && watch.seconds() > *arguments_.solver.time_limit;
    };
    Board board = goal_;
    for (std::uint64_t reached = 0; reached < distance;) {
      Monitor::Work work;
      const npuzzle::Observer observer = monitor_.observer(work);
      board = shuffler_.walked(board, distance - reached);
      const Result result = solver_.solve(board, goal_, [&](const npuzzle::Progress& progress) {
        return observer(progress) && !is_late();
      });
      if (result.solved()) reached = result.length;
      if (console_.must_stop()) return {};
      if (!result.solved() || (reached < distance && is_late())) {
        throw Failure(Exit::Limit, describe(is_late() ? npuzzle::Stop::TimeLimit : result.stop) +
                                       " on board " + std::to_string(printed_ + 1) +
                                       ", at distance " + std::to_string(reached) + " of " +
                                       std::to_string(distance));
      }
    }
    return board;
  }

  std::string length_of(const Board& board) {
    if (arguments_.distance) return std::to_string(*arguments_.distance);
    if (arguments_.unsolvable) return "-1";
    if (is_small()) return std::to_string(look_up(board));
    Monitor::Work work;
    const Result result = solver_.solve(board, goal_, monitor_.observer(work));
    if (result.solved()) return std::to_string(result.length);
    if (!console_.must_stop()) {
      console_.fail(Exit::Limit, "board " + std::to_string(printed_ + 1) + ": " +
                                     describe(result.stop) + "; the proven lower bound is " +
                                     std::to_string(result.lower_bound) + " moves");
    }
    return "unknown";
  }

  void print(const Board& board) {
    console_.print(to_text(board) + (arguments_.lengths ? " # " + length_of(board) : "") + "\n");
    ++printed_;
    monitor_.finish_board();
  }

  const Arguments& arguments_;
  const Board& goal_;
  Console& console_;
  Monitor monitor_;
  npuzzle::Shuffler shuffler_;
  npuzzle::Solver solver_;
  std::optional<DistanceTable> table_;
  std::uint64_t printed_ = 0;
};

void generate(const Arguments& arguments, Console& console) {
  const Board goal = goal_without_board(arguments, {3, 3});
  refuse_what_cannot_be_generated(arguments, goal.shape());
  Generator(arguments, goal, console).run();
}

}  // namespace

constexpr Command kGenerate = {"generate", "random boards, or all of them",
                               R"(npuzzle generate [OPTION...]

Prints uniformly random solvable boards, a line each; 3x3 unless --size or --goal says otherwise.
--distance takes any distance that exists on up to 10 cells; at most 45 on 12 cells, 65 on up to 16,
90 on up to 25, and 40 on up to 256. A board that meets --time-limit ends the run with --distance,
and has the length unknown with --lengths; the exit status is then 3.)",
                               R"(  npuzzle generate --size 4x4 --count 100 --seed 1
  npuzzle generate --distance 30
  npuzzle generate --size 2x5 --unsolvable
  npuzzle generate --all --lengths > answers.txt
)",
                               generate};

}  // namespace cli
