// Adam, and the running average of the weights that plays and is shipped.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <random>

#include "engines/beam/weights_format.hpp"
#include "train/floats.hpp"

namespace train {

// Plain data, so that a checkpoint is a copy of it.
struct Optimiser {
  Weights<float> average;
  Weights<float> weights;
  Weights<float> slopes;
  Weights<float> momentum;
  Weights<float> variance;
  std::uint64_t steps;
  std::uint64_t samples;

  void start_at_random(std::mt19937_64& random) {
    const auto fill = [&](auto& array, float spread) {
      std::normal_distribution<float> normal(0, spread);
      std::generate_n(numbers(&array), sizeof array / sizeof(float),
                      [&] { return normal(random); });
    };
    fill(weights.window, 0.05F);
    fill(weights.around, 0.05F);
    fill(weights.neck, 0.15F);
    fill(weights.head_output, 0.05F);
    fill(weights.neck_output, 0.2F);
    fill(weights.place[0].output, 0.05F);
    fill(weights.place[0].gate, 0.05F);
    std::fill_n(weights.place + 1, kPlaceKinds - 1, weights.place[0]);
    std::memset(weights.window[kBlankSymbol], 0, sizeof weights.window[0]);
    // Far tiles first, so that none is left behind to be fetched alone.
    for (auto& axes : weights.step) {
      for (int i = 0; i < kSteps; ++i) {
        axes[0][i] = axes[1][i] = 0.2F + 0.03F * static_cast<float>(i);
      }
    }
    average = weights;
  }

  // Follows the slopes, and clears them.
  void step(float rate) {
    constexpr double kWarmUpSteps = 200;
    const auto taken = static_cast<double>(++steps);
    rate *= static_cast<float>(std::min(1.0, taken / kWarmUpSteps) *
                               std::sqrt(1 - std::pow(1 - kVarianceShare, taken)));
    std::memset(slopes.window[kBlankSymbol], 0, sizeof slopes.window[0]);
    // A weight that few positions use may move faster than one that all of them do.
    step_between(weights.window, weights.around, rate, kDecay);
    step_between(weights.around, weights.place, 2 * rate, kDecay);
    step_between(weights.place, &weights + 1, 0.4F * rate, 0);
  }

  // Moves the average a share of the way to the weights, and rounds it to integers.
  void update_average(float share, Weights<std::int16_t>& rounded) {
    float* const averages = numbers(&average);
    const float* const latest = numbers(&weights);
    auto* const integers = reinterpret_cast<std::int16_t*>(&rounded);
    for (std::size_t i = 0; i < kWeightCount; ++i) {
      averages[i] += share * (latest[i] - averages[i]);
      integers[i] = static_cast<std::int16_t>(std::nearbyint(averages[i] * kUnit));
    }
  }

 private:
  static constexpr float kMomentumShare = 0.1F;
  static constexpr float kVarianceShare = 0.002F;
  static constexpr float kDecay = 0.005F;
  static constexpr float kLimit = float{kLargestWeight} / kUnit;

  static float* numbers(void* array) { return static_cast<float*>(array); }

  void step_between(void* begin, void* end, float rate, float decay) {
    float* const all = numbers(&weights);
    float* const slope = numbers(&slopes);
    float* const mean = numbers(&momentum);
    float* const square = numbers(&variance);
    for (std::ptrdiff_t i = numbers(begin) - all, last = numbers(end) - all; i < last; ++i) {
      // The tiny terms keep unused weights' numbers from becoming subnormal, and slow.
      mean[i] += kMomentumShare * (slope[i] + 1e-20F - mean[i]);
      square[i] += kVarianceShare * (slope[i] * slope[i] + 1e-20F - square[i]);
      const float moved = all[i] - rate * (mean[i] / std::sqrt(square[i] + 1e-4F) + decay * all[i]);
      all[i] = std::min(std::max(moved, -kLimit), kLimit);
      slope[i] = 0;
    }
  }
};

}  // namespace train
