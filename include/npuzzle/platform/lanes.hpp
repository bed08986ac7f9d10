// One 32-bit number, or sixteen side by side, behind the same operations. Code written against
// them is the portable path and the AVX-512 path at once.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "npuzzle/platform/cpu.hpp"

#if defined(NPUZZLE_DETAIL_X86)
#include <immintrin.h>
#endif

namespace npuzzle::detail {

// Tables small enough to be held in registers.
using WordTable = std::array<std::uint32_t, 16>;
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
  static Vector pick(const ByteTable& table, Vector index) { return table[index]; }
  static Vector count_bits(Vector value) { return std::popcount(value); }

  // A bit for each lane in which a < b.
  static unsigned less(Vector a, Vector b) { return a < b ? 1 : 0; }
  // Stores the chosen lanes next to each other, and anything in the places after them.
  static void pack(std::uint32_t* to, unsigned /*chosen*/, Vector value) { *to = value; }
  static int count_lanes(unsigned chosen) { return static_cast<int>(chosen); }
  // A bit for each lane that is in use when this many items, at least one, are left.
  static unsigned in_use(int /*left*/) { return 1; }
};

#if defined(NPUZZLE_DETAIL_X86)
// The masked forms of the intrinsics give GCC 12 no uninitialised register to warn about.
struct SixteenLanes {
  static constexpr int kCount = 16;
  static constexpr __mmask16 kAll = 0xFFFF;

  struct Vector {
    using Words = std::uint32_t __attribute__((vector_size(64)));
    Words words;

    NPUZZLE_DETAIL_AVX512 Vector(std::uint32_t each) : words(Words{} + each) {}
    NPUZZLE_DETAIL_AVX512 Vector(const Words& all) : words(all) {}
    NPUZZLE_DETAIL_AVX512 Vector(const __m512i& all) : words(Words(all)) {}
    // Not defaulted, so that it is passed the same way with and without AVX-512.
    NPUZZLE_DETAIL_AVX512 Vector(const Vector& other) : words(other.words) {}  // NOLINT
    NPUZZLE_DETAIL_AVX512 __m512i raw() const { return __m512i(words); }

    NPUZZLE_DETAIL_AVX512 friend Vector operator+(Vector a, Vector b) { return a.words + b.words; }
    NPUZZLE_DETAIL_AVX512 friend Vector operator-(Vector a, Vector b) { return a.words - b.words; }
    NPUZZLE_DETAIL_AVX512 friend Vector operator*(Vector a, Vector b) { return a.words * b.words; }
    NPUZZLE_DETAIL_AVX512 friend Vector operator&(Vector a, Vector b) { return a.words & b.words; }
    NPUZZLE_DETAIL_AVX512 friend Vector operator|(Vector a, Vector b) { return a.words | b.words; }
    NPUZZLE_DETAIL_AVX512 friend Vector operator^(Vector a, Vector b) { return a.words ^ b.words; }
    NPUZZLE_DETAIL_AVX512 friend Vector operator<<(Vector a, Vector b) {
      return a.words << b.words;
    }
    NPUZZLE_DETAIL_AVX512 friend Vector operator>>(Vector a, Vector b) {
      return a.words >> b.words;
    }
  };

  NPUZZLE_DETAIL_AVX512 static Vector lane_numbers() {
    return Vector::Words{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  }
  NPUZZLE_DETAIL_AVX512 static Vector load(const void* from) { return _mm512_loadu_si512(from); }
  NPUZZLE_DETAIL_AVX512 static void store(std::uint32_t* to, Vector value) {
    _mm512_storeu_si512(to, value.raw());
  }
  NPUZZLE_DETAIL_AVX512 static Vector gather(const void* words, Vector index) {
    return _mm512_mask_i32gather_epi32(index.raw(), kAll, index.raw(), words, 4);
  }
  NPUZZLE_DETAIL_AVX512 static Vector gather_halves(const std::uint16_t* halves, Vector index) {
    return Vector(_mm512_mask_i32gather_epi32(index.raw(), kAll, index.raw(), halves, 2)) & 0xFFFFU;
  }
  NPUZZLE_DETAIL_AVX512 static Vector pick(const WordTable& table, Vector index) {
    return _mm512_maskz_permutexvar_epi32(kAll, index.raw(), load(table.data()).raw());
  }
  NPUZZLE_DETAIL_AVX512 static Vector pick(const ByteTable& table, Vector index) {
    const __m512i at = (index >> 2U).raw();
    const __m512i low =
        _mm512_permutex2var_epi32(load(&table[0]).raw(), at, load(&table[64]).raw());
    const __m512i high =
        _mm512_permutex2var_epi32(load(&table[128]).raw(), at, load(&table[192]).raw());
    const Vector word =
        _mm512_mask_blend_epi32(static_cast<__mmask16>(less(127U, index)), low, high);
    return word >> ((index & 3U) << 3U) & 0xFFU;
  }
  // By nibbles, since the first processors with AVX-512 have no instruction for it.
  NPUZZLE_DETAIL_AVX512 static Vector count_bits(Vector value) {
    const __m512i counts = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    const Vector bytes = Vector(_mm512_shuffle_epi8(counts, (value & 0x0F0F0F0FU).raw())) +
                         Vector(_mm512_shuffle_epi8(counts, (value >> 4U & 0x0F0F0F0FU).raw()));
    return bytes * 0x01010101U >> 24U;
  }

  NPUZZLE_DETAIL_AVX512 static unsigned less(Vector a, Vector b) {
    return _mm512_cmplt_epu32_mask(a.raw(), b.raw());
  }
  NPUZZLE_DETAIL_AVX512 static void pack(std::uint32_t* to, unsigned chosen, Vector value) {
    store(to, _mm512_mask_compress_epi32(value.raw(), static_cast<__mmask16>(chosen), value.raw()));
  }
  static int count_lanes(unsigned chosen) { return std::popcount(chosen); }
  static unsigned in_use(int left) { return (1U << std::min(left, kCount)) - 1; }
};
#endif

}  // namespace npuzzle::detail
