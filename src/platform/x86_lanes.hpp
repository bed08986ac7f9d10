// The operations of lanes.hpp on eight numbers with AVX2, and on sixteen with AVX-512.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "platform/cpu.hpp"
#include "platform/lanes.hpp"

#if defined(NPUZZLE_DETAIL_X86)
#include <immintrin.h>

namespace npuzzle::detail {

// One register of 32-bit Words. Raw is the same register as the intrinsics see it.
template <class Words, class Raw>
struct Wide {
  Raw raw;

  NPUZZLE_DETAIL_INLINE Wide() : raw() {}
  NPUZZLE_DETAIL_INLINE Wide(std::uint32_t each) : raw(Raw(Words{} + each)) {}
  NPUZZLE_DETAIL_INLINE Wide(const Words& all) : raw(Raw(all)) {}
  NPUZZLE_DETAIL_INLINE Wide(const Raw& all) : raw(all) {}
  // Not defaulted, so that it is passed the same way with and without the extension.
  NPUZZLE_DETAIL_INLINE Wide(const Wide& other) : raw(other.raw) {}  // NOLINT
  Wide& operator=(const Wide&) = default;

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

  NPUZZLE_DETAIL_AVX2 static Vector load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
  }
  NPUZZLE_DETAIL_AVX2 static void store(void* to, Vector value) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), value.raw);
  }
  NPUZZLE_DETAIL_AVX2 static Vector gather(const void* words, Vector index) {
    return _mm256_mask_i32gather_epi32(index.raw, static_cast<const int*>(words), index.raw,
                                       Vector(~0U).raw, 4);
  }
  template <std::size_t Size>
  NPUZZLE_DETAIL_AVX2 static Vector pick(const std::array<std::uint32_t, Size>& table,
                                         Vector index) {
    if constexpr (Size == 8) {
      return pick_of_eight(table.data(), index);
    } else if constexpr (Size == 32) {
      return if_bit(
          index, 4,
          if_bit(index, 3, pick_of_eight(&table[24], index), pick_of_eight(&table[16], index)),
          if_bit(index, 3, pick_of_eight(&table[8], index), pick_of_eight(&table[0], index)));
    } else {
      return gather(table.data(), index & 63U);
    }
  }
  NPUZZLE_DETAIL_AVX2 static Vector if_bit(Vector test, unsigned bit, Vector set, Vector clear) {
    return _mm256_castps_si256(_mm256_blendv_ps(_mm256_castsi256_ps(clear.raw),
                                                _mm256_castsi256_ps(set.raw),
                                                _mm256_castsi256_ps((test << (31 - bit)).raw)));
  }
  NPUZZLE_DETAIL_AVX2 static Vector min(Vector a, Vector b) {
    return _mm256_min_epu32(a.raw, b.raw);
  }
  NPUZZLE_DETAIL_AVX2 static Vector max(Vector a, Vector b) {
    return _mm256_max_epu32(a.raw, b.raw);
  }
  NPUZZLE_DETAIL_AVX2 static Vector small_product(Vector a, Vector b) {
    return _mm256_madd_epi16(a.raw, b.raw);
  }

  NPUZZLE_DETAIL_AVX2 static unsigned less(Vector a, Vector b) {
    return _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(b.raw, a.raw)));
  }
  // AVX2 cannot compress, so a table says which lane goes to each place.
  NPUZZLE_DETAIL_AVX2 static void pack(std::uint32_t* to, unsigned chosen, Vector value) {
    const Vector sources = Vector(kPackings[chosen]) >> Vector(Words{0, 4, 8, 12, 16, 20, 24, 28});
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

  NPUZZLE_DETAIL_AVX2 static Vector pick_of_eight(const std::uint32_t* table, Vector index) {
    return _mm256_permutevar8x32_epi32(load(table).raw, index.raw);
  }
};

// The masked forms of the intrinsics give GCC 12 no uninitialised register to warn about.
struct SixteenLanes {
  static constexpr int kCount = 16;
  static constexpr __mmask16 kAll = 0xFFFF;
  using Words = std::uint32_t __attribute__((vector_size(64)));
  using Raw = long long __attribute__((vector_size(64)));
  using Vector = Wide<Words, Raw>;

  NPUZZLE_DETAIL_AVX512 static Vector load(const void* from) { return _mm512_loadu_si512(from); }
  NPUZZLE_DETAIL_AVX512 static void store(std::uint32_t* to, Vector value) {
    _mm512_storeu_si512(to, value.raw);
  }
  NPUZZLE_DETAIL_AVX512 static Vector gather(const void* words, Vector index) {
    return _mm512_mask_i32gather_epi32(index.raw, kAll, index.raw, words, 4);
  }
  template <std::size_t Size>
  NPUZZLE_DETAIL_AVX512 static Vector pick(const std::array<std::uint32_t, Size>& table,
                                           Vector index) {
    if constexpr (Size == 8) {
      const __m256i words = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(table.data()));
      return _mm512_maskz_permutexvar_epi32(kAll, index.raw,
                                            _mm512_maskz_broadcast_i64x4(0xFF, words));
    } else {
      const Vector low =
          _mm512_permutex2var_epi32(load(&table[0]).raw, index.raw, load(&table[16]).raw);
      if constexpr (Size == 32) return low;
      return if_bit(index, 5,
                    _mm512_permutex2var_epi32(load(&table[Size - 32]).raw, index.raw,
                                              load(&table[Size - 16]).raw),
                    low);
    }
  }
  NPUZZLE_DETAIL_AVX512 static Vector if_bit(Vector test, unsigned bit, Vector set, Vector clear) {
    return _mm512_mask_blend_epi32(_mm512_test_epi32_mask(test.raw, Vector(1U << bit).raw),
                                   clear.raw, set.raw);
  }
  NPUZZLE_DETAIL_AVX512 static Vector min(Vector a, Vector b) {
    return _mm512_maskz_min_epu32(kAll, a.raw, b.raw);
  }
  NPUZZLE_DETAIL_AVX512 static Vector max(Vector a, Vector b) {
    return _mm512_maskz_max_epu32(kAll, a.raw, b.raw);
  }
  NPUZZLE_DETAIL_AVX512 static Vector small_product(Vector a, Vector b) {
    return _mm512_madd_epi16(a.raw, b.raw);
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
