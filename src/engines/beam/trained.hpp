// The networks that come with the library.
#pragma once

#include "engines/beam/weights/5x5.hpp"
#include "engines/beam/weights/6x6.hpp"
#include "engines/beam/weights/7x7.hpp"
#include "engines/beam/weights/any.hpp"
#include "engines/beam/weights/squares.hpp"

namespace npuzzle::detail::network {

// Decoded when it is first needed, and constant from then on.
template <const auto& Text>
const Weights<std::int16_t>& trained() {
  static const auto weights = decoded(Text);
  return *weights;
}

inline const Weights<std::int16_t>& weights_for(const Layout& layout) {
  if (!is_practised(layout.shape)) return trained<kAnyShape>();
  if (layout.home != layout.shape.cells() - 1) return trained<kSquares>();
  if (layout.shape.rows == 5) return trained<kFiveByFive>();
  return layout.shape.rows == 6 ? trained<kSixBySix>() : trained<kSevenBySeven>();
}

}  // namespace npuzzle::detail::network
