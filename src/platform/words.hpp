// The integer arithmetic of a small neural network, with the same results in every kind of lanes.
// `Words` holds kWordLanes numbers of 16 bits, and `Sums` half as many of 32. Sums wrap around.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>

#include "platform/x86_lanes.hpp"

namespace npuzzle::detail {

constexpr int kWordLanes = 32;

template <class Lanes>
struct WordsIn {
  using Vector = typename Lanes::Vector;
  static constexpr int kPerVector = 2 * Lanes::kCount;
  static constexpr int kVectors = kWordLanes / kPerVector;
  using Words = std::array<Vector, kVectors>;
  using Sums = Words;

  template <class Make>
  NPUZZLE_DETAIL_INLINE static Words each(Make vector) {
    Words words;
    NPUZZLE_DETAIL_UNROLL
    for (int i = 0; i < kVectors; ++i) words[i] = vector(i);
    return words;
  }

  NPUZZLE_DETAIL_INLINE static Words load(const std::int16_t* from) {
    return each([&](int i) { return Lanes::load(from + i * kPerVector); });
  }
  // The first two numbers, again and again.
  NPUZZLE_DETAIL_INLINE static Words load_pair(const std::int16_t* from) {
    return each([&](int) { return Vector(OneLane::load(from)); });
  }
  NPUZZLE_DETAIL_INLINE static void store(std::int16_t* to, const Words& a) {
    NPUZZLE_DETAIL_UNROLL
    for (int i = 0; i < kVectors; ++i) Lanes::store(to + i * kPerVector, a[i]);
  }
  NPUZZLE_DETAIL_INLINE static Words add(const Words& a, const Words& b) {
    return each([&](int i) { return Lanes::at_once(Lanes::by_halves(a[i], b[i], std::plus())); });
  }
  NPUZZLE_DETAIL_INLINE static Words subtract(const Words& a, const Words& b) {
    return each([&](int i) { return Lanes::by_halves(a[i], b[i], std::minus()); });
  }
  NPUZZLE_DETAIL_INLINE static Words rectify(const Words& a) {
    const auto larger = [](const auto& x, const auto& y) { return signed_max(x, y); };
    return each([&](int i) { return Lanes::by_halves(a[i], 0U, larger); });
  }
  // a * b / 32768, rounded, where `a` is not negative.
  NPUZZLE_DETAIL_INLINE static Words scale(const Words& a, const Words& b) {
    return each([&](int i) { return Lanes::scaled(a[i], b[i]); });
  }
  // Adds two neighbouring products to each sum.
  NPUZZLE_DETAIL_INLINE static Sums dot(const Sums& sums, const Words& a, const Words& b) {
    return each([&](int i) { return Lanes::at_once(sums[i] + Lanes::pair_products(a[i], b[i])); });
  }
  // The shifted sums, held between 0 and 32767, as the first number of each pair.
  NPUZZLE_DETAIL_INLINE static Words narrow(const Sums& sums, unsigned shift) {
    constexpr unsigned kFirst = std::endian::native == std::endian::little ? 0 : 16;
    return each(
        [&](int i) { return signed_min(signed_max(sums[i], 0U) >> shift, 32767U) << kFirst; });
  }
  NPUZZLE_DETAIL_INLINE static std::int32_t total(const Sums& sums) {
    Vector all = 0U;
    NPUZZLE_DETAIL_UNROLL
    for (const Vector& sum : sums) all = all + sum;
    return static_cast<std::int32_t>(Lanes::total(all));
  }
};

using PortableWords = WordsIn<PortableLanes>;

}  // namespace npuzzle::detail
