// All that the executable asks of the operating system. Each kind has its own source files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace os {

// The words after the program's name. These and all names of files are UTF-8, on Windows too.
std::vector<std::string> arguments(int count, char** words);

// Empty if it is not known.
std::string home_folder();

// Makes the standard streams carry bytes unchanged, and a failed write an error, not a signal.
void set_up_streams();

// From here on, Ctrl-C and its kin only make interruption() return their signal's number. One
// that the program was started to ignore stays ignored.
void catch_interruptions();
int interruption();
// A shell stops its loop only if the program died of the signal.
void die_if_interrupted();

// Keeps the allocator from holding on to large blocks, which would count against a memory limit.
void return_freed_memory();

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// Null on failure, with the cause in errno.
File open_file(const std::string& name, const char* mode);

bool is_terminal(std::FILE* stream);

// Returns what has arrived instead of waiting to fill the buffer: 0 at the end, -1 with errno set.
std::ptrdiff_t read_some(std::FILE* stream, char* buffer, std::size_t size);

// Unbuffered. False with errno set: EINTR if, after an interruption, the reader takes nothing.
bool write_all(std::FILE* stream, std::string_view bytes);
bool has_lost_reader(std::FILE* stream);

struct TerminalSize {
  int rows = 24;
  int cols = 80;
  bool operator==(const TerminalSize&) const = default;
};
TerminalSize terminal_size(std::FILE* stream);

// While one exists, the program has the whole screen and gets keys and clicks as they come.
class FullScreen {
 public:
  // The other screen, no cursor, no wrapping, and mouse reports, in SGR form where there is one.
  static constexpr const char* kEnter = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h";
  static constexpr const char* kLeave = "\x1b[0m\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";

  FullScreen();
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen();

  // The bytes typed within this time, or nothing if the terminal is gone.
  static std::optional<std::string> read_keys(int milliseconds);
  // Asks for what Ctrl-Z usually does.
  static void suspend();
  // If that or a signal has asked the program to stop, gives the terminal back and stops. Returns
  // whether the program has been continued since the last call, and so must draw everything anew.
  static bool follow_job_control();
};

struct ChildRun {
  enum class End : std::uint8_t { Finished, Crashed, TimedOut, Flooded, Interrupted, NotStarted };
  static constexpr std::size_t kMaxOutput = 16 << 20;
  static constexpr std::size_t kKeptErrors = 2000;

  End end = End::Finished;
  std::string cause;  // Of Crashed and NotStarted, in the system's words.
  std::string output;
  std::string errors;  // The start of its standard error.
  double seconds = 0;
};

// Runs a program that cannot be trusted to read, to end or to keep quiet: without a shell, and with
// the input in a file as judges do. Every process that it starts ends with the run, or with this
// program, however that dies. No other thread may be running. Throws std::system_error.
ChildRun run_child(const std::vector<std::string>& command, const std::string& input,
                   double seconds);

// The commands that ImageMagick may be installed as.
std::vector<std::string> image_magick_names();

}  // namespace os
