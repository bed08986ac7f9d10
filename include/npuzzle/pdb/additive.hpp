// The heuristic of additive pattern databases. Each tile belongs to one pattern, and each pattern
// counts only its own tiles' moves, so their sum never overestimates (Korf and Felner 2002).
#pragma once

#include <utility>
#include <vector>

#include "npuzzle/pdb/pattern.hpp"

namespace npuzzle::detail {

class AdditivePdb {
 public:
  explicit AdditivePdb(std::vector<Pattern> patterns) : patterns_(std::move(patterns)) {}

  const std::vector<Pattern>& patterns() const { return patterns_; }

  int owner(Tile tile) const {
    int index = 0;
    while (!patterns_[index].owns(tile)) ++index;
    return index;
  }

  static bool admissible() { return true; }

  template <class State>
  int estimate(const State& state) const {
    int blank = 0;
    while (state[blank] != kBlank) ++blank;
    int sum = 0;
    for (const Pattern& pattern : patterns_) {
      sum += pattern.distance(pattern.placement(state, blank), pattern.own_cell(blank));
    }
    return sum;
  }

  template <class State>
  int after(int estimate, const State& state, Slide slide) const {
    const Pattern& pattern = patterns_[owner(slide.tile)];
    Placement at = pattern.placement(state, slide.to);
    return estimate + pattern.follow(at, pattern.own_cell(slide.from), pattern.own_cell(slide.to));
  }

 private:
  std::vector<Pattern> patterns_;
};

}  // namespace npuzzle::detail
