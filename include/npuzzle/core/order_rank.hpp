// Numbers the orders of up to 12 labels, lexicographically.
#pragma once

#include <cstdint>

namespace npuzzle {
namespace detail {

inline std::uint32_t factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

// Takes the labels 0..count-1 one by one. The rank's digits, in the factorial base, say how many
// smaller labels are still to come.
class OrderRank {
 public:
  explicit OrderRank(int count) : remaining_(count) {}

  void add(int label) {
    const std::uint32_t digit = smaller_ >> 4 * label & 15;
    smaller_ -= 0x1111111111111110ULL << 4 * label;
    rank_ = rank_ * remaining_-- + digit;
  }

  std::uint32_t rank() const { return rank_; }

 private:
  std::uint64_t smaller_ = 0xFEDCBA9876543210ULL;  // Four bits for each label.
  std::uint32_t remaining_;
  std::uint32_t rank_ = 0;
};

}  // namespace detail
}  // namespace npuzzle
