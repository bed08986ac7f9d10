// The page that --html prints: page.html, with one solution written into it.
#pragma once

#include <string>

#include "npuzzle/core/board.hpp"
#include "npuzzle/core/result.hpp"

namespace watch {

// Throws std::invalid_argument if the tiles would be too small to see.
void check_size(npuzzle::Shape shape);

// `result` is a solution, or says that there is none.
std::string page(const npuzzle::Board& start, const npuzzle::Board& goal,
                 const npuzzle::Result& result);

}  // namespace watch
