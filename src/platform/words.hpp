// The integer arithmetic of a small neural network. x86_words.hpp has the same, faster.
// `Words` holds kWordLanes numbers of 16 bits, and `Sums` half as many of 32. Sums wrap around.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "platform/cpu.hpp"

namespace npuzzle::detail {

constexpr int kWordLanes = 32;

struct PortableWords {
  using Words = std::array<std::int16_t, kWordLanes>;
  using Sums =
      std::array<std::uint32_t, kWordLanes>;  // Each sum in two parts, which vectorises better.

  template <class Lane>
  static Words each(Lane lane) {
    Words words;
    for (int i = 0; i < kWordLanes; ++i) words[i] = static_cast<std::int16_t>(lane(i));
    return words;
  }

  static Words load(const std::int16_t* from) {
    return each([&](int i) { return from[i]; });
  }
  // The first two numbers, again and again.
  static Words load_pair(const std::int16_t* from) {
    Words words;
    for (int i = 0; i < kWordLanes; i += 2) std::memcpy(&words[i], from, 2 * sizeof *from);
    return words;
  }
  static void store(std::int16_t* to, const Words& a) { std::memcpy(to, a.data(), sizeof a); }
  static Words add(const Words& a, const Words& b) {
    return each([&](int i) { return a[i] + b[i]; });
  }
  static Words subtract(const Words& a, const Words& b) {
    return each([&](int i) { return a[i] - b[i]; });
  }
  static Words rectify(const Words& a) {
    return each([&](int i) { return std::max<std::int16_t>(a[i], 0); });
  }
  // a * b / 32768, rounded.
  static Words scale(const Words& a, const Words& b) {
    return each([&](int i) { return ((a[i] * b[i] >> 14) + 1) >> 1; });
  }
  // Adds two neighbouring products to each sum.
  static Sums dot(Sums sums, const Words& a, const Words& b) {
    for (int i = 0; i < kWordLanes; ++i) sums[i] += static_cast<std::uint32_t>(a[i] * b[i]);
    return sums;
  }
  // The shifted sums, held between 0 and 32767, in the even lanes.
  static Words narrow(const Sums& sums, int shift) {
    Words words = {};
    for (int i = 0; i < kWordLanes; i += 2) {
      const std::int32_t shifted = static_cast<std::int32_t>(sums[i] + sums[i + 1]) >> shift;
      words[i] = static_cast<std::int16_t>(std::clamp(shifted, 0, 32767));
    }
    return words;
  }
  static std::int32_t total(const Sums& sums) {
    std::uint32_t all = 0;
    for (const std::uint32_t sum : sums) all += sum;
    return static_cast<std::int32_t>(all);
  }
};

}  // namespace npuzzle::detail
