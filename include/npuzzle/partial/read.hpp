// Reads a goal with `?` on its open cells, in any of a board's notations.
#pragma once

#include <string>
#include <vector>

#include "npuzzle/partial/goal.hpp"
#include "npuzzle/text/read.hpp"

namespace npuzzle {

// The one goal in `text`, of this shape if one is given. It need not have an open cell.
// Throws std::invalid_argument with the cause.
inline PartialGoal parse_partial_goal(const std::string& text, Shape shape = kAnyShape) {
  std::vector<int> open;
  BoardListener listener;
  listener.on_open_cells = [&](const std::vector<int>& cells) { open = cells; };
  const Board whole = detail::read_one_board(text, shape, listener);
  return with_open_cells(whole, open);
}

}  // namespace npuzzle
