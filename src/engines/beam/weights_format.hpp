// How a network's weights are written in a header: each as two digits of base 91, in the order of
// the members of Weights, in strings that are short enough for any compiler.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>

#include "engines/beam/network.hpp"

namespace npuzzle::detail::network {

constexpr int kFormatVersion = 1;  // Each header of weights asserts the one that it was written in.
constexpr std::size_t kWeightCount = sizeof(Weights<std::int16_t>) / sizeof(std::int16_t);
constexpr std::size_t kWeightsPerString = 8000;
constexpr int kBase = 91;
constexpr char kZeroDigit = '#';  // The first character after the quotation mark.
constexpr int kLargestWeight = kBase * kBase / 2;

inline std::unique_ptr<const Weights<std::int16_t>> decoded(
    std::span<const std::string_view> text) {
  auto weights = std::make_unique<Weights<std::int16_t>>();
  auto* next = reinterpret_cast<unsigned char*>(weights.get());
  for (const std::string_view digits : text) {
    for (std::size_t i = 0; i < digits.size(); i += 2, next += sizeof(std::int16_t)) {
      const auto weight = static_cast<std::int16_t>((digits[i] - kZeroDigit) * kBase +
                                                    digits[i + 1] - kZeroDigit - kLargestWeight);
      std::memcpy(next, &weight, sizeof weight);
    }
  }
  return weights;
}

}  // namespace npuzzle::detail::network
