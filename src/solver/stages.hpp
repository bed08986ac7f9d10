// Cuts a solution where it put each row or column in place for good, as people solve.
#pragma once

#include <algorithm>
#include <vector>

#include "npuzzle/review/findings.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace npuzzle::detail {

// O(cells + steps + the review's findings).
inline std::vector<Stage> stages_of(const Problem& problem, const Path& played,
                                    const Review& review) {
  const Shape shape = problem.start.shape();
  std::vector<Stage> stages;
  stages.reserve(shape.rows + shape.cols);
  for (int row = 0; row < shape.rows; ++row) stages.push_back({Stage::Line::Row, row + 1, 0, 0, 0});
  for (int col = 0; col < shape.cols; ++col) {
    stages.push_back({Stage::Line::Column, col + 1, 0, 0, 0});
  }
  const auto unsettle = [&](int cell, std::uint64_t until) {
    stages[shape.row(cell)].last = stages[shape.rows + shape.col(cell)].last = until;
  };
  int blank = problem.start.blank();
  for (std::size_t step = 0, number = 0; step < played.size(); ++step) {
    number += starts_move(played, step, problem.metric);
    unsettle(blank, number);
    unsettle(blank = neighbour(shape, blank, played[step]), number);
  }
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (problem.goal[cell] == kAnyTile) unsettle(cell, kUnlimited);  // Its lines are never done.
  }
  // The last few moves go round the last corner, and complete its lines in no useful order.
  const std::uint64_t end = review.length - std::min<std::uint64_t>(review.length, 4);
  std::erase_if(stages, [&](const Stage& stage) { return stage.last == 0 || stage.last > end; });
  std::stable_sort(stages.begin(), stages.end(),
                   [](const Stage& a, const Stage& b) { return a.last < b.last; });
  const auto end_together = [](const Stage& a, const Stage& b) { return a.last == b.last; };
  stages.erase(std::unique(stages.begin(), stages.end(), end_together), stages.end());
  if (review.length > 0) stages.push_back({Stage::Line::Rest, 0, 0, review.length, 0});
  for (std::size_t i = 0; i < stages.size(); ++i) {
    stages[i].first = i == 0 ? 1 : stages[i - 1].last + 1;
  }
  const auto stage_of = [&](std::uint64_t move) {
    return std::partition_point(stages.begin(), stages.end(),
                                [&](const Stage& one) { return one.last < move; });
  };
  for (const Mistake& mistake : review.mistakes) stage_of(mistake.number)->lost += mistake.cost;
  for (const auto& [first, last, better] : review.shortcuts) {
    stage_of(first)->lost += last + 1 - first - better.size();
  }
  return stages;
}

}  // namespace npuzzle::detail
