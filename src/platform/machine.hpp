// How many cores and how much memory this process may use. Asking reads several files.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <limits>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "platform/file.hpp"

#if defined(__linux__)
#include <sched.h>
#endif
#if defined(__unix__) || defined(__APPLE__)
#include <unistd.h>
#endif

namespace npuzzle::detail {

// The limits of a Linux container, from control groups of version 1 or 2.
class Cgroups {
 public:
  explicit Cgroups(std::filesystem::path root = "/") : root_(std::move(root)) {}

  // Both are infinite where there is no limit.
  double memory_bytes() const {
    double least = kNoLimit;
    for (const auto& group : groups("memory")) {
      for (const char* limit : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
        least = std::min(least, numbers(group / limit)[0]);
      }
    }
    return least;
  }

  double cores() const {
    double least = kNoLimit;
    for (const auto& group : groups("cpu")) {
      auto [quota, period] = numbers(group / "cpu.max");
      if (quota == kNoLimit) {
        quota = numbers(group / "cpu.cfs_quota_us")[0];
        period = numbers(group / "cpu.cfs_period_us")[0];
      }
      if (period != kNoLimit) least = std::min(least, std::ceil(quota / period));
    }
    return least;
  }

 private:
  static constexpr double kNoLimit = std::numeric_limits<double>::infinity();

  // A missing file, "max" and -1 all mean no limit.
  static std::array<double, 2> numbers(const std::filesystem::path& path) {
    std::array<double, 2> found = {kNoLimit, kNoLimit};
    const File file = open_file(path, "r");
    for (double& number : found) {
      if (!file || std::fscanf(file.get(), "%lf", &number) != 1 || number <= 0) number = kNoLimit;
    }
    return found;
  }

  // Our group's folder and all above it, since their limits bind too. A container that sees its
  // own group at the top, under the host's name for it, is served by the same walk.
  std::vector<std::filesystem::path> groups(const std::string& controller) const {
    std::vector<std::filesystem::path> folders;
    const File file = open_file(root_ / "proc/self/cgroup", "r");
    for (std::array<char, 4096> text{};
         file && std::fgets(text.data(), text.size(), file.get()) != nullptr;) {
      // As in "4:cpu,cpuacct:/a/b", or "0::/a/b" in version 2.
      const std::string line(text.data());
      const std::size_t names_at = line.find(':') + 1;
      const std::size_t path_at = line.find(':', names_at) + 1;
      const std::string names = "," + line.substr(names_at, path_at - names_at - 1) + ",";
      if (names != ",," && names.find("," + controller + ",") == std::string::npos) continue;
      folders.push_back(root_ / "sys/fs/cgroup" / (names == ",," ? "" : controller));
      const std::filesystem::path group = line.substr(path_at, line.find('\n') - path_at);
      for (const auto& step : group.relative_path()) folders.push_back(folders.back() / step);
    }
    return folders;
  }

  std::filesystem::path root_;
};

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
