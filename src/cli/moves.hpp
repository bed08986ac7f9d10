// Prints a solution as it is made, so that billions of moves take no memory.
#pragma once

#include "cli/input.hpp"

namespace cli {

void print_moves(const Puzzle& puzzle, const Result& result, Notation notation, Console& console);

// Every position from start to goal, each followed by an empty line.
void print_positions(const Puzzle& puzzle, const Result& result, Console& console);

}  // namespace cli
