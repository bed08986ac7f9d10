#include "cli/input_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include "cli/console.hpp"

namespace cli {

bool names_file(const std::string& word) {
  std::error_code error;
  return std::filesystem::exists(word, error) || error == std::errc::permission_denied;
}

InputFile::InputFile(const std::string& name)
    : name_(name), file_(name == "-" ? os::File(nullptr, nullptr) : os::open_file(name, "rb")) {
  if (name != "-" && file_ == nullptr) refuse();
}

std::string_view InputFile::read() {
  const std::ptrdiff_t count =
      os::read_some(file_ != nullptr ? file_.get() : stdin, buffer_.data(), buffer_.size());
  if (count < 0 && os::interruption() == 0) refuse();
  return {buffer_.data(), static_cast<std::size_t>(std::max<std::ptrdiff_t>(count, 0))};
}

void InputFile::refuse() const {
  const std::string cause = std::strerror(errno);
  throw Failure(Exit::InputOutput,
                "cannot read " + (name_ == "-" ? "stdin" : name_) + ": " + cause);
}

void read_file(const std::string& name, const std::function<bool(std::string_view)>& take) {
  InputFile file(name);
  for (std::string_view bytes = file.read(); !bytes.empty() && take(bytes);) bytes = file.read();
}

}  // namespace cli
