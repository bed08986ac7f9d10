// The bytes of a file or of standard input, as they arrive.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "os/os.hpp"

namespace cli {

bool names_file(const std::string& word);

// "-" is standard input. Throws Failure.
class InputFile {
 public:
  static constexpr std::size_t kChunkBytes = 1 << 16;

  explicit InputFile(const std::string& name);

  // What has arrived, valid until the next call. Empty at the end, or after a signal.
  std::string_view read();

 private:
  [[noreturn]] void refuse() const;

  std::string name_;
  os::File file_;
  std::array<char, kChunkBytes> buffer_;  // Not zeroed: one board would pay for all of its pages.
};

// Calls take(bytes) with each piece of an InputFile, until it returns false.
void read_file(const std::string& name, const std::function<bool(std::string_view)>& take);

}  // namespace cli
