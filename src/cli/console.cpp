#include "cli/console.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "os/os.hpp"

namespace cli {

void Console::flush() {
  if (buffer_.empty()) return;
  erase_progress();
  const bool written =
      write_failed_ ||
      (std::fwrite(buffer_.data(), buffer_.size(), 1, stdout) == 1 && std::fflush(stdout) == 0);
  const int cause = errno;
  buffer_.clear();
  if (written) return;
  write_failed_ = true;
  raise_status(Exit::InputOutput);
  // A reader that has had enough, as `head` does, needs no telling.
  if (cause != EPIPE && cause != EINTR) {
    note(std::string("cannot write the output: ") + std::strerror(cause));
  }
}

void Console::note(std::string_view message) {
  flush();
  erase_progress();
  std::string line = "npuzzle: " + std::string(message);
  // Messages quote file names and arguments, which must not drive the terminal.
  std::replace_if(
      line.begin(), line.end(), [](unsigned char c) { return c < ' ' || c == 127; }, '?');
  std::fprintf(stderr, "%s\n", line.c_str());
}

void Console::fail(Exit status, std::string_view message) {
  raise_status(status);
  note(message);
}

void Console::raise_status(Exit status) {
  if (status_ == Exit::Success || status < status_) status_ = status;
}

void Console::show_progress(std::string line) {
  if (!os::is_terminal(stderr)) return;
  const std::size_t room = os::terminal_size(stderr).cols - 1;
  progress_width_ = std::min(std::max(progress_width_, line.size()), room);
  line.resize(progress_width_, ' ');
  std::fprintf(stderr, "\r%s", line.c_str());
}

void Console::erase_progress() {
  if (progress_width_ > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(progress_width_), "");
  progress_width_ = 0;
}

bool Console::must_stop() const { return write_failed_ || os::interruption() != 0; }

int Console::finish() {
  flush();
  erase_progress();
  return os::interruption() != 0 ? 128 + os::interruption() : static_cast<int>(status_);
}

}  // namespace cli
