// How many cores and how much memory this process may use. Asking reads several files.
#pragma once

#include <algorithm>
#include <cstdint>
#include <thread>

#include "platform/cgroup.hpp"

#if defined(__linux__)
#include <sched.h>
#endif
#if defined(__unix__) || defined(__APPLE__)
#include <unistd.h>
#endif

namespace npuzzle::detail {

inline int usable_cores() {
  double cores = std::max(1U, std::thread::hardware_concurrency());
#if defined(__linux__)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::min(cores, Cgroups().cores()));
}

// In bytes.
inline std::uint64_t usable_memory() {
#if defined(_SC_PHYS_PAGES)
  const auto physical =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
#else
  const double physical = 8e9;  // A modest guess.
#endif
  return static_cast<std::uint64_t>(std::min(physical, Cgroups().memory_bytes()));
}

}  // namespace npuzzle::detail
