// The operations of lanes.hpp on eight numbers with AVX2, and on sixteen with AVX-512.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "npuzzle/platform/cpu.hpp"
#include "npuzzle/platform/lanes.hpp"

#if defined(NPUZZLE_DETAIL_X86)
#include <immintrin.h>

namespace npuzzle::detail {

// One register of 32-bit Words. Raw is the same register as the intrinsics see it.
template <class Words, class Raw>
struct Wide {
  Raw raw;

  NPUZZLE_DETAIL_INLINE Wide(std::uint32_t each) : raw(Raw(Words{} + each)) {}
  NPUZZLE_DETAIL_INLINE Wide(const Words& all) : raw(Raw(all)) {}
  NPUZZLE_DETAIL_INLINE Wide(const Raw& all) : raw(all) {}
  // Not defaulted, so that it is passed the same way with and without the extension.
  NPUZZLE_DETAIL_INLINE Wide(const Wide& other) : raw(other.raw) {}  // NOLINT

  NPUZZLE_DETAIL_INLINE friend Wide operator+(const Wide& a, const Wide& b) {
    return Words(a.raw) + Words(b.raw);
  }
  NPUZZLE_DETAIL_INLINE friend Wide operator-(const Wide& a, const Wide& b) {
    return Words(a.raw) - Words(b.raw);
  }
  NPUZZLE_DETAIL_INLINE friend Wide operator*(const Wide& a, const Wide& b) {
    return Words(a.raw) * Words(b.raw);
  }
  NPUZZLE_DETAIL_INLINE friend Wide operator&(const Wide& a, const Wide& b) {
    return Words(a.raw) & Words(b.raw);
  }
  NPUZZLE_DETAIL_INLINE friend Wide operator|(const Wide& a, const Wide& b) {
    return Words(a.raw) | Words(b.raw);
  }
  NPUZZLE_DETAIL_INLINE friend Wide operator^(const Wide& a, const Wide& b) {
    return Words(a.raw) ^ Words(b.raw);
  }
  NPUZZLE_DETAIL_INLINE friend Wide operator<<(const Wide& a, const Wide& b) {
    return Words(a.raw) << Words(b.raw);
  }
  NPUZZLE_DETAIL_INLINE friend Wide operator>>(const Wide& a, const Wide& b) {
    return Words(a.raw) >> Words(b.raw);
  }
};

struct EightLanes {
  static constexpr int kCount = 8;
  using Words = std::uint32_t __attribute__((vector_size(32)));
  using Raw = long long __attribute__((vector_size(32)));
  using Vector = Wide<Words, Raw>;

  NPUZZLE_DETAIL_AVX2 static Vector lane_numbers() { return Words{0, 1, 2, 3, 4, 5, 6, 7}; }
  NPUZZLE_DETAIL_AVX2 static Vector load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
  }
  NPUZZLE_DETAIL_AVX2 static void store(void* to, Vector value) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), value.raw);
  }
  NPUZZLE_DETAIL_AVX2 static Vector gather(const void* words, Vector index) {
    return gather_scaled<4>(words, index);
  }
  NPUZZLE_DETAIL_AVX2 static Vector gather_halves(const std::uint16_t* halves, Vector index) {
    return gather_scaled<2>(halves, index) & 0xFFFFU;
  }
  NPUZZLE_DETAIL_AVX2 static Vector pick(const WordTable& table, Vector index) {
    return _mm256_permutevar8x32_epi32(load(table.data()).raw, index.raw);
  }
  NPUZZLE_DETAIL_AVX2 static Vector pick(const ByteTable& table, Vector index) {
    return gather_scaled<1>(table.data(), index) & 0xFFU;
  }
  NPUZZLE_DETAIL_AVX2 static Vector count_bits(Vector value) {
    const Vector counts = Words{0x02010100, 0x03020201, 0x03020201, 0x04030302,
                                0x02010100, 0x03020201, 0x03020201, 0x04030302};
    const Vector bytes = Vector(_mm256_shuffle_epi8(counts.raw, (value & 0x0F0F0F0FU).raw)) +
                         Vector(_mm256_shuffle_epi8(counts.raw, (value >> 4U & 0x0F0F0F0FU).raw));
    return bytes * 0x01010101U >> 24U;
  }

  NPUZZLE_DETAIL_AVX2 static unsigned less(Vector a, Vector b) {
    return _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(b.raw, a.raw)));
  }
  // AVX2 cannot compress, so a table says which lane goes to each place.
  NPUZZLE_DETAIL_AVX2 static void pack(std::uint32_t* to, unsigned chosen, Vector value) {
    const Vector sources = Vector(kPackings[chosen]) >> (lane_numbers() << 2U);
    store(to, _mm256_permutevar8x32_epi32(value.raw, sources.raw));
  }
  static int count_lanes(unsigned chosen) { return std::popcount(chosen); }
  static unsigned in_use(int left) { return (1U << std::min(left, kCount)) - 1; }

 private:
  // For each choice of lanes, their numbers, four bits each.
  static constexpr std::array<std::uint32_t, 256> kPackings = [] {
    std::array<std::uint32_t, 256> packings{};
    for (unsigned chosen = 1; chosen < 256; ++chosen) {
      packings[chosen] = packings[chosen & (chosen - 1)] << 4 | std::countr_zero(chosen);
    }
    return packings;
  }();

  template <int Scale>
  NPUZZLE_DETAIL_AVX2 static Vector gather_scaled(const void* base, Vector index) {
    return _mm256_mask_i32gather_epi32(index.raw, static_cast<const int*>(base), index.raw,
                                       Vector(~0U).raw, Scale);
  }
};

