// The network's head for one position, forwards and then backwards.
#pragma once

#include <array>

#include "train/floats.hpp"

namespace train {

class HeadPass {
 public:
  static constexpr int kParts = kHead / kFloatLanes;
  static_assert(kNeck == kFloatLanes);

  // `start` is the bias plus the pool, and `around` the symbols around the blank after `move`.
  HeadPass(const Weights<float>& weights, const Floats* start,
           const std::array<int, kAround>& around, int move)
      : weights_(weights) {
    for (int i = 0; i < kAround; ++i) inputs_[i] = {i, i == 3 - move ? kBlankSymbol : around[i]};
    inputs_[kAround] = {kAround + move, around[3 - move]};
    Floats outputs = {};
    for (int i = 0; i < kParts; ++i) {
      Floats sum = start[i];
      for (const Input& input : inputs_) sum += floats(weights.around[input.cell][input.shown])[i];
      floats(hidden_)[i] = where_positive(sum, sum);
      outputs += floats(hidden_)[i] * floats(weights.head_output)[i];
    }
    int count = 0;
    for (int i = 0; i < kHead; ++i) {
      active_[count] = i;
      count += hidden_[i] > 0 ? 1 : 0;
    }
    active_count_ = count;
    Floats neck = *floats(weights.neck_bias);
    for (int n = 0; n < count; ++n) neck += hidden_[active_[n]] * *floats(weights.neck[active_[n]]);
    neck_ = where_positive(neck, neck);
    output_ = total(outputs + neck_ * *floats(weights.neck_output));
  }

  float output() const { return output_; }

  // Given the output's slope, adds to the weights' slopes and sets those of `start`.
  void backward(float slope, Weights<float>& slopes, Floats* start_slopes) const {
    const Floats neck_slopes = where_positive(neck_, slope * *floats(weights_.neck_output));
    *floats(slopes.neck_output) += slope * neck_;
    *floats(slopes.neck_bias) += neck_slopes;
    alignas(64) float hidden_slopes[kHead] = {};
    for (int n = 0; n < active_count_; ++n) {
      const int i = active_[n];
      *floats(slopes.neck[i]) += hidden_[i] * neck_slopes;
      hidden_slopes[i] =
          total(neck_slopes * *floats(weights_.neck[i])) + slope * weights_.head_output[i];
    }
    for (int i = 0; i < kParts; ++i) {
      const Floats part = start_slopes[i] = floats(hidden_slopes)[i];
      floats(slopes.head_output)[i] += slope * floats(hidden_)[i];
      for (const Input& input : inputs_) floats(slopes.around[input.cell][input.shown])[i] += part;
    }
  }

 private:
  struct Input {
    int cell;
    int shown;
  };

  alignas(64) float hidden_[kHead];
  Floats neck_;
  const Weights<float>& weights_;
  std::array<Input, kAround + 1> inputs_;
  std::array<int, kHead> active_;  // The hidden units that are not zero.
  int active_count_;
  float output_;
};

}  // namespace train
