// Where the executable keeps its tables.
#pragma once

#include <cstdlib>
#include <filesystem>

namespace npuzzle {

// $NPUZZLE_CACHE_DIR, otherwise the platform's usual cache folder; empty if there is neither.
inline std::filesystem::path default_cache_dir() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::filesystem::path(value != nullptr ? value : "");
  };
  if (auto chosen = variable("NPUZZLE_CACHE_DIR"); !chosen.empty()) return chosen;
#if defined(_WIN32)
  if (const auto local = variable("LOCALAPPDATA"); !local.empty()) return local / "npuzzle";
#elif defined(__APPLE__)
  if (const auto home = variable("HOME"); !home.empty()) return home / "Library/Caches/npuzzle";
#else
  if (const auto cache = variable("XDG_CACHE_HOME"); cache.is_absolute()) return cache / "npuzzle";
  if (const auto home = variable("HOME"); !home.empty()) return home / ".cache/npuzzle";
#endif
  return {};
}

}  // namespace npuzzle
