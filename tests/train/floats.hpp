// The trainer's arithmetic: the network's weights as floats, sixteen at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engines/beam/network.hpp"

// Floats are passed between inline functions only, so their calling convention does not matter.
#pragma GCC diagnostic ignored "-Wpsabi"

namespace train {

using namespace npuzzle::detail::network;

constexpr int kFloatLanes = 16;
using Floats = float __attribute__((vector_size(64), may_alias));

// Every array of weights is aligned, and a whole number of Floats.
inline Floats* floats(void* weights) { return static_cast<Floats*>(weights); }
inline const Floats* floats(const void* weights) { return static_cast<const Floats*>(weights); }

// `value` in the lanes in which `test` is positive, and zero in the others.
inline Floats where_positive(const Floats& test, const Floats& value) {
  return test > 0 ? value : Floats{};
}

inline float total(const Floats& values) {
  float sum = 0;
  for (int i = 0; i < kFloatLanes; ++i) sum += values[i];
  return sum;
}

using Tiles = std::vector<std::uint8_t>;

// Positions of one layout, and the estimates that they should have.
struct Lesson {
  struct Sample {
    int blank;
    int move;        // The one that led here.
    float estimate;  // By the averaged weights.
    float target;
  };

  Layout layout;
  std::vector<Sample> samples;
  Tiles tiles;  // Of each sample in turn.
};

}  // namespace train
