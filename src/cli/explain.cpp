#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/game/apply.hpp"
#include "npuzzle/search/teaching_heuristics.hpp"

namespace cli {
namespace {

using npuzzle::HeuristicKind;
using Estimates = std::vector<std::pair<HeuristicKind, std::uint64_t>>;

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

// Those that need no database. Setting them up takes longer than a search of an easy board.
struct Heuristics {
  Board goal;
  npuzzle::Misplaced misplaced{goal};
  npuzzle::Euclidean euclidean{goal};
  npuzzle::Manhattan manhattan{goal};
  npuzzle::LinearConflict conflict{goal};
  npuzzle::ManhattanPenalty penalty{goal};
  npuzzle::MisplacedWithBlank misplaced_with_blank{goal};
  npuzzle::ManhattanWithBlank manhattan_with_blank{goal};

  Estimates of(const Board& board, std::optional<std::uint64_t> pdb) const {
    Estimates all = {{HeuristicKind::Misplaced, misplaced.estimate(board)},
                     {HeuristicKind::Euclidean, euclidean.estimate(board)},
                     {HeuristicKind::Manhattan, manhattan.estimate(board)},
                     {HeuristicKind::LinearConflict, conflict.estimate(board)},
                     {HeuristicKind::ManhattanPenalty, penalty.estimate(board)},
                     {HeuristicKind::MisplacedWithBlank, misplaced_with_blank.estimate(board)},
                     {HeuristicKind::ManhattanWithBlank, manhattan_with_blank.estimate(board)}};
    if (pdb) all.insert(all.begin() + 4, {HeuristicKind::Pdb, *pdb});
    return all;
  }
};

std::optional<std::uint64_t> pdb_estimate(const Puzzle& puzzle, npuzzle::Solver& solver) {
  constexpr int kMostCells = 16;  // Larger tables take seconds to build.
  if (puzzle.start->shape().cells() > kMostCells) return {};
  npuzzle::Options no_search;  // What it proves is the estimate at the start.
  no_search.algorithm = npuzzle::Algorithm::AStar;
  no_search.tables = npuzzle::Tables::Smallest;
  no_search.max_moves = 0;
  const Result root = solver.solve({*puzzle.start, *puzzle.goal}, no_search);
  return root.tables.empty() ? std::nullopt : std::optional(root.lower_bound);
}

struct Explanation : Answer {
  std::optional<std::uint64_t> pdb;
  npuzzle::Path first_moves;

  bool is_solvable() const { return result.status != Status::Unsolvable; }
  bool knows_first_moves() const { return result.solved() && result.stop == Stop::None; }
};

// A first move keeps to the fewest if one fewer is enough after it.
Explanation explanation_for(const Puzzle& puzzle, Session& session) {
  Explanation found;
  if (!puzzle.start) return found;
  found.pdb = pdb_estimate(puzzle, session.solver);
  const npuzzle::Stopwatch watch;
  const Board& board = *puzzle.start;
  Result& result = found.result;
  try {
    result = session.solve_within({board, *puzzle.goal}, watch);
    for (const npuzzle::Move move : npuzzle::kMoves) {
      if (!found.knows_first_moves() || result.length == 0 || !board.can_move(move)) continue;
      if (move != result.path[0]) {
        const npuzzle::MoveRange one_fewer = {result.length - 1, result.length - 1};
        const Board next = after_moves(board, {move});
        const Result rest =
            session.solve_within({next, *puzzle.goal, Metric::Single, one_fewer}, watch);
        if (rest.stop == Stop::MoveLimit) continue;
        result.stop = rest.stop;
      }
      found.first_moves.push_back(move);
    }
  } catch (const npuzzle::TooLargeToSearch& error) {
    found.refusal = error.what();
  }
  return found;
}

std::string as_text(const Puzzle& puzzle, const Explanation& found, const Estimates& estimates) {
  const Board& board = *puzzle.start;
  std::string text = filled(
      "{} is {} for the goal {}\n{}",
      board.shape().searchable() ? to_text(board, puzzle.labels) : "this board",
      found.is_solvable() ? "solvable" : "unsolvable", describe_goal(*puzzle.goal, puzzle.labels),
      why_solvable_or_not(board, puzzle.goal->example()));
  for (const auto& [kind, value] : estimates) {
    text +=
        filled(is_admissible(kind) ? "{}: {}\n" : "{}: {} (may overestimate)\n", name(kind), value);
  }
  if (!found.is_solvable()) return text + "\n";
  text +=
      "fewest moves: " + (found.result.solved() ? std::to_string(found.result.length) : "unknown");
  text += "\nfirst moves of the blank that keep to that:";
  if (!found.knows_first_moves()) return text + " unknown\n\n";
  for (const npuzzle::Move move : found.first_moves) text += {' ', letter(move)};
  return text + (found.first_moves.empty() ? " none\n\n" : "\n\n");
}

std::string as_json(const Puzzle& puzzle, const Explanation& found, const Estimates& estimates) {
  const Result& result = found.result;
  const Board& board = *puzzle.start;
  const Board& goal = puzzle.goal->example();
  Json heuristics;
  for (const auto& [kind, value] : estimates) heuristics.number(name(kind), value);
  Json json;
  json.puzzle(puzzle).truth("solvable", found.is_solvable());
  json.number("inversions", inversions(board)).number("blank_row", blank_row(board));
  json.number("goal_inversions", inversions(goal)).number("goal_blank_row", blank_row(goal));
  json.raw("heuristics", heuristics.object()).number("length", result.length, result.solved());
  const auto spell = [](npuzzle::Move move) { return json_string(npuzzle::letters({move})); };
  json.list("first_moves", found.first_moves, spell,
            found.knows_first_moves() || !found.is_solvable());
  json.number("lower_bound", result.lower_bound, found.is_solvable());
  return json.text("stop", stop_name(result.stop), result.stop != Stop::None).record(puzzle);
}

void explain(const Arguments& arguments, Console& console) {
  Session session(arguments, console, arguments.solver);
  std::optional<Heuristics> latest;
  const auto report = [&](const Puzzle& puzzle, const Explanation& found) {
    if (!puzzle.start) {
      const std::string message = puzzle.located(puzzle.fault);
      Json json;
      json.nulls({"board", "goal", "solvable", "inversions", "blank_row", "goal_inversions",
                  "goal_blank_row", "heuristics", "length", "first_moves", "lower_bound", "stop"});
      console.print(arguments.json ? json.text("message", message).record(puzzle) : "error\n\n");
      return console.fail(Exit::BadInput, message);
    }
    Estimates estimates;
    if (const Board& goal = puzzle.goal->example(); goal.shape().searchable()) {
      if (!latest || latest->goal != goal) latest.emplace(Heuristics{goal});
      estimates = latest->of(*puzzle.start, found.pdb);
    }
    session.hint.consider(puzzle, found.is_solvable());
    console.print((arguments.json ? as_json : as_text)(puzzle, found, estimates));
    if (!found.refusal.empty()) return console.fail(Exit::Limit, puzzle.located(found.refusal));
    if (found.result.stop == Stop::None) return;
    session.fail_at_limit(puzzle.located(""), found.result, *puzzle.goal);
  };
  const auto solve = [&](const Puzzle& puzzle) { return explanation_for(puzzle, session); };
  read_puzzles(arguments, console,
               [&](auto puzzles) { session.answer_each(puzzles, solve, report); });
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
