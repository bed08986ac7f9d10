#include <filesystem>

#include "cli/commands.hpp"
#include "cli/given_moves.hpp"
#include "cli/goals.hpp"

namespace cli {
namespace {

void print_after_moves(Puzzle puzzle, const Arguments& arguments, Console& console) {
  puzzle.goal = nullptr;
  const GivenMoves moves(puzzle, arguments);
  if (!moves.fault().empty()) return console.fail(Exit::WrongMoves, moves.fault());
  console.print(to_text(moves.replayed().board(), puzzle.labels) + "\n");
}

void apply_moves(const Arguments& arguments, Console& console) {
  if (!has_moves(arguments)) throw std::invalid_argument("apply needs --moves or --moves-file");
  if (arguments.operands.empty()) {
    if (arguments.fields) console.note("--fields has no effect without a board to read");
    std::error_code unknown;
    const auto input = std::filesystem::status("/dev/stdin", unknown);
    if (arguments.moves_file != "-" && (is_fifo(input) || is_regular_file(input))) {
      console.note("starting from the goal; - reads the board from standard input");
    }
    Puzzle puzzle;
    puzzle.start = goal_without_board(arguments, {3, 3});
    return print_after_moves(puzzle, arguments, console);
  }
  refuse_mixed_input(arguments);
  if (arguments.goal) console.note("--goal has no effect when a board is given");
  Arguments without_goal = arguments;
  without_goal.goal = "standard";  // Fits every shape, and draws no hint.
  read_one_puzzle(without_goal, console, "apply", [&](const Puzzle& puzzle) {
    if (!puzzle.start) throw std::invalid_argument(puzzle.located(puzzle.fault));
    print_after_moves(puzzle, arguments, console);
  });
}

}  // namespace

constexpr Command kApply = {"apply", "print the board after some moves",
                            R"(npuzzle apply [OPTION...] [BOARD | FILE] --moves MOVES

Prints the board after the moves. Without a board they start from the goal, which is 3x3 unless
--size or --goal says otherwise; - reads the board from standard input.

Exit status: 0 done, 2 bad input or usage, 4 a move cannot be made.)",
                            R"(  npuzzle apply 283104765 --moves 'up, left'
  npuzzle apply --size 4 --notation tile --moves R2D3LU | npuzzle --moves
  npuzzle generate | npuzzle apply - --moves-file moves.txt
)",
                            apply_moves};

}  // namespace cli
