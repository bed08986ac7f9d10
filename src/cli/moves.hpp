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

// Ctrl-C keeps an answer of fewer moves whole.
constexpr std::uint64_t kAlwaysFinished = 1000;

// Calls say("1. slide 8 down") for each move, until it returns false.
void print_steps(const Puzzle& puzzle, const Result& result, Metric metric,
                 const std::function<bool(const std::string&)>& say);

// Every position from start to goal, each followed by an empty line.
void print_positions(const Puzzle& puzzle, const Result& result, Metric metric, Console& console);

}  // namespace cli
