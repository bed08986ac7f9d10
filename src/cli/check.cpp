#include "cli/commands.hpp"
#include "cli/given_moves.hpp"
#include "cli/goals.hpp"

namespace cli {
namespace {

void check(const Arguments& arguments, Console& console) {
  GoalHint hint(arguments, console);
  const auto check_moves = [&](const Puzzle& puzzle) {
    refuse_if(!puzzle.start, puzzle.located(puzzle.fault));
    hint.consider(puzzle);
    const auto [replayed, fault] = replay(puzzle, arguments);
    if (!fault.empty()) return console.fail(Exit::WrongMoves, fault);
    const std::string cost =
        arguments.metric == Metric::Cost ? filled(", at a cost of {}", replayed.cost()) : "";
    console.print("reaches the goal in " + counted(replayed.moves(), "move") + cost + "\n");
  };
  const auto check_boards = [&](std::span<const Puzzle> puzzles) {
    for (const Puzzle& puzzle : puzzles) {
      if (!puzzle.start) {
        console.print("error\n");
        console.fail(Exit::BadInput, puzzle.located(puzzle.fault));
      } else if (arguments.boards) {
        const std::string goal =
            arguments.pairs ? " " + to_text(*puzzle.goal, " ", "/", 0, puzzle.labels) : "";
        console.print(to_text(*puzzle.start, puzzle.labels) + goal + "\n");
      } else {
        const bool solvable = puzzle.is_solvable();
        hint.consider(puzzle, solvable);
        console.print(solvable ? "solvable\n" : "unsolvable\n");
      }
    }
  };
  if (!arguments.has_moves()) return read_puzzles(arguments, console, check_boards, {true});
  refuse_mixed_input(arguments);
  read_one_puzzle(arguments, console, "check with moves", check_moves, {true});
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
