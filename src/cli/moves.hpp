// Prints a solution as it is made, so that billions of moves take no memory.
#pragma once

#include "cli/input.hpp"

namespace cli {

// False if Ctrl-C or a failed write cut it short. The line must then stay unfinished.
bool print_moves(const Puzzle& puzzle, const Result& result, Notation notation, Console& console);

// Every position from start to goal, each followed by an empty line.
void print_positions(const Puzzle& puzzle, const Result& result, Console& console);

}  // namespace cli
