#include <filesystem>

#include "cli/commands.hpp"
#include "cli/given_moves.hpp"
#include "cli/goals.hpp"

namespace cli {
namespace {

void apply_moves(const Arguments& arguments, Console& console) {
  refuse_if(!arguments.has_moves(), "apply needs --moves or --moves-file");
  const auto print_after_moves = [&](Puzzle puzzle) {
    if (!puzzle.start) throw std::invalid_argument(puzzle.located(puzzle.fault));
    puzzle.goal = nullptr;
    const auto [replayed, fault] = replay(puzzle, arguments);
    if (!fault.empty()) return console.fail(Exit::WrongMoves, fault);
    console.print(to_text(replayed.board(), puzzle.labels) + "\n");
  };
  if (arguments.operands.empty()) {
    std::error_code unknown;
    const auto input = std::filesystem::status("/dev/stdin", unknown);
    if (arguments.moves_file != "-" && (is_fifo(input) || is_regular_file(input))) {
      console.note("starting from the goal; - reads the board from standard input");
    }
    Puzzle puzzle;
    puzzle.start = goal_without_board(arguments);
    return print_after_moves(puzzle);
  }
  refuse_mixed_input(arguments);
  Arguments without_goal = arguments;
  without_goal.goal = "standard";  // Fits every shape.
  read_one_puzzle(without_goal, console, "apply", print_after_moves);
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
