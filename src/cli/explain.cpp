#include <algorithm>
#include <array>

#include "cli/advice.hpp"
#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "cli/json.hpp"
#include "filled.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/game/apply.hpp"
#include "npuzzle/search/teaching_heuristics.hpp"

namespace cli {
namespace {

using npuzzle::HeuristicKind;

// Pairs of tiles, read row by row, in which the larger comes first. O(cells log cells).
std::uint64_t inversions(const Board& board) {
  std::vector<std::uint32_t> seen(board.tiles().size());  // A Fenwick tree, by tile.
  std::uint64_t count = 0;
  for (int cell = board.shape().cells(); cell-- > 0;) {
    const npuzzle::Tile tile = board[cell];
    if (tile == npuzzle::kBlank) continue;
    for (std::uint32_t smaller = tile - 1; smaller > 0; smaller &= smaller - 1) {
      count += seen[smaller];
    }
    for (std::uint32_t at = tile; at < seen.size(); at += at & (0 - at)) ++seen[at];
  }
  return count;
}

int blank_row(const Board& board) { return board.shape().row(board.blank()) + 1; }

std::string why_solvable_or_not(const Board& board, const Board& goal) {
  const bool is_wide_even = board.shape().cols % 2 == 0;
  const auto sum = [&](const Board& of) {
    const std::uint64_t count = inversions(of);
    const std::uint64_t total = count + (is_wide_even ? blank_row(of) : 0);
    return counted(count, "inversion") +
           (is_wide_even ? filled(" + the blank's row {} = {}", blank_row(of), total) : "") +
           (total % 2 == 0 ? ", even" : ", odd");
  };
  return filled("board: {}\ngoal: {}\non an {} width no move changes that parity, and {}\n",
                sum(board), sum(goal), is_wide_even ? "even" : "odd",
                is_solvable(board, goal) ? "the two agree" : "the two differ");
}

struct Explanation : Answer {
  std::vector<std::pair<HeuristicKind, std::uint64_t>> estimates;
  npuzzle::Path first_moves;  // Complete only if the result is a solution.
};

class Explainer {
 public:
  Explainer(const Arguments& arguments, Console& console)
      : arguments_(arguments), console_(console), batch_(arguments.solver, console) {}

  void take(std::span<const Puzzle> puzzles) {
    batch_.run(puzzles, std::bind_front(&Explainer::explain, this),
               std::bind_front(&Explainer::print, this));
  }

 private:
  // Those of the sums over tiles. Setting them up takes longer than a search of an easy board.
  struct Heuristics {
    explicit Heuristics(const Board& whole) : goal(whole) {}
    Board goal;
    npuzzle::Misplaced misplaced{goal};
    npuzzle::Euclidean euclidean{goal};
    npuzzle::Manhattan manhattan{goal};
    npuzzle::LinearConflict conflict{goal};
    npuzzle::ManhattanPenalty penalty{goal};
    npuzzle::MisplacedWithBlank misplaced_with_blank{goal};
    npuzzle::ManhattanWithBlank manhattan_with_blank{goal};
  };

  void estimate(const Board& board, const Board& goal, Explanation& found) {
    constexpr int kMostCellsForPdb = 16;  // Larger tables take seconds to build.
    std::unique_lock lock(mutex_);
    if (!latest_ || latest_->goal != goal) latest_ = std::make_shared<const Heuristics>(goal);
    const std::shared_ptr<const Heuristics> h = latest_;
    lock.unlock();
    found.estimates = {
        {HeuristicKind::Misplaced, h->misplaced.estimate(board)},
        {HeuristicKind::Euclidean, h->euclidean.estimate(board)},
        {HeuristicKind::Manhattan, h->manhattan.estimate(board)},
        {HeuristicKind::LinearConflict, h->conflict.estimate(board)},
        {HeuristicKind::ManhattanPenalty, h->penalty.estimate(board)},
        {HeuristicKind::MisplacedWithBlank, h->misplaced_with_blank.estimate(board)},
        {HeuristicKind::ManhattanWithBlank, h->manhattan_with_blank.estimate(board)}};
    if (board.shape().cells() > kMostCellsForPdb) return;
    npuzzle::Options no_search;  // What it proves is the estimate at the start.
    no_search.algorithm = npuzzle::Algorithm::AStar;
    no_search.tables = npuzzle::Tables::Smallest;
    no_search.max_moves = 0;
    const Result root = batch_.solver().solve({board, goal}, no_search);
    if (root.tables.empty()) return;
    found.estimates.insert(found.estimates.begin() + 4, {HeuristicKind::Pdb, root.lower_bound});
  }

  // A first move keeps to the fewest if one fewer is enough after it. All of a board's searches
  // share its time limit.
  void search(const Board& board, const Board& goal, Explanation& found) {
    const npuzzle::Goal whole(goal);
    Monitor::Work work = {&whole, &arguments_};
    const npuzzle::Observer observer = batch_.monitor().observer(work);
    const npuzzle::Stopwatch watch;
    Result& result = found.result = batch_.solver().solve(board, goal, observer);
    for (const npuzzle::Move move : npuzzle::kMoves) {
      if (!result.solved() || result.length == 0 || !board.can_move(move)) continue;
      if (move != result.path[0]) {
        npuzzle::Options options = batch_.solver().options();
        if (options.time_limit) {
          options.time_limit = std::max(0.0, *options.time_limit - watch.seconds());
        }
        const npuzzle::MoveRange one_fewer = {result.length - 1, result.length - 1};
        const Result rest = batch_.solver().solve(
            {after_moves(board, {move}), whole, Metric::Single, one_fewer}, options, observer);
        if (rest.stop == npuzzle::Stop::MoveLimit) continue;
        result.stop = rest.stop;
        if (!rest.solved()) return;
      }
      found.first_moves.push_back(move);
    }
  }

