// The moves of every metric as one type, so that each search is compiled once for all of them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "npuzzle/core/metric.hpp"
#include "npuzzle/core/result.hpp"

namespace npuzzle::detail {

// Steps of the blank in one direction: just one, except with Metric::Multi.
struct Stroke {
  Move move = Move::Down;
  std::uint8_t steps = 1;
};

// The part of a domain that says where the blank may go.
class Strokes {
 public:
  Strokes(Shape shape, Metric metric, const MoveOrder& order = kUsualOrder)
      : longest_(metric == Metric::Multi ? std::max(shape.rows, shape.cols) - 1 : 1),
        by_blank_(shape.cells()) {
    for (int blank = 0; blank < shape.cells(); ++blank) {
      for (const Move move : order) {
        int cell = neighbour(shape, blank, move);
        for (std::uint8_t steps = 1; cell != kNoCell && steps <= longest_; ++steps) {
          by_blank_[blank].push_back({move, steps});
          cell = neighbour(shape, cell, move);
        }
      }
    }
  }

  const std::vector<Stroke>& from(int blank) const { return by_blank_[blank]; }
  bool are_single() const { return longest_ == 1; }

  // Two slides along one line are one slide, or none.
  bool undoes(Stroke next, Stroke last) const {
    return next.move == opposite(last.move) || (next.move == last.move && !are_single());
  }

  // The fewest strokes that do the work of so many steps.
  int fewest_for(int steps) const {
    return are_single() ? steps : (steps + longest_ - 1) / longest_;
  }

 private:
  int longest_;
  std::vector<std::vector<Stroke>> by_blank_;
};

inline Result in_steps(ResultWith<Stroke> result) {
  for (const Stroke stroke : result.moves) {
    result.path.insert(result.path.end(), stroke.steps, stroke.move);
  }
  return static_cast<Result>(result);
}

}  // namespace npuzzle::detail
