// The integer arithmetic of a small neural network, with the same results in every kind of lanes.
// `Words` holds kWordLanes numbers of 16 bits, and `Sums` half as many of 32. Sums wrap around.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <utility>

#include "platform/x86_lanes.hpp"

namespace npuzzle::detail {

constexpr int kWordLanes = 32;

// The pack `I` numbers the vectors of the words. A lambda in its place would be compiled without
// the caller's extensions, and GCC may then leave each operation a call, at five times the cost.
template <class Lanes, class = std::make_index_sequence<kWordLanes / (2 * Lanes::kCount)>>
struct WordsIn;

template <class Lanes, std::size_t... I>
struct WordsIn<Lanes, std::index_sequence<I...>> {
  using Vector = typename Lanes::Vector;
  static constexpr int kPerVector = 2 * Lanes::kCount;
  using Words = std::array<Vector, sizeof...(I)>;
  using Sums = Words;

  NPUZZLE_DETAIL_INLINE static Words load(const std::int16_t* from) {
    return {Lanes::load(from + I * kPerVector)...};
  }
  // The first two numbers, again and again.
  NPUZZLE_DETAIL_INLINE static Words load_pair(const std::int16_t* from) {
    return {(void(I), Vector(OneLane::load(from)))...};
  }
  NPUZZLE_DETAIL_INLINE static void store(std::int16_t* to, const Words& a) {
    (Lanes::store(to + I * kPerVector, a[I]), ...);
  }
  NPUZZLE_DETAIL_INLINE static Words add(const Words& a, const Words& b) {
    return {Lanes::at_once(Lanes::by_halves(a[I], b[I], std::plus()))...};
  }
  NPUZZLE_DETAIL_INLINE static Words subtract(const Words& a, const Words& b) {
    return {Lanes::by_halves(a[I], b[I], std::minus())...};
  }
  NPUZZLE_DETAIL_INLINE static Words rectify(const Words& a) {
    const auto larger = [](const auto& x, const auto& y) { return signed_max(x, y); };
    return {Lanes::by_halves(a[I], 0U, larger)...};
  }
  // a * b / 32768, rounded, where `a` is not negative.
  NPUZZLE_DETAIL_INLINE static Words scale(const Words& a, const Words& b) {
    return {Lanes::scaled(a[I], b[I])...};
  }
  // Adds two neighbouring products to each sum.
  NPUZZLE_DETAIL_INLINE static Sums dot(const Sums& sums, const Words& a, const Words& b) {
    return {Lanes::at_once(sums[I] + Lanes::pair_products(a[I], b[I]))...};
  }
  // The shifted sums, held between 0 and 32767, as the first number of each pair.
  NPUZZLE_DETAIL_INLINE static Words narrow(const Sums& sums, unsigned shift) {
    constexpr unsigned kFirst = std::endian::native == std::endian::little ? 0 : 16;
    return {(signed_min(signed_max(sums[I], 0U) >> shift, 32767U) << kFirst)...};
  }
  NPUZZLE_DETAIL_INLINE static std::int32_t total(const Sums& sums) {
    return static_cast<std::int32_t>(Lanes::total((... + sums[I])));
  }
};

using PortableWords = WordsIn<PortableLanes>;

}  // namespace npuzzle::detail
