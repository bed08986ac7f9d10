#include "cli/console.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "cli/escape.hpp"
#include "os/os.hpp"

namespace cli {

void Console::flush() { send(buffer_.size()); }

// A pipe takes a piece of this size whole or not at all. Pieces end where lines do, so no signal
// can leave half of a short line behind.
void Console::send(std::size_t bytes) {
  constexpr std::size_t kPieceBytes = 4096;
  if (bytes > 0) erase_progress();
  for (std::string_view rest(buffer_.data(), bytes); !rest.empty() && !write_failed_;) {
    std::string_view piece = rest.substr(0, kPieceBytes);
    if (const std::size_t end = piece.rfind('\n'); end != std::string_view::npos) {
      piece = piece.substr(0, end + 1);
    }
    rest.remove_prefix(piece.size());
    if (os::write_all(stdout, piece)) continue;
    const int cause = errno;
    give_up_output();
    // A reader that has had enough, as `head` does, needs no telling.
    if (cause != EPIPE && cause != EINTR) {
      std::fprintf(stderr, "npuzzle: cannot write the output: %s\n", std::strerror(cause));
    }
  }
  buffer_.erase(0, bytes);
}

void Console::give_up_output() {
  write_failed_ = true;
  raise_status(Exit::InputOutput);
}

void Console::check_reader() {
  if (os::has_lost_reader(stdout)) give_up_output();
}

void Console::print_line(std::string_view text) {
  print(escaped(text, Escape::ForTerminal) + "\n");
}

void Console::note(std::string_view message) {
  flush();
  erase_progress();
  std::fprintf(stderr, "npuzzle: %s\n", escaped(message, Escape::ForTerminal).c_str());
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
  const std::size_t room = std::max<int>(os::terminal_size(stderr).cols, 4) - 3;
  progress_width_ = std::min(std::max(progress_width_, line.size()), room);
  line.resize(progress_width_, ' ');
  std::fprintf(stderr, "\r%s", line.c_str());
}

void Console::erase_progress() {
  // With the ^C that the terminal may have put after it.
  if (progress_width_ > 0) std::fprintf(stderr, "\r%*s  \r", static_cast<int>(progress_width_), "");
  progress_width_ = 0;
}

bool Console::must_stop() const { return write_failed_ || os::interruption() != 0; }

int Console::finish() {
  flush();
  erase_progress();
  os::die_if_interrupted();
  return static_cast<int>(status_);
}

}  // namespace cli
