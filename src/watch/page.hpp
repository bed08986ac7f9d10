// The pages that --html prints: page.html, with its styles, its scripts and one solution in it.
#pragma once

#include <string>

#include "npuzzle/core/board.hpp"
#include "npuzzle/core/result.hpp"
#include "npuzzle/partial/goal.hpp"
#include "npuzzle/review/findings.hpp"

namespace watch {

struct Ends {
  const npuzzle::Board& start;
  const npuzzle::Board& goal;           // If there are moves, the board that they lead to.
  const npuzzle::PartialGoal* partial;  // Null for a whole goal.
};

// Throws std::invalid_argument if the tiles would be too small to see.
void check_size(npuzzle::Shape shape);

// `result` is a solution, or says that there is none.
std::string page(const Ends& ends, const npuzzle::Result& result);

// Plays the moves that were reviewed, with their mistakes marked, and the shorter solution.
std::string review_page(const Ends& ends, const npuzzle::Path& played,
                        const npuzzle::Review& review);

}  // namespace watch
