// Standard output, standard error and the exit status.
#pragma once

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "cli/escape.hpp"
#include "os/os.hpp"

namespace cli {

// Of two that apply, the lower status is the one to exit with.
enum class Exit : std::uint8_t {
  Success = 0,
  InputOutput = 1,
  BadInput = 2,
  Limit = 3,
  WrongMoves = 4
};

// Ends the command. A std::invalid_argument does so too, as bad input.
struct Failure : std::runtime_error {
  Failure(Exit exit_status, const std::string& message)
      : std::runtime_error(message), status(exit_status) {}
  Exit status;
};

class Console {
 public:
  std::mutex mutex;  // Whoever uses the console while other threads run holds this.

  // Buffered.
  void print(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() < kBufferBytes) return;
    const std::size_t end = buffer_.rfind('\n');
    send(end == std::string::npos ? buffer_.size() : end + 1);
  }
  void flush() { send(buffer_.size()); }
  // For a line that may quote a user's text, which must not drive the terminal.
  void print_line(std::string_view text) { print(escaped(text, Escape::ForTerminal) + "\n"); }
  // Notices that the reader has gone, while there is nothing to write.
  void check_reader() { write_failed_ |= os::has_lost_reader(stdout); }

  // A line on standard error, as safe as print_line().
  void note(std::string_view message) {
    flush();
    erase_progress();
    std::fprintf(stderr, "npuzzle: %s\n", escaped(message, Escape::ForTerminal).c_str());
  }
  void fail(Exit status, std::string_view message) {
    raise_status(status);
    note(message);
  }
  void raise_status(Exit status) {
    if (status_ == Exit::Success || status < status_) status_ = status;
  }

  // A line that is overwritten and finally erased, where standard error is a terminal.
  void show_progress(std::string line) {
    if (!os::is_terminal(stderr)) return;
    const std::size_t room = std::max<int>(os::terminal_size(stderr).cols, 4) - 3;
    progress_width_ = std::min(std::max(progress_width_, line.size()), room);
    line.resize(progress_width_, ' ');
    std::fprintf(stderr, "\r%s", line.c_str());
  }

  // After Ctrl-C, or once nothing more can be written.
  bool must_stop() const { return write_failed_ || os::interruption() != 0; }

  // Returns the exit status, or dies of the signal that was caught.
  int finish() {
    flush();
    erase_progress();
    os::die_if_interrupted();
    return static_cast<int>(write_failed_ ? Exit::InputOutput : status_);
  }

 private:
  static constexpr std::size_t kBufferBytes = 1 << 16;

  // A pipe takes a piece of this size whole or not at all. Pieces end where lines do, so no signal
  // can leave half of a short line behind.
  void send(std::size_t bytes) {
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
      write_failed_ = true;
      // A reader that has had enough, as `head` does, needs no telling.
      if (cause != EPIPE && cause != EINTR) {
        std::fprintf(stderr, "npuzzle: cannot write the output: %s\n", std::strerror(cause));
      }
    }
    buffer_.erase(0, bytes);
  }

  void erase_progress() {
    const int width = static_cast<int>(std::exchange(progress_width_, 0));
    // With the ^C that the terminal may have put after it.
    if (width > 0) std::fprintf(stderr, "\r%*s  \r", width, "");
  }

  std::string buffer_;
  std::size_t progress_width_ = 0;
  bool write_failed_ = false;
  Exit status_ = Exit::Success;
};

}  // namespace cli
