// The heuristic of additive pattern databases. Each tile belongs to one pattern, and each pattern
// counts only its own tiles' moves, so their sum never overestimates (Korf and Felner 2002).
#pragma once

#include <utility>
#include <vector>

#include "engines/pdb/pattern.hpp"

namespace npuzzle::detail {

class AdditivePdb {
 public:
  explicit AdditivePdb(std::vector<Pattern> patterns) : patterns_(std::move(patterns)) {}

  static bool admissible() { return true; }

  template <class State>
  int estimate(const State& state) const {
    int blank = 0;
    while (state[blank] != kBlank) ++blank;
    int sum = 0;
    for (const Pattern& pattern : patterns_) sum += pattern.distance_of(state, blank);
    return sum;
  }

  template <class State>
  int after(int estimate, const State& state, Slide slide) const {
    auto owner = patterns_.begin();
    while (!owner->owns(slide.tile)) ++owner;
    return estimate + owner->change(state, slide);
  }

 private:
  std::vector<Pattern> patterns_;
};

}  // namespace npuzzle::detail
