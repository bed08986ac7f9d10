#include <set>

#include "cli/commands.hpp"
#include "cli/session.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/game/shuffler.hpp"

namespace cli {
namespace {

using npuzzle::DistanceTable;
using Boards = std::vector<std::optional<Board>>;
using Seen = std::set<std::vector<npuzzle::Tile>>;

// Each board has to be solved several times, and a walk seldom gets near the farthest boards.
std::uint64_t max_walked_distance(Shape shape) {
  if (shape.cells() <= 12) return 45;
  if (shape.cells() <= 16) return 65;
  return shape.cells() <= 25 ? 90 : 40;
}

void refuse_what_cannot_be_generated(const Arguments& arguments, Shape shape) {
  refuse_if(!arguments.operands.empty(), "generate takes only options, such as --size 4x4");
  const std::string size = to_text(shape);
  if (shape.cells() <= DistanceTable::kMaxCells) {
    std::uint64_t boards = 1;
    for (int cells = 3; cells <= shape.cells(); ++cells) boards *= cells;
    return refuse_if(arguments.unique && arguments.count > boards,
                     filled("too few boards for --unique: {} has {}", size, boards));
  }
  refuse_if(arguments.all, filled("--all stops at 10 cells, and {} has {}", size, shape.cells()));
  const bool searches = arguments.distances || (arguments.lengths && !arguments.unsolvable);
  refuse_if(searches && !shape.searchable(),
            "--distance and --lengths need an optimal search, which stops at 256 cells");
  refuse_if(arguments.distances && arguments.distances->last > max_walked_distance(shape),
            filled("on {}, --distance is limited to {}", size, max_walked_distance(shape)));
}

// Finds boards at an exact distance from the goal, where they are too many to list.
struct Walks {
  Session& session;
  const npuzzle::Goal& goal;
  std::uint64_t distance;
  npuzzle::LinearConflict conflict{goal};

  // At least one board and at most `wanted`, with none in place of one that Ctrl-C cut short. A far
  // board has a shuffler of its own, so that several can be made at once.
  Boards some(std::uint64_t wanted, npuzzle::Shuffler& shuffler) const {
    constexpr std::uint64_t kAtOnce = 32;
    session.console.flush();
    if (!is_far()) return {one(shuffler)};
    std::vector<std::uint64_t> seeds(std::min(wanted, kAtOnce));
    for (std::uint64_t& seed : seeds) seed = shuffler.below(UINT64_MAX);
    Boards boards(seeds.size());
    session.solver.spread(seeds.size(), [&](std::size_t i) {
      npuzzle::Shuffler own(seeds[i]);
      return (boards[i] = one(own)).has_value();
    });
    return boards;
  }

  // Near the mean distance of a small board, most random walks lead no farther, and each costs a
  // search to tell. So there the estimate guides them.
  bool is_far() const { return distance > 45 && goal.shape().cells() <= 16; }

  // A walk as long as the distance that is still missing can never go too far, so its search need
  // only show that fewer moves are not enough. Throws Failure at a limit.
  std::optional<Board> one(npuzzle::Shuffler& shuffler) const {
    const npuzzle::Stopwatch watch;
    const std::optional<double> time_limit = session.arguments.solver.time_limit;
    Board board = goal.example();
    Seen tried;
    for (std::uint64_t reached = 0; reached < distance;) {
      const std::uint64_t missing = distance - reached;
      board = is_far() ? uphill(board, reached, tried, shuffler) : shuffler.walked(board, missing);
      tried.insert(board.tiles());
      const npuzzle::MoveRange range = {reached - std::min(reached, missing), distance - 1};
      const bool is_late = time_limit && watch.seconds() >= *time_limit;
      const Result result = session.solve_within({board, goal, Metric::Single, range}, watch);
      const Stop stop = is_late ? Stop::TimeLimit : result.stop;  // A brief search never looks.
      if (stop == Stop::Caller) return {};
      if (stop != Stop::None && stop != Stop::MoveLimit) {
        throw Failure(Exit::Limit,
                      filled("{} at distance {} of {}", describe(stop), reached, distance));
      }
      reached = result.solved() ? result.length : distance;
    }
    return board;
  }

  // Each stretch is the one of several random ones that raises the estimate most, on a board not
  // yet tried. Early ones choose among few, or the boards would be much easier than random ones.
  Board uphill(Board board, std::uint64_t reached, const Seen& tried,
               npuzzle::Shuffler& shuffler) const {
    constexpr std::uint64_t kStretch = 6;
    for (std::uint64_t at = reached; at < distance; at += kStretch) {
      const Board from = board;
      int most = -1;
      for (std::uint64_t choice = 0; choice < 2 + reached / 2; ++choice) {
        const Board end = shuffler.walked(from, std::min(distance - at, kStretch));
        const int estimate = tried.contains(end.tiles()) ? 0 : conflict.estimate(end);
        if (estimate > most) board = end;
        most = std::max(most, estimate);
      }
    }
    return board;
  }
};

struct Generator {
  using Length = std::optional<std::int64_t>;  // -1 if unsolvable; none if it takes a search.

