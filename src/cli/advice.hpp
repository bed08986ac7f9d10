// What to say when work is cut short or takes long: the cause, and the way out.
#pragma once

#include <string>

#include "cli/arguments.hpp"
#include "npuzzle/core/result.hpp"

namespace cli {

std::string describe(npuzzle::Stop stop);

// For a search toward this goal that takes too long.
std::string ways_out(const Board& goal, const Arguments& arguments);

}  // namespace cli
