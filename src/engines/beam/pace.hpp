// Steers a beam's width so that it arrives just before a time limit, whatever the machine's speed
// and however many cores join in.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace npuzzle::detail {

class Pace {
 public:
  // Counts the positions expanded since the last call.
  void record(std::uint64_t positions, double seconds) {
    constexpr double kMemorySeconds = 0.25;
    const double kept = kMemorySeconds / (kMemorySeconds + seconds);
    positions_ = positions_ * kept + static_cast<double>(positions);
    seconds_ = seconds_ * kept + seconds;
  }

  // The width at which this many moves take this long.
  std::size_t width(std::uint64_t moves, double seconds) const {
    constexpr double kWidest = 1e9;
    const double positions = std::max(seconds, 0.0) * positions_ / seconds_;
    return static_cast<std::size_t>(std::min(positions / static_cast<double>(moves), kWidest));
  }

  // The width for the next of this many moves to the goal. Estimates improve as the goal comes
  // near, so over the last kTaper moves it falls with the square of the moves left.
  std::size_t tapered_width(std::uint64_t moves, double seconds) const {
    constexpr std::uint64_t kTaper = 120;
    return width(moves < kTaper ? moves / 3 + 1 : moves - kTaper + kTaper / 3 + 1, seconds);
  }

 private:
  // A guess, which the first measurements outweigh.
  double positions_ = 100;
  double seconds_ = 1e-4;
};

}  // namespace npuzzle::detail
