// The operations that the fast search is written in, for one 32-bit number at a time. x86_lanes.hpp
// has the same for eight and for sixteen, so one piece of code is every path at once.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace npuzzle::detail {

// Tables small enough to be held in registers.
using WordTable = std::array<std::uint32_t, 8>;
using ByteTable = std::array<std::uint8_t, 256>;

struct OneLane {
  static constexpr int kCount = 1;
  using Vector = std::uint32_t;

  static Vector lane_numbers() { return 0; }
  static Vector load(const std::uint32_t* from) { return *from; }
  static void store(std::uint32_t* to, Vector value) { *to = value; }
  static Vector gather(const void* words, Vector index) {
    Vector word = 0;
    std::memcpy(&word, static_cast<const char*>(words) + std::size_t{index} * 4, 4);
    return word;
  }
  // May read two bytes past the last element.
  static Vector gather_halves(const std::uint16_t* halves, Vector index) { return halves[index]; }
  static Vector pick(const WordTable& table, Vector index) { return table[index]; }
  // May read three bytes past the last element.
  static Vector pick(const ByteTable& table, Vector index) { return table[index]; }
  static Vector count_bits(Vector value) { return std::popcount(value); }

  // A bit for each lane in which a < b. Both are below 2^31.
  static unsigned less(Vector a, Vector b) { return a < b ? 1 : 0; }
  // Stores the chosen lanes next to each other, and anything in the places after them.
  static void pack(std::uint32_t* to, unsigned /*chosen*/, Vector value) { *to = value; }
  static int count_lanes(unsigned chosen) { return static_cast<int>(chosen); }
  // A bit for each lane that is in use when this many items, at least one, are left.
  static unsigned in_use(int /*left*/) { return 1; }
};

}  // namespace npuzzle::detail
