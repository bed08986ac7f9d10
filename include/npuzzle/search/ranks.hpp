// Ranks that trust the estimate more than A* does, and trade length for speed.
#pragma once

#include <cstdint>
#include <stdexcept>

namespace npuzzle {

constexpr double kMaxWeight = 100;

namespace detail {

class LinearRank {
 public:
  LinearRank(int cost_factor, double weight)
      : cost_factor_(cost_factor),
        scaled_weight_(static_cast<std::int64_t>(weight * (1 << kScaleBits))),
        exact_(cost_factor == 1 && weight == 1) {}

  bool exact() const { return exact_; }
  // Rounding down keeps the weight's guarantee, and gives IDA* whole bounds to step through.
  int operator()(int g, int h) const {
    return g * cost_factor_ + static_cast<int>(h * scaled_weight_ >> kScaleBits);
  }

 private:
  static constexpr int kScaleBits = 10;
  int cost_factor_;
  std::int64_t scaled_weight_;
  bool exact_;
};

inline double checked_weight(double weight) {
  if (weight >= 1 && weight <= kMaxWeight) return weight;
  throw std::invalid_argument("a weight runs from 1 to 100");
}

}  // namespace detail

// For astar() and idastar(): the solution is at most `weight`, 1 to 100, times the shortest. For
// astar(), h must fall by no more than a move costs, as all of ours do.
struct Weighted : detail::LinearRank {
  explicit Weighted(double weight) : LinearRank(1, detail::checked_weight(weight)) {}
};

// Makes astar() a greedy best-first search, which ignores the moves already made.
struct Greedy : detail::LinearRank {
  Greedy() : LinearRank(0, 1) {}
};

}  // namespace npuzzle
