// Ranks that trust the estimate more than A* does, and trade length for speed.
#pragma once

#include <algorithm>
#include <cstdint>

namespace npuzzle {

constexpr double kMaxWeight = 100;

// For astar() and idastar(): the solution is at most `weight` times the shortest.
// The weight is between 1 and kMaxWeight.
class Weighted {
 public:
  explicit Weighted(double weight)
      : scaled_(static_cast<int>(weight * kScale)), exact_(weight == 1) {}

  bool exact() const { return exact_; }
  // Rounding down keeps the guarantee, and gives IDA* whole bounds to step through.
  int operator()(int cost, int estimate) const { return cost + estimate * scaled_ / kScale; }

 private:
  static constexpr int kScale = 1024;
  int scaled_;
  bool exact_;
};

// Makes astar() a greedy best-first search, which ignores the moves already made.
struct Greedy {
  static bool exact() { return false; }
  int operator()(int /*cost*/, int estimate) const { return estimate; }
};

}  // namespace npuzzle
