// The pages that --html prints: page.html, with its styles, its scripts and one solution in it.
#pragma once

#include <string>

#include "npuzzle/core/goal.hpp"
#include "npuzzle/core/result.hpp"
#include "npuzzle/review/findings.hpp"

namespace watch {

// Throws std::invalid_argument if the tiles would be too small to see.
void check_size(npuzzle::Shape shape);

// `result` is a solution, or says that there is none.
std::string page(const npuzzle::Board& start, const npuzzle::Goal& goal,
                 const npuzzle::Result& result);

// Plays the moves that were reviewed, with their mistakes marked, and the shorter solution.
std::string review_page(const npuzzle::Board& start, const npuzzle::Goal& goal,
                        const npuzzle::Path& played, const npuzzle::Review& review);

}  // namespace watch
