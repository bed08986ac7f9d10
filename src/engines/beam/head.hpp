// The part of the network that is evaluated afresh for each position: what lies around the blank.
#pragma once

#include <array>
#include <cstdint>

#include "engines/beam/network.hpp"
#include "npuzzle/core/moves.hpp"
#include "platform/words.hpp"

namespace npuzzle::detail::network {

class Head {
 public:
  Head(const Weights<std::int16_t>& weights, const Layout& layout)
      : weights_(weights), around_(layout.around()) {
    for (int j = 0; j < kNeck; ++j) {
      for (int i = 0; i < kHead; ++i) neck_[i / 2][2 * j + i % 2] = weights.neck[i][j];
      neck_bias_[2 * j] = weights.neck_bias[j];
      neck_output_[2 * j] = weights.neck_output[j];
    }
  }

  // `blank` is the blank's spot after `move`, but in the position before it: the tile that slides
  // is seen only as `slid`. The result has twice the weights' fraction.
  template <class V>
  NPUZZLE_DETAIL_INLINE std::int32_t output(const std::uint8_t* blank, Move move, int slid,
                                            const std::int16_t* bias,
                                            const std::int16_t* pool) const {
    constexpr int kParts = kHead / kWordLanes;
    typename V::Words sums[kParts];
    const std::int16_t* const last = weights_.around[kAround + static_cast<int>(move)][slid];
    NPUZZLE_DETAIL_UNROLL
    for (int i = 0; i < kParts; ++i) {
      const int lane = i * kWordLanes;
      sums[i] = V::add(V::add(V::load(pool), V::load(bias + lane)), V::load(last + lane));
    }
    NPUZZLE_DETAIL_UNROLL
    for (int cell = 0; cell < kAround; ++cell) {
      const std::int16_t* const row = weights_.around[cell][blank[around_[cell]]];
      NPUZZLE_DETAIL_UNROLL
      for (int i = 0; i < kParts; ++i) sums[i] = V::add(sums[i], V::load(row + i * kWordLanes));
    }

    alignas(64) std::int16_t hidden[kHead];
    typename V::Sums output = {};
    NPUZZLE_DETAIL_UNROLL
    for (int i = 0; i < kParts; ++i) {
      V::store(hidden + i * kWordLanes, V::rectify(sums[i]));
      output = V::dot(output, V::rectify(sums[i]), V::load(weights_.head_output + i * kWordLanes));
    }
    static_assert(2 * kNeck == kWordLanes);
    auto neck = V::dot(typename V::Sums{}, V::load_pair(kUnits), V::load(neck_bias_));
    NPUZZLE_DETAIL_UNROLL
    for (int i = 0; i < kHead / 2; ++i) {
      neck = V::dot(neck, V::load_pair(hidden + 2 * i), V::load(neck_[i]));
    }
    return V::total(V::dot(output, V::narrow(neck, kFractionBits), V::load(neck_output_)));
  }

 private:
  static constexpr std::int16_t kUnits[2] = {kUnit, kUnit};

  // The neck's weights, in the pairs that dot() takes.
  alignas(64) std::int16_t neck_[kHead / 2][2 * kNeck] = {};
  std::int16_t neck_bias_[2 * kNeck] = {};
  std::int16_t neck_output_[2 * kNeck] = {};
  const Weights<std::int16_t>& weights_;
  std::array<int, kAround> around_;
};

}  // namespace npuzzle::detail::network
