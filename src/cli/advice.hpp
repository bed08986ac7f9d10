// What to say when work is cut short or takes long: the cause, and the way out.
#pragma once

#include <string>

#include "npuzzle/core/board.hpp"
#include "npuzzle/core/metric.hpp"
#include "npuzzle/core/result.hpp"

namespace cli {

std::string describe(npuzzle::Stop stop);

// For a search toward this goal that takes too long.
std::string ways_out(const npuzzle::Board& goal, npuzzle::Metric metric = npuzzle::Metric::Single);

}  // namespace cli