// The masked forms of the intrinsics give GCC 12 no uninitialised register to warn about.
struct SixteenLanes {
  static constexpr int kCount = 16;
  static constexpr __mmask16 kAll = 0xFFFF;
  using Words = std::uint32_t __attribute__((vector_size(64)));
  using Raw = long long __attribute__((vector_size(64)));
  using Vector = Wide<Words, Raw>;

  NPUZZLE_DETAIL_AVX512 static Vector lane_numbers() {
    return Words{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  }
  NPUZZLE_DETAIL_AVX512 static Vector load(const void* from) { return _mm512_loadu_si512(from); }
  NPUZZLE_DETAIL_AVX512 static void store(std::uint32_t* to, Vector value) {
    _mm512_storeu_si512(to, value.raw);
  }
  NPUZZLE_DETAIL_AVX512 static Vector gather(const void* words, Vector index) {
    return _mm512_mask_i32gather_epi32(index.raw, kAll, index.raw, words, 4);
  }
  NPUZZLE_DETAIL_AVX512 static Vector gather_halves(const std::uint16_t* halves, Vector index) {
    return Vector(_mm512_mask_i32gather_epi32(index.raw, kAll, index.raw, halves, 2)) & 0xFFFFU;
  }
  NPUZZLE_DETAIL_AVX512 static Vector pick(const WordTable& table, Vector index) {
    const __m256i words = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(table.data()));
    return _mm512_maskz_permutexvar_epi32(kAll, index.raw,
                                          _mm512_maskz_broadcast_i64x4(0xFF, words));
  }
  NPUZZLE_DETAIL_AVX512 static Vector pick(const ByteTable& table, Vector index) {
    const __m512i at = (index >> 2U).raw;
    const __m512i low = _mm512_permutex2var_epi32(load(&table[0]).raw, at, load(&table[64]).raw);
    const __m512i high =
        _mm512_permutex2var_epi32(load(&table[128]).raw, at, load(&table[192]).raw);
    const Vector word =
        _mm512_mask_blend_epi32(static_cast<__mmask16>(less(127U, index)), low, high);
    return word >> ((index & 3U) << 3U) & 0xFFU;
  }
  // By nibbles, since the first processors with AVX-512 have no instruction for it.
  NPUZZLE_DETAIL_AVX512 static Vector count_bits(Vector value) {
    const __m512i counts = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    const Vector bytes = Vector(_mm512_shuffle_epi8(counts, (value & 0x0F0F0F0FU).raw)) +
                         Vector(_mm512_shuffle_epi8(counts, (value >> 4U & 0x0F0F0F0FU).raw));
    return bytes * 0x01010101U >> 24U;
  }

  NPUZZLE_DETAIL_AVX512 static unsigned less(Vector a, Vector b) {
    return _mm512_cmplt_epu32_mask(a.raw, b.raw);
  }
  NPUZZLE_DETAIL_AVX512 static void pack(std::uint32_t* to, unsigned chosen, Vector value) {
    store(to, _mm512_mask_compress_epi32(value.raw, static_cast<__mmask16>(chosen), value.raw));
  }
  static int count_lanes(unsigned chosen) { return std::popcount(chosen); }
  static unsigned in_use(int left) { return (1U << std::min(left, kCount)) - 1; }
};

}  // namespace npuzzle::detail
#endif
