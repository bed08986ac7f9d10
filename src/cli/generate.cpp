#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "cli/advice.hpp"
#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "cli/walks.hpp"
#include "filled.hpp"
#include "npuzzle/game/shuffler.hpp"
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
  if (arguments.distances && arguments.unsolvable) {
    throw std::invalid_argument("an unsolvable board has no --distance");
  }
  if (arguments.all && (arguments.count || arguments.seed)) {
    throw std::invalid_argument(
        "--all prints every board in order, so it takes no --count or --seed");
  }
  if (shape.cells() <= DistanceTable::kMaxCells) {
    std::uint64_t boards = 1;
    for (int cells = 3; cells <= shape.cells(); ++cells) boards *= cells;
    if (!arguments.unique || arguments.count.value_or(1) <= boards) return;
    throw std::invalid_argument(
        filled("too few boards for --unique: {} has {}", to_text(shape), boards));
  }
  if (arguments.all) {
    throw std::invalid_argument("--all stops at 10 cells, and " + to_text(shape) + " has " +
                                std::to_string(shape.cells()));
  }
  if (!shape.searchable() &&
      (arguments.distances || (arguments.lengths && !arguments.unsolvable))) {
    throw std::invalid_argument(std::string(arguments.distances ? "--distance" : "--lengths") +
                                " needs an optimal search, which stops at 256 cells");
  }
  if (arguments.distances && arguments.distances->last > max_walked_distance(shape)) {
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
        batch_(arguments.solver, console),
        shuffler_(arguments.seed) {}

  void run() {
    const Distances range = arguments_.distances.value_or(Distances{0, 0, 1});
    std::map<std::uint64_t, std::vector<Board>> choices;  // By distance.
    if (is_small() && arguments_.distances) choices = boards_at(range);
    if (!arguments_.all) {
      monitor_.expect_boards(count_ * ((range.last - range.first) / range.step + 1));
    }
    for (std::uint64_t distance = range.first; distance <= range.last; distance += range.step) {
      if (arguments_.all && arguments_.distances) {
        for (const Board& board : choices[distance]) print(board, distance);
      } else if (arguments_.all) {
        each_board([&](const Board& board, int moves) {
          if ((moves < 0) == arguments_.unsolvable) print(board, {});
        });
      } else {
        print_random(distance, choices[distance]);
      }
    }
  }

 private:
  bool is_small() const { return goal_.shape().cells() <= DistanceTable::kMaxCells; }

  int look_up(const Board& board) {
    if (!table_) table_.emplace(goal_);
    return table_->distance(board);
  }

  // In the order of their tiles, with their fewest moves.
  void each_board(const std::function<void(const Board&, int)>& visit) {
    std::vector<npuzzle::Tile> tiles = goal_.tiles();
    std::sort(tiles.begin(), tiles.end());
    do {
      const Board board(goal_.shape(), tiles);
      visit(board, look_up(board));
    } while (!console_.must_stop() && std::next_permutation(tiles.begin(), tiles.end()));
  }

  // Throws std::invalid_argument if there are too few at some distance.
  std::map<std::uint64_t, std::vector<Board>> boards_at(Distances range) {
    std::map<std::uint64_t, std::vector<Board>> boards;
    std::uint64_t farthest = 0;
    each_board([&](const Board& board, int moves) {
      const std::uint64_t distance = std::max(moves, 0);
      farthest = std::max(farthest, distance);
      if (moves >= 0 && distance >= range.first && distance <= range.last) {
        boards[distance].push_back(board);
      }
    });
    if (console_.must_stop()) return {};
    if (range.last > farthest) {
      throw std::invalid_argument(
          filled("no {} board is {} moves from this goal; the farthest is {}",
                 to_text(goal_.shape()), range.last, farthest));
    }
    for (std::uint64_t distance = range.first; distance <= range.last; distance += range.step) {
      if (arguments_.unique && boards[distance].size() < count_) {
        throw std::invalid_argument(
            filled("too few boards for --unique: only {} are {} moves from this goal",
                   boards[distance].size(), distance));
      }
    }
    return boards;
  }

  void print_random(std::uint64_t distance, std::vector<Board>& choices) {
    // Walks are not uniform, so the last boards of a few can be rare.
    constexpr std::uint64_t kRepeatsForEachBoard = 200;
    std::set<std::vector<npuzzle::Tile>> seen;
    for (std::uint64_t made = 0, repeats = 0; made < count_ && !console_.must_stop();) {
      std::optional<Board> board;
      if (!arguments_.distances) {
        board = shuffler_.shuffled(goal_, !arguments_.unsolvable);
      } else if (is_small()) {
        board = choices[shuffler_.below(choices.size())];
      } else if (board = walk_to(distance, count_ - made); !board) {
        return;
      }
      if (!arguments_.unique || seen.insert(board->tiles()).second) {
        print(*board, arguments_.distances ? std::optional(distance) : std::nullopt);
        ++made;
        repeats = 0;
      } else if (++repeats > kRepeatsForEachBoard * made) {
        throw std::invalid_argument(
            filled("too few boards for --unique: found only {}{}", made,
                   arguments_.distances ? filled(" at distance {}", distance) : ""));
      }
    }
  }

  // A far board has a shuffler of its own, so that several can be made at once. None after Ctrl-C.
  std::optional<Board> walk_to(std::uint64_t distance, std::uint64_t wanted) {
    constexpr std::uint64_t kAtOnce = 32;
    if (!walks_) walks_.emplace(whole_, arguments_, batch_.solver(), monitor_);
    console_.flush();
    if (!walks_->is_far(distance)) return walks_->to(distance, shuffler_);
    if (far_boards_.empty()) {
      std::vector<std::uint64_t> seeds(std::min(wanted, kAtOnce));
      for (std::uint64_t& seed : seeds) seed = shuffler_.below(UINT64_MAX);
      far_boards_.resize(seeds.size());
      batch_.solver().spread(seeds.size(), [&](std::size_t i) {
        npuzzle::Shuffler own(seeds[i]);
        return (far_boards_[i] = walks_->to(distance, own)).has_value();
      });
    }
    std::optional<Board> board = std::move(far_boards_.front());
    far_boards_.pop_front();
    return board;
  }

  std::string length_of(const Board& board) {
    if (arguments_.unsolvable) return "-1";
    if (is_small()) return std::to_string(look_up(board));
    Monitor::Work work = {&whole_, &arguments_};
    const Result result = batch_.solver().solve(board, goal_, monitor_.observer(work));
    if (result.solved()) return std::to_string(result.length);
    if (!console_.must_stop()) {
      console_.fail(Exit::Limit,
                    filled("board {}: {}. {}", printed_ + 1, describe_limit(result, arguments_),
                           ways_out(whole_, arguments_)));
    }
    return "unknown";
  }

  void print(const Board& board, std::optional<std::uint64_t> distance) {
    if (console_.must_stop()) return;
    const std::string comment =
        !arguments_.lengths ? ""
                            : " # " + (distance ? std::to_string(*distance) : length_of(board));
    console_.print(to_text(board) + comment + "\n");
    ++printed_;
    monitor_.finish_board();
  }

  const Arguments& arguments_;
  const Board& goal_;
  npuzzle::Goal whole_ = goal_;
  std::uint64_t count_ = arguments_.count.value_or(1);
  Console& console_;
  Batch batch_;
  Monitor& monitor_ = batch_.monitor();
  npuzzle::Shuffler shuffler_;
  std::optional<DistanceTable> table_;
  std::optional<Walks> walks_;
  std::deque<std::optional<Board>> far_boards_;  // Made, and still to be printed.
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
  npuzzle generate --distance 2-24:2 --count 100
  npuzzle generate --size 2x5 --unsolvable
  npuzzle generate --all --lengths > answers.txt
)",
                               generate};

}  // namespace cli
