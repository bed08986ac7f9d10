// C's files, closed by their owner. Streams would cost every run of the program their start-up.
#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

namespace npuzzle::detail {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// Null on failure, with the cause in errno.
inline File open_file(const std::filesystem::path& path, const char* mode) {
  return File(std::fopen(path.string().c_str(), mode));
}

}  // namespace npuzzle::detail