  Session& session;
  const npuzzle::Goal& goal;
  const Arguments& arguments = session.arguments;
  Console& console = session.console;
  std::uint64_t count = arguments.count.value_or(1);
  npuzzle::Shuffler shuffler{arguments.seed};
  std::uint64_t printed = 0;

  void print_at_any_distance() {
    if (arguments.all) {
      return each_board([&](const Board& board, int length) {
        if ((length < 0) == arguments.unsolvable) print(board, length);
      });
    }
    session.expect_boards(count);
    print_random({}, [&](std::uint64_t) {
      return Boards{shuffler.shuffled(goal.example(), !arguments.unsolvable)};
    });
  }

  void print_at(Distances range) {
    const bool is_small = goal.shape().cells() <= DistanceTable::kMaxCells;
    std::map<std::uint64_t, std::vector<Board>> by_distance;
    if (is_small) by_distance = boards_at(range);
    const std::uint64_t distances = (range.last - range.first) / range.step + 1;
    if (!arguments.all) session.expect_boards(count * distances);
    for (std::uint64_t distance = range.first; distance <= range.last; distance += range.step) {
      const std::vector<Board>& all = by_distance[distance];
      if (arguments.all) {
        for (const Board& board : all) print(board, distance);
      } else if (is_small) {
        print_random(distance,
                     [&](std::uint64_t) { return Boards{all[shuffler.below(all.size())]}; });
      } else {
        const Walks walks{session, goal, distance};
        print_random(distance, [&](std::uint64_t wanted) { return walks.some(wanted, shuffler); });
      }
    }
  }

  // In the order of their tiles, with their fewest moves.
  void each_board(const std::function<void(const Board&, int)>& visit) const {
    const DistanceTable table(goal.example());
    std::vector<npuzzle::Tile> tiles = npuzzle::blank_first_goal(goal.shape()).tiles();
    do {
      const Board board(goal.shape(), tiles);
      visit(board, table.distance(board));
    } while (!console.must_stop() && std::next_permutation(tiles.begin(), tiles.end()));
  }

  // Throws std::invalid_argument if there are too few at some distance.
  std::map<std::uint64_t, std::vector<Board>> boards_at(Distances range) const {
    std::map<std::uint64_t, std::vector<Board>> boards;
    std::uint64_t farthest = 0;
    each_board([&](const Board& board, int length) {
      if (length < 0) return;
      const std::uint64_t distance = length;
      farthest = std::max(farthest, distance);
      if (distance >= range.first && distance <= range.last) boards[distance].push_back(board);
    });
    if (console.must_stop()) throw Failure(Exit::Limit, "interrupted");
    refuse_if(range.last > farthest,
              filled("no {} board is {} moves from this goal; the farthest is {}",
                     to_text(goal.shape()), range.last, farthest));
    for (std::uint64_t distance = range.first; distance <= range.last; distance += range.step) {
      refuse_if(arguments.unique && boards[distance].size() < count,
                filled("too few boards for --unique: only {} are {} moves from this goal",
                       boards[distance].size(), distance));
    }
    return boards;
  }

  // draw(wanted) gives one board, or more of the `wanted`.
  template <class Draw>
  void print_random(Length length, Draw draw) {
    // Walks are not uniform, so the last boards of a few can be rare.
    constexpr std::uint64_t kRepeatsForEachBoard = 200;
    Seen seen;
    for (std::uint64_t made = 0, repeats = 0; made < count && !console.must_stop();) {
      for (const std::optional<Board>& board : draw(count - made)) {
        if (!board) return;
        if (!arguments.unique || seen.insert(board->tiles()).second) {
          print(*board, length);
          ++made;
          repeats = 0;
        } else if (++repeats > kRepeatsForEachBoard * made) {
          throw std::invalid_argument(filled("too few boards for --unique: found only {}", made) +
                                      (length ? filled(" at distance {}", *length) : ""));
        }
      }
    }
  }

  std::string searched_length(const Board& board) {
    const Result result = session.solver.solve(board, goal.example(), session.observer(&goal));
    if (result.solved()) return std::to_string(result.length);
    if (result.status == Status::Unsolvable) return "-1";
    const std::string where = filled("board {}: ", printed + 1);
    if (!console.must_stop()) session.fail_at_limit(where, result, goal);
    return "unknown";
  }

  void print(const Board& board, Length length) {
    if (console.must_stop()) return;
    const std::string comment =
        arguments.lengths ? " # " + (length ? std::to_string(*length) : searched_length(board))
                          : "";
    console.print(to_text(board) + comment + "\n");
    ++printed;
    session.finish_board();
  }
};

void generate(const Arguments& arguments, Console& console) {
  const npuzzle::Goal goal = goal_without_board(arguments);
  refuse_what_cannot_be_generated(arguments, goal.shape());
  npuzzle::Options options = arguments.solver;
  options.want_path = false;
  // Small boards always get their lengths, which soon come from a table.
  if (goal.shape().cells() <= DistanceTable::kMaxCells) options.time_limit.reset();
  Session session(arguments, console, options);
  Generator generator{session, goal};
  arguments.distances ? generator.print_at(*arguments.distances)
                      : generator.print_at_any_distance();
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
