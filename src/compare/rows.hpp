// One method's run on one board, as a line of a table or of CSV.
#pragma once

#include <cstdint>
#include <string>

#include "cli/input.hpp"
#include "compare/methods.hpp"

namespace compare {

std::string table_header();
std::string table_row(const cli::Answer& answer, double weight);

std::string csv_header();
// `shortest` is npuzzle::kUnlimited where it is unknown. A puzzle with no board has only a status.
std::string csv_row(const cli::Puzzle& puzzle, const Method& method, const cli::Answer& answer,
                    std::uint64_t shortest);

}  // namespace compare
