// The processor: how many cores we may use, and its extensions, chosen at run time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <thread>

#if defined(__linux__)
#include <sched.h>
#endif

#if defined(__GNUC__)
#define NPUZZLE_DETAIL_INLINE inline __attribute__((always_inline))
#else
#define NPUZZLE_DETAIL_INLINE inline
#endif

// Not on Windows, where GCC does not align the stack for wide registers.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define NPUZZLE_DETAIL_X86 1
#define NPUZZLE_DETAIL_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten))
#define NPUZZLE_DETAIL_AVX512 __attribute__((target("avx512f,avx512bw,bmi,bmi2,popcnt"), flatten))
#else
#define NPUZZLE_DETAIL_AVX2
#endif

namespace npuzzle::detail {

inline int usable_cores() {
#if defined(__linux__)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

// 0 asks for every core. A few threads more than that do no harm, but thousands would.
inline int threads_for(int asked) {
  constexpr int kMaxSpareThreads = 8;
  return asked <= 0 ? usable_cores() : std::min(asked, usable_cores() + kMaxSpareThreads);
}

// Each includes the ones before it.
enum class Extensions : std::uint8_t { None, Avx2, Avx512 };

inline Extensions available_extensions() {
#if defined(NPUZZLE_DETAIL_X86)
  if (__builtin_cpu_supports("avx512bw")) return Extensions::Avx512;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return Extensions::Avx2;
#endif
  return Extensions::None;
}

NPUZZLE_DETAIL_INLINE void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#endif
}

}  // namespace npuzzle::detail
