// What to tell a user whose search is slow, or has met a limit.
#pragma once

#include <string>

#include "cli/arguments.hpp"
#include "npuzzle/core/goal.hpp"

namespace cli {

std::string describe(npuzzle::Stop stop);

// As in "91 moves" or "a cost of 140".
std::string measured(std::uint64_t length, Metric metric);

// Why it stopped, and what it has proven.
std::string describe_limit(const Result& result, const Arguments& arguments);

// How to get an answer sooner toward this goal.
std::string ways_out(const npuzzle::Goal& goal, const Arguments& arguments);

}  // namespace cli
