// Reads a goal with `?` on its open cells, or with equal tiles, in any of a board's notations.
#pragma once

#include <string>
#include <vector>

#include "npuzzle/partial/goal.hpp"
#include "npuzzle/text/read.hpp"

namespace npuzzle {

namespace detail {

inline PartialGoal read_partial_goal(const std::string& text, Shape shape, Labels& labels) {
  std::vector<int> open;
  BoardListener listener;
  listener.on_open_cells = [&](const std::vector<int>& cells) { open = cells; };
  const Board whole = read_one_board(text, shape, labels, listener);
  return with_open_cells(whole, open);
}

}  // namespace detail

// The one goal in `text`, of this shape if one is given. It need not have an open cell.
// Throws std::invalid_argument with the cause.
inline PartialGoal parse_partial_goal(const std::string& text, Shape shape = kAnyShape) {
  Labels usual;
  return detail::read_partial_goal(text, shape, usual);
}

// The same, but it may have equal tiles instead of open cells. `labels` names the blank, if
// anything does, and gets those of the goal.
inline Goal parse_goal(const std::string& text, Shape shape, Labels& labels) {
  try {
    return detail::read_partial_goal(text, shape, labels);
  } catch (const std::invalid_argument& as_usual) {
    try {
      labels.numbers = std::make_shared<const std::vector<Tile>>();
      const Board whole = detail::read_one_board(text, shape, labels, {});
      const std::vector<Tile>& numbers = *labels.numbers;
      const bool repeats = std::adjacent_find(numbers.begin(), numbers.end()) != numbers.end();
      if (repeats && labels.blank.empty()) return EqualTiles(whole, numbers);
    } catch (const std::invalid_argument&) {
      // It is no goal of that kind either, and the first cause is the likelier.
    }
    throw as_usual;
  }
}

}  // namespace npuzzle
