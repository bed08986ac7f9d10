// The processor's extensions, chosen at run time.
#pragma once

#include <cstdint>

#if defined(__GNUC__)
#define NPUZZLE_DETAIL_INLINE inline __attribute__((always_inline))
#define NPUZZLE_DETAIL_NOINLINE __attribute__((noinline))
#define NPUZZLE_DETAIL_UNROLL _Pragma("GCC unroll 32")
#else
#define NPUZZLE_DETAIL_INLINE inline
#define NPUZZLE_DETAIL_NOINLINE
#define NPUZZLE_DETAIL_UNROLL
#endif

// Not on Windows, where GCC does not align the stack for wide registers.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define NPUZZLE_DETAIL_X86 1
#define NPUZZLE_DETAIL_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten))
#define NPUZZLE_DETAIL_AVX512 __attribute__((target("avx512f,avx512bw,bmi,bmi2,popcnt"), flatten))
#endif

namespace npuzzle::detail {

// Each includes the ones before it.
enum class Extensions : std::uint8_t { None, Avx2, Avx512 };

inline Extensions available_extensions() {
#if defined(NPUZZLE_DETAIL_X86)
  if (__builtin_cpu_supports("avx512bw")) return Extensions::Avx512;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return Extensions::Avx2;
#endif
  return Extensions::None;
}

// Only as far as the second-level cache, which can wait for more reads at once than the first.
NPUZZLE_DETAIL_INLINE void prefetch_far([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address, 0, 2);
#endif
}

NPUZZLE_DETAIL_INLINE void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#endif
}

}  // namespace npuzzle::detail
