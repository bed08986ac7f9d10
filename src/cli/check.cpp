#include "cli/commands.hpp"
#include "cli/given_moves.hpp"
#include "cli/goals.hpp"

namespace cli {
namespace {

void replay(const Puzzle& puzzle, const Arguments& arguments, Console& console) {
  if (!puzzle.start) throw std::invalid_argument(puzzle.located(puzzle.fault));
  GoalHint(arguments, console).consider(puzzle, puzzle.is_solvable());
  const GivenMoves moves(puzzle, arguments);
  if (!moves.fault().empty()) return console.fail(Exit::WrongMoves, moves.fault());
  console.print("reaches the goal in " + counted(moves.replayed().moves(), "move") +
                (arguments.metric == Metric::Cost
                     ? ", at a cost of " + std::to_string(moves.replayed().cost())
                     : "") +
                "\n");
}

void tell_solvability(const Arguments& arguments, Console& console) {
  GoalHint hint(arguments, console);
  const auto tell = [&](std::span<const Puzzle> puzzles) {
    for (const Puzzle& puzzle : puzzles) {
      if (!puzzle.start) {
        console.print("error\n");
        console.fail(Exit::BadInput, puzzle.located(puzzle.fault));
        continue;
      }
      if (arguments.boards) {
        console.print(
            to_text(*puzzle.start, puzzle.labels) +
            (arguments.pairs ? " " + to_text(*puzzle.goal, " ", "/", 0, puzzle.labels) : "") +
            "\n");
        continue;
      }
      const bool solvable = puzzle.is_solvable();
      hint.consider(puzzle, solvable);
      console.print(solvable ? "solvable\n" : "unsolvable\n");
    }
  };
  read_puzzles(arguments, console, tell, {true});
}

void check(const Arguments& arguments, Console& console) {
  if (!has_moves(arguments)) return tell_solvability(arguments, console);
  refuse_mixed_input(arguments);
  read_one_puzzle(arguments, console, "check with moves",
                  [&](const Puzzle& puzzle) { replay(puzzle, arguments, console); }, {true});
}

}  // namespace

constexpr Command kCheck = {"check", "replay moves, or tell whether boards are solvable",
                            R"(npuzzle check [OPTION...] [BOARD | FILE...]

With moves, replays them on one board: exit status 0 if they reach the goal, 4 with the reason if
not. Without, prints solvable or unsolvable for each board, or with --boards the board itself.)",
                            R"(  npuzzle check 283104765 --moves ULDR
  npuzzle check '1 2 3/0 4 5' --notation tile --metric multi --moves L2
  npuzzle --moves board.txt | npuzzle check board.txt --moves-file -
  npuzzle check --goal standard boards.txt
)",
                            check};

}  // namespace cli
