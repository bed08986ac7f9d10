// PortableWords in AVX2 and in AVX-512, with identical results.
#pragma once

#include "platform/words.hpp"

#if defined(NPUZZLE_DETAIL_X86)
#include <immintrin.h>

namespace npuzzle::detail {

struct Avx2Words {
  struct Words {
    __m256i low, high;

    NPUZZLE_DETAIL_AVX2 Words() : low(_mm256_setzero_si256()), high(low) {}
    NPUZZLE_DETAIL_AVX2 Words(const __m256i& first, const __m256i& second)
        : low(first), high(second) {}
    // Not defaulted, so that it is passed the same way with and without AVX2.
    NPUZZLE_DETAIL_AVX2 Words(const Words& other) : low(other.low), high(other.high) {}  // NOLINT
    Words& operator=(const Words&) = default;
  };
  using Sums = Words;

  // Or GCC puts off a chain of additions, and spills all their terms.
  NPUZZLE_DETAIL_AVX2 static Words at_once(__m256i low, __m256i high) {
    asm("" : "+x"(low), "+x"(high));
    return {low, high};
  }

  NPUZZLE_DETAIL_AVX2 static Words load(const std::int16_t* from) {
    const auto* const halves = reinterpret_cast<const __m256i*>(from);
    return {_mm256_loadu_si256(halves), _mm256_loadu_si256(halves + 1)};
  }
  NPUZZLE_DETAIL_AVX2 static Words load_pair(const std::int16_t* from) {
    std::int32_t pair = 0;
    std::memcpy(&pair, from, sizeof pair);
    return {_mm256_set1_epi32(pair), _mm256_set1_epi32(pair)};
  }
  NPUZZLE_DETAIL_AVX2 static void store(std::int16_t* to, const Words& a) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), a.low);
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to) + 1, a.high);
  }
  NPUZZLE_DETAIL_AVX2 static Words add(const Words& a, const Words& b) {
    return at_once(_mm256_add_epi16(a.low, b.low), _mm256_add_epi16(a.high, b.high));
  }
  NPUZZLE_DETAIL_AVX2 static Words subtract(const Words& a, const Words& b) {
    return {_mm256_sub_epi16(a.low, b.low), _mm256_sub_epi16(a.high, b.high)};
  }
  NPUZZLE_DETAIL_AVX2 static Words rectify(const Words& a) {
    return {_mm256_max_epi16(a.low, Words().low), _mm256_max_epi16(a.high, Words().low)};
  }
  NPUZZLE_DETAIL_AVX2 static Words scale(const Words& a, const Words& b) {
    return {_mm256_mulhrs_epi16(a.low, b.low), _mm256_mulhrs_epi16(a.high, b.high)};
  }
  NPUZZLE_DETAIL_AVX2 static Sums dot(const Sums& sums, const Words& a, const Words& b) {
    return at_once(_mm256_add_epi32(sums.low, _mm256_madd_epi16(a.low, b.low)),
                   _mm256_add_epi32(sums.high, _mm256_madd_epi16(a.high, b.high)));
  }
  NPUZZLE_DETAIL_AVX2 static Words narrow(const Sums& sums, int shift) {
    const __m256i zero = _mm256_setzero_si256();
    const __m256i most = _mm256_set1_epi32(32767);
    return {_mm256_min_epi32(_mm256_max_epi32(_mm256_srai_epi32(sums.low, shift), zero), most),
            _mm256_min_epi32(_mm256_max_epi32(_mm256_srai_epi32(sums.high, shift), zero), most)};
  }
  NPUZZLE_DETAIL_AVX2 static std::int32_t total(const Sums& sums) {
    const __m256i half = _mm256_add_epi32(sums.low, sums.high);
    __m128i part = _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    part = _mm_add_epi32(part, _mm_shuffle_epi32(part, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(part, _mm_shuffle_epi32(part, 0xB1)));
  }
};

// The masked forms of the intrinsics give GCC 12 no uninitialised register to warn about.
struct Avx512Words {
  static constexpr __mmask16 kAll = 0xFFFF;
  struct Words {
    __m512i all;

    NPUZZLE_DETAIL_AVX512 Words() : all(_mm512_setzero_si512()) {}
    NPUZZLE_DETAIL_AVX512 Words(const __m512i& lanes) : all(lanes) {}
    NPUZZLE_DETAIL_AVX512 Words(const Words& other) : all(other.all) {}  // NOLINT
    Words& operator=(const Words&) = default;
  };
  using Sums = Words;

  NPUZZLE_DETAIL_AVX512 static Words load(const std::int16_t* from) {
    return _mm512_loadu_si512(from);
  }
  NPUZZLE_DETAIL_AVX512 static Words load_pair(const std::int16_t* from) {
    std::int32_t pair = 0;
    std::memcpy(&pair, from, sizeof pair);
    return _mm512_set1_epi32(pair);
  }
  NPUZZLE_DETAIL_AVX512 static void store(std::int16_t* to, const Words& a) {
    _mm512_storeu_si512(to, a.all);
  }
  NPUZZLE_DETAIL_AVX512 static Words add(const Words& a, const Words& b) {
    __m512i sum = _mm512_add_epi16(a.all, b.all);
    asm("" : "+v"(sum));
    return sum;
  }
  NPUZZLE_DETAIL_AVX512 static Words subtract(const Words& a, const Words& b) {
    return _mm512_sub_epi16(a.all, b.all);
  }
  NPUZZLE_DETAIL_AVX512 static Words rectify(const Words& a) {
    return _mm512_max_epi16(a.all, Words().all);
  }
  NPUZZLE_DETAIL_AVX512 static Words scale(const Words& a, const Words& b) {
    return _mm512_mulhrs_epi16(a.all, b.all);
  }
  NPUZZLE_DETAIL_AVX512 static Sums dot(const Sums& sums, const Words& a, const Words& b) {
    return _mm512_add_epi32(sums.all, _mm512_madd_epi16(a.all, b.all));
  }
  NPUZZLE_DETAIL_AVX512 static Words narrow(const Sums& sums, int shift) {
    const __m512i shifted = _mm512_maskz_srai_epi32(kAll, sums.all, shift);
    return _mm512_maskz_min_epi32(kAll, _mm512_maskz_max_epi32(kAll, shifted, Words().all),
                                  _mm512_set1_epi32(32767));
  }
  NPUZZLE_DETAIL_AVX512 static std::int32_t total(const Sums& sums) {
    return Avx2Words::total({_mm512_maskz_extracti64x4_epi64(15, sums.all, 0),
                             _mm512_maskz_extracti64x4_epi64(15, sums.all, 1)});
  }
};

}  // namespace npuzzle::detail
#endif
