#include "play/file_prompt.hpp"

#include "os/os.hpp"

namespace play {

void edit_name(std::string& typed, char key) {
  constexpr std::size_t kLongestName = 4096;
  if (key == '\b' || key == 127) {
    while (!typed.empty() && (typed.back() & 0xC0) == 0x80) typed.pop_back();
    if (!typed.empty()) typed.pop_back();
  } else if (static_cast<unsigned char>(key) >= ' ' && typed.size() < kLongestName) {
    typed += key;
  }
}

std::string as_path(std::string typed) {
  typed.erase(0, typed.find_first_not_of(' '));
  typed.erase(typed.find_last_not_of(' ') + 1);
  if (typed.size() >= 2 && (typed[0] == '\'' || typed[0] == '"') && typed.back() == typed[0]) {
    return typed.substr(1, typed.size() - 2);
  }
  for (std::size_t at = 0; (at = typed.find("\\ ")) != std::string::npos;) typed.erase(at, 1);
  const std::string home = os::home_folder();
  return typed.starts_with("~/") && !home.empty() ? home + typed.substr(1) : typed;
}

}  // namespace play
