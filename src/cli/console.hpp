// Standard output, standard error and the exit status.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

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

// For one thread at a time.
class Console {
 public:
  // Buffered.
  void print(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() < kBufferBytes) return;
    const std::size_t end = buffer_.rfind('\n');
    send(end == std::string::npos ? buffer_.size() : end + 1);
  }
  void flush();
  // For a line that may quote a user's text, which must not drive the terminal.
  void print_line(std::string_view text);
  // Notices that the reader has gone, while there is nothing to write.
  void check_reader();

  // A line on standard error, as safe as print_line().
  void note(std::string_view message);
  void fail(Exit status, std::string_view message);
  void raise_status(Exit status);

  // A line that is overwritten and finally erased, where standard error is a terminal.
  void show_progress(std::string line);

  // After Ctrl-C, or once nothing more can be written.
  bool must_stop() const;

  // Returns the exit status, or dies of the signal that was caught.
  int finish();

 private:
  static constexpr std::size_t kBufferBytes = 1 << 16;

  void send(std::size_t bytes);
  void give_up_output();
  void erase_progress();

  std::string buffer_;
  std::size_t progress_width_ = 0;
  bool write_failed_ = false;
  Exit status_ = Exit::Success;
};

}  // namespace cli