  Explanation explain(const Puzzle& puzzle) {
    Explanation found;
    if (!puzzle.start) return found;
    const Board& goal = puzzle.goal->example();
    if (goal.shape().searchable()) estimate(*puzzle.start, goal, found);
    try {
      search(*puzzle.start, goal, found);
    } catch (const npuzzle::TooLargeToSearch& error) {
      found.refusal = error.what();
    }
    return found;
  }

  void print(const Puzzle& puzzle, const Explanation& found) {
    if (!puzzle.start) {
      const std::string message = puzzle.located(puzzle.fault);
      Json json;
      json.nulls({"board", "goal", "solvable", "inversions", "blank_row", "goal_inversions",
                  "goal_blank_row", "heuristics", "length", "first_moves", "lower_bound", "stop"});
      json.text("message", message).number("line", puzzle.line);
      console_.print(arguments_.json ? json.line() : "error\n\n");
      return console_.fail(Exit::BadInput, message);
    }
    hint_.consider(puzzle, found.result.status != Status::Unsolvable);
    console_.print(arguments_.json ? as_json(puzzle, found) : as_text(puzzle, found));
    if (!found.refusal.empty()) return console_.fail(Exit::Limit, puzzle.located(found.refusal));
    if (found.result.stop == npuzzle::Stop::None) return;
    console_.fail(Exit::Limit, puzzle.located(describe_limit(found.result, arguments_) + ". " +
                                              ways_out(*puzzle.goal, arguments_)));
  }

  static bool knows_first_moves(const Explanation& found) {
    return found.result.solved() && found.result.stop == npuzzle::Stop::None;
  }

  static std::string as_text(const Puzzle& puzzle, const Explanation& found) {
    const Result& result = found.result;
    const Board& board = *puzzle.start;
    std::string text =
        filled("{} is {} for the goal {}\n{}",
               board.shape().searchable() ? to_text(board, puzzle.labels) : "this board",
               result.status == Status::Unsolvable ? "unsolvable" : "solvable",
               describe_goal(*puzzle.goal, puzzle.labels),
               why_solvable_or_not(board, puzzle.goal->example()));
    for (const auto& [kind, value] : found.estimates) {
      text +=
          filled("{}: {}{}\n", name(kind), value, is_admissible(kind) ? "" : " (may overestimate)");
    }
    if (result.status == Status::Unsolvable) return text + "\n";
    text += "fewest moves: " + (result.solved() ? std::to_string(result.length) : "unknown");
    text += "\nfirst moves of the blank that keep to that:";
    if (!knows_first_moves(found)) return text + " unknown\n\n";
    for (const npuzzle::Move move : found.first_moves) text += {' ', letter(move)};
    return text + (found.first_moves.empty() ? " none\n\n" : "\n\n");
  }

  static std::string as_json(const Puzzle& puzzle, const Explanation& found) {
    const Result& result = found.result;
    const Board& goal = puzzle.goal->example();
    const bool is_solvable = result.status != Status::Unsolvable;
    Json estimates;
    for (const auto& [kind, value] : found.estimates) estimates.number(name(kind), value);
    Json json;
    json.puzzle(puzzle).truth("solvable", is_solvable);
    json.number("inversions", inversions(*puzzle.start))
        .number("blank_row", blank_row(*puzzle.start));
    json.number("goal_inversions", inversions(goal)).number("goal_blank_row", blank_row(goal));
    json.raw("heuristics", estimates.object()).number("length", result.length, result.solved());
    const auto spell = [](npuzzle::Move move) { return json_string(npuzzle::letters({move})); };
    json.list("first_moves", found.first_moves, spell, knows_first_moves(found) || !is_solvable);
    json.number("lower_bound", result.lower_bound, is_solvable);
    json.text("stop", stop_name(result.stop), result.stop != npuzzle::Stop::None);
    return json.number("line", puzzle.line).line();
  }

  const Arguments& arguments_;
  Console& console_;
  GoalHint hint_{arguments_, console_};
  Batch batch_;
  std::mutex mutex_;
  std::shared_ptr<const Heuristics> latest_;
};

void explain(const Arguments& arguments, Console& console) {
  Explainer explainer(arguments, console);
  read_puzzles(arguments, console, std::bind_front(&Explainer::take, &explainer));
}

}  // namespace

constexpr Command kExplain = {"explain",
                              "why a board is solvable, its estimates and its best moves",
                              R"(npuzzle explain [OPTION...] [BOARD | FILE...]

For each board: whether it is solvable and why, the value of each heuristic, the fewest moves, and
every first move that keeps to them.

Exit status: 0 explained, 2 bad input or usage, 3 a limit left the moves unknown.)",
                              R"(  npuzzle explain 283104765
  npuzzle generate --size 4 --distance 20-40 --count 100 | npuzzle explain --json > labels.jsonl
)",
                              explain};

}  // namespace cli
