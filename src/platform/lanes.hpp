// The operations that the fast search is written in, for one 32-bit number at a time. x86_lanes.hpp
// has the same for eight and for sixteen, so one piece of code is every path at once.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace npuzzle::detail {

struct OneLane {
  static constexpr int kCount = 1;
  using Vector = std::uint32_t;

  static Vector load(const std::uint32_t* from) { return *from; }
  static void store(std::uint32_t* to, Vector value) { *to = value; }
  static Vector gather(const void* words, Vector index) {
    Vector word = 0;
    std::memcpy(&word, static_cast<const char*>(words) + std::size_t{index} * 4, 4);
    return word;
  }
  // From a table of 8, 32 or 64 words, with the index taken modulo that.
  template <std::size_t Size>
  static Vector pick(const std::array<std::uint32_t, Size>& table, Vector index) {
    return table[index % Size];
  }
  static Vector if_bit(Vector test, unsigned bit, Vector set, Vector clear) {
    return clear ^ ((set ^ clear) & (0 - (test >> bit & 1)));
  }
  static Vector min(Vector a, Vector b) { return std::min(a, b); }
  static Vector max(Vector a, Vector b) { return std::max(a, b); }
  // Both fit in 16 bits with a sign, and `a` is not negative.
  static Vector small_product(Vector a, Vector b) { return a * b; }

  // A bit for each lane in which a < b. Both are below 2^31.
  static unsigned less(Vector a, Vector b) { return a < b ? 1 : 0; }
  // Stores the chosen lanes next to each other, and anything in the places after them.
  static void pack(std::uint32_t* to, unsigned /*chosen*/, Vector value) { *to = value; }
  static int count_lanes(unsigned chosen) { return static_cast<int>(chosen); }
  // A bit for each lane that is in use when this many items, at least one, are left.
  static unsigned in_use(int /*left*/) { return 1; }
};

}  // namespace npuzzle::detail
