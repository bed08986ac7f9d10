// The networks that come with the library.
#pragma once

#include "npuzzle/suboptimal/weights/5x5.hpp"
#include "npuzzle/suboptimal/weights/6x6.hpp"
#include "npuzzle/suboptimal/weights/7x7.hpp"
#include "npuzzle/suboptimal/weights/any.hpp"

namespace npuzzle::detail::network {

// Decoded when it is first needed, and constant from then on.
template <const auto& Text>
const Weights<std::int16_t>& trained() {
  static const auto weights = decoded(Text);
  return *weights;
}

inline const Weights<std::int16_t>& weights_for(const Layout& layout) {
  if (layout.home == layout.shape.cells() - 1) {
    if (layout.shape == Shape{5, 5}) return trained<kFiveByFive>();
    if (layout.shape == Shape{6, 6}) return trained<kSixBySix>();
    if (layout.shape == Shape{7, 7}) return trained<kSevenBySeven>();
  }
  return trained<kAnyShape>();
}

}  // namespace npuzzle::detail::network
