// Reads a goal with `?` on its open cells, in any of a board's notations.
#pragma once

#include <string>
#include <vector>

#include "npuzzle/partial/goal.hpp"
#include "npuzzle/text/read.hpp"

namespace npuzzle {

// The one goal in `text`, of this shape if one is given. It need not have an open cell.
// `labels` names the blank, if anything does, and gets those of the goal.
// Throws std::invalid_argument with the cause.
inline PartialGoal parse_partial_goal(const std::string& text, Shape shape, Labels& labels) {
  std::vector<int> open;
  BoardListener listener;
  listener.on_open_cells = [&](const std::vector<int>& cells) { open = cells; };
  const Board whole = detail::read_one_board(text, shape, labels, listener);
  return with_open_cells(whole, open);
}

inline PartialGoal parse_partial_goal(const std::string& text, Shape shape = kAnyShape) {
  Labels usual;
  return parse_partial_goal(text, shape, usual);
}

}  // namespace npuzzle
