// Files and folders. The files are C's: streams would cost every run of the program their start-up.
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>

namespace npuzzle::detail {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// Null on failure, with the cause in errno. Only Windows's wide calls take any user's name.
inline File open_file(const std::filesystem::path& path, const char* mode) {
#if defined(_WIN32)
  return File(_wfopen(path.c_str(), std::filesystem::path(mode).c_str()));
#else
  return File(std::fopen(path.c_str(), mode));
#endif
}

// Empty if it is not set.
inline std::filesystem::path path_from_environment(const std::filesystem::path& name) {
#if defined(_WIN32)
  const wchar_t* value = _wgetenv(name.c_str());
#else
  const char* value = std::getenv(name.c_str());
#endif
  return value != nullptr ? value : std::filesystem::path();
}

// Where programs keep their caches; empty if that is not known.
inline std::filesystem::path user_cache_folder() {
#if defined(_WIN32)
  return path_from_environment("LOCALAPPDATA");
#else
  const std::filesystem::path home = path_from_environment("HOME");
#if defined(__APPLE__)
  return home.empty() ? home : home / "Library/Caches";
#else
  if (auto chosen = path_from_environment("XDG_CACHE_HOME"); chosen.is_absolute()) return chosen;
  return home.empty() ? home : home / ".cache";
#endif
#endif
}

}  // namespace npuzzle::detail
