#include <algorithm>

#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "cli/input.hpp"
#include "npuzzle/core/solvability.hpp"
#include "npuzzle/text/move_checker.hpp"

namespace cli {
namespace {

void replay(const Puzzle& puzzle, const Arguments& arguments, Console& console) {
  if (!puzzle.start) throw std::invalid_argument(puzzle.located(puzzle.fault));
  GoalHint(arguments, console).consider(puzzle, is_solvable(*puzzle.start, *puzzle.goal));
  npuzzle::MoveChecker checker(*puzzle.start, arguments.notation.value_or(Notation::Blank));
  const auto feed = [&](std::string_view text) {
    checker.feed(text.data(), text.size());
    return true;
  };
  if (arguments.moves_file) {
    read_file(*arguments.moves_file, feed);
  } else {
    feed(*arguments.move_text);
  }
  if (const std::string fault = checker.verdict(*puzzle.goal); !fault.empty()) {
    return console.fail(Exit::WrongMoves, fault);
  }
  console.print("reaches the goal in " + std::to_string(checker.moves()) +
                (checker.moves() == 1 ? " move\n" : " moves\n"));
}

void tell_solvability(const Arguments& arguments, Console& console) {
  GoalHint hint(arguments, console);
  read_puzzles(arguments, console, [&](std::span<const Puzzle> puzzles) {
    for (const Puzzle& puzzle : puzzles) {
      if (!puzzle.start) {
        console.print("error\n");
        console.fail(Exit::BadInput, puzzle.located(puzzle.fault));
        continue;
      }
      const bool solvable = is_solvable(*puzzle.start, *puzzle.goal);
      hint.consider(puzzle, solvable);
      console.print(solvable ? "solvable\n" : "unsolvable\n");
    }
  });
}

void check(const Arguments& arguments, Console& console) {
  if (!arguments.move_text && !arguments.moves_file) return tell_solvability(arguments, console);
  if (arguments.move_text && arguments.moves_file) {
    throw std::invalid_argument("give --moves or --moves-file, not both");
  }
  const std::vector<std::string>& boards = arguments.operands;
  if (arguments.moves_file == "-" &&
      (boards.empty() || std::count(boards.begin(), boards.end(), "-") > 0)) {
    throw std::invalid_argument("the board and the moves cannot both come from standard input");
  }
  read_one_puzzle(arguments, console, "check with moves",
                  [&](const Puzzle& puzzle) { replay(puzzle, arguments, console); });
}

}  // namespace

constexpr Command kCheck = {"check", "replay moves, or tell whether boards are solvable",
                            R"(npuzzle check [OPTION...] [BOARD | FILE...]

With moves, replays them on one board: exit status 0 if they reach the goal, 4 with the reason if
not. Without, prints solvable or unsolvable for each board.)",
                            R"(  npuzzle check 283104765 --moves ULDR
  npuzzle --moves board.txt | npuzzle check board.txt --moves-file -
  npuzzle check --goal standard boards.txt
)",
                            check};

}  // namespace cli
