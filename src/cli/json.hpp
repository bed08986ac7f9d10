// An answer as one line of JSON.
#pragma once

#include <string>
#include <string_view>

#include "cli/answer.hpp"
#include "cli/input.hpp"

namespace cli {

// A list of rows. A label that is no number is a string, and an open cell is null.
std::string json_rows(const npuzzle::Goal& goal, const npuzzle::Labels& labels);

// The members `board` and `goal`.
std::string json_puzzle(const Puzzle& puzzle);

std::string json_stop(npuzzle::Stop stop);

// `more` holds further members, each with its comma before it.
void print_json(const Puzzle& puzzle, const Answer& answer, const npuzzle::MoveStyle& style,
                Console& console, std::string_view more = "");

void print_json_error(const std::string& message, Console& console, std::uint64_t line = 0);

}  // namespace cli
