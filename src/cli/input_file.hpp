// The bytes of a file, or for "-" of standard input, as they arrive. A failure throws Failure.
#pragma once

#include <array>
#include <cstring>
#include <filesystem>

#include "cli/console.hpp"
#include "npuzzle/text/reading.hpp"

namespace cli {

constexpr std::size_t kChunkBytes = 1 << 16;

inline bool names_file(const std::string& word) {
  std::error_code error;
  return std::filesystem::exists(word, error) || error == std::errc::permission_denied;
}

// It ends after a signal too.
inline npuzzle::TextSource open_input(const std::string& name) {
  const auto failure = [shown = name == "-" ? "stdin" : name] {
    return Failure(Exit::InputOutput, "cannot read " + shown + ": " + std::strerror(errno));
  };
  std::shared_ptr<std::FILE> file;
  if (name != "-") file = os::open_file(name, "rb");
  if (name != "-" && !file) throw failure();
  return [=](std::string& text) {
    std::array<char, kChunkBytes> bytes;  // Not zeroed: one board would pay for all of its pages.
    const std::ptrdiff_t count =
        os::read_some(file ? file.get() : stdin, bytes.data(), kChunkBytes);
    if (count < 0 && os::interruption() == 0) throw failure();
    if (count > 0) text.append(bytes.data(), count);
    return count > 0;
  };
}

// Calls take(bytes) with each piece, until it returns false.
inline void read_file(const std::string& name, const std::function<bool(std::string_view)>& take) {
  const npuzzle::TextSource source = open_input(name);
  for (std::string bytes; source(bytes) && take(bytes);) bytes.clear();
}

}  // namespace cli
