// The operations of lanes.hpp on eight numbers with AVX2, and on sixteen with AVX-512, and the
// choice among them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "platform/cpu.hpp"
#include "platform/lanes.hpp"

#if defined(NPUZZLE_DETAIL_X86)
#include <immintrin.h>
#endif

namespace npuzzle::detail {

#if defined(NPUZZLE_DETAIL_X86)
struct EightLanes : WideLanes<8> {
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

  NPUZZLE_DETAIL_AVX2 static Halves load_rows(const Row* rows, const std::uint32_t* numbers) {
    return _mm256_set_m128i(FourLanes::load(&rows[numbers[4]]).raw,
                            FourLanes::load(&rows[numbers[0]]).raw);
  }
  template <unsigned Pairs>
  NPUZZLE_DETAIL_AVX2 static Halves shuffle_bytes(Vector bytes, const Halves& places) {
    return _mm256_shuffle_epi8(bytes.raw, places.raw);
  }
  NPUZZLE_DETAIL_AVX2 static Vector scaled(Vector a, Vector b) {
    return _mm256_mulhrs_epi16(a.raw, b.raw);
  }
  NPUZZLE_DETAIL_AVX2 static Vector pair_products(Vector a, Vector b) {
    return _mm256_madd_epi16(a.raw, b.raw);
  }
  NPUZZLE_DETAIL_AVX2 static Vector at_once(Vector sum) {
    asm("" : "+x"(sum.raw));
    return sum;
  }

  NPUZZLE_DETAIL_AVX2 static unsigned less(Vector a, Vector b) {
    return _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(b.raw, a.raw)));
  }
  // AVX2 cannot compress, so a table says which lane goes to each place.
  NPUZZLE_DETAIL_AVX2 static void pack(std::uint32_t* to, unsigned chosen, Vector value) {
    const Vector sources = Vector(kPackings[chosen]) >> Vector(Words{0, 4, 8, 12, 16, 20, 24, 28});
    store(to, _mm256_permutevar8x32_epi32(value.raw, sources.raw));
  }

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
struct SixteenLanes : WideLanes<16> {
  static constexpr __mmask16 kAll = 0xFFFF;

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
  NPUZZLE_DETAIL_AVX512 static Vector scaled(Vector a, Vector b) {
    return _mm512_mulhrs_epi16(a.raw, b.raw);
  }
  NPUZZLE_DETAIL_AVX512 static Vector pair_products(Vector a, Vector b) {
    return _mm512_madd_epi16(a.raw, b.raw);
  }

  NPUZZLE_DETAIL_AVX512 static unsigned less(Vector a, Vector b) {
    return _mm512_cmplt_epu32_mask(a.raw, b.raw);
  }
  NPUZZLE_DETAIL_AVX512 static void pack(std::uint32_t* to, unsigned chosen, Vector value) {
    store(to, _mm512_mask_compress_epi32(value.raw, static_cast<__mmask16>(chosen), value.raw));
  }
};

NPUZZLE_DETAIL_AVX512 inline SixteenLanes::Vector small_product(const SixteenLanes::Vector& a,
                                                                const SixteenLanes::Vector& b) {
  return _mm512_madd_epi16(a.raw, b.raw);
}

template <class Work>
NPUZZLE_DETAIL_AVX2 auto with_avx2(Work work) {
  return work(EightLanes());
}
template <class Work>
NPUZZLE_DETAIL_AVX512 auto with_avx512(Work work) {
  return work(SixteenLanes());
}
#endif

// Calls work(lanes) with the widest that the extensions allow, and has it compiled for those.
template <class Work>
auto with_lanes([[maybe_unused]] Extensions extensions, Work work) {
#if defined(NPUZZLE_DETAIL_X86)
  if (extensions == Extensions::Avx512) return with_avx512(work);
  if (extensions == Extensions::Avx2) return with_avx2(work);
#endif
  return work(PortableLanes());
}

}  // namespace npuzzle::detail
