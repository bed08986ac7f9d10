// Cases that are simpler than one on which a program fails, and may fail too.
#pragma once

#include <cstddef>
#include <tuple>
#include <utility>
#include <vector>

#include "stress/case.hpp"

namespace stress {

// The lower, the simpler: cells, then moves, then whether the goal is an unusual one.
std::tuple<int, std::size_t, bool> complexity(const Rules& rules, const Case& given);

// Starts and goals that may be simpler, the likeliest to fail first. Among them are the `nearest`
// boards to the goal.
std::vector<std::pair<Board, Board>> relatives(const Rules& rules, const Case& given,
                                               std::size_t nearest);

}  // namespace stress
