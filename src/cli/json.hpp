// An answer as one line of JSON.
#pragma once

#include <string>
#include <string_view>

#include "cli/answer.hpp"
#include "cli/input.hpp"

namespace cli {

// The members `board` and `goal`. An open cell is null.
std::string json_puzzle(const Puzzle& puzzle);

// `more` holds further members, each with its comma before it.
void print_json(const Puzzle& puzzle, const Answer& answer, npuzzle::MoveStyle style,
                Console& console, std::string_view more = "");

void print_json_error(const std::string& message, Console& console);

}  // namespace cli
