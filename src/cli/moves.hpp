// Prints a solution as it is made, so that billions of moves take no memory.
#pragma once

#include "cli/input.hpp"

namespace cli {

// Throws std::invalid_argument at --counts with --notation numbers.
void refuse_counts_of_numbers(const Arguments& arguments);

// How the options want a solution of this length printed. A terminal gets a long one in groups.
npuzzle::MoveStyle move_style(const Arguments& arguments, const Puzzle& puzzle,
                              std::uint64_t length);

// False if Ctrl-C or a failed write cut it short. The line must then stay unfinished.
bool print_moves(const Puzzle& puzzle, const Result& result, const npuzzle::MoveStyle& style,
                 Console& console);

// Every position from start to goal, each followed by an empty line.
void print_positions(const Puzzle& puzzle, const Result& result, Metric metric, Console& console);

}  // namespace cli
