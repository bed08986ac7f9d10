#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "os/os.hpp"

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace os {
namespace {

std::atomic<int> caught_signal = 0;
std::atomic<bool> asked_to_stop = false;
std::atomic<bool> continued = false;
std::atomic<bool> has_the_screen = false;
termios usual_mode;

// A signal that the program was started to ignore stays ignored.
void handle(int signal, void (*handler)(int), unsigned flags) {
  struct sigaction action = {};
  if (sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN) return;
  action.sa_handler = handler;
  action.sa_flags = static_cast<int>(flags);
  sigaction(signal, &action, nullptr);
}

// What has happened to the descriptor, as poll() tells it; 0 if nothing has.
int events_within(int descriptor, short wanted, int milliseconds) {
  pollfd waiting = {descriptor, wanted, 0};
  return poll(&waiting, 1, milliseconds) > 0 ? waiting.revents : 0;
}

void note_interruption(int signal) { caught_signal = signal; }
void note_stop_request(int /*signal*/) { asked_to_stop = true; }

void write_to_screen(const char* text) {
  [[maybe_unused]] const auto written = write(STDOUT_FILENO, text, std::strlen(text));
}

void enter_screen() {
  termios raw = usual_mode;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG | IEXTEN);
  raw.c_iflag &= ~static_cast<tcflag_t>(IXON);
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  // In the background this stops the program, until it is brought forward or interrupted.
  if (interruption() != 0 || tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0) return;
  has_the_screen = true;
  write_to_screen(FullScreen::kEnter);
}

void leave_screen() {
  if (!has_the_screen.exchange(false)) return;
  write_to_screen(FullScreen::kLeave);
  tcsetattr(STDIN_FILENO, TCSANOW, &usual_mode);
}

}  // namespace

std::vector<std::string> arguments(int count, char** words) { return {words + 1, words + count}; }

std::string home_folder() {
  const char* home = std::getenv("HOME");
  return home != nullptr ? home : "";
}

File open_file(const std::string& name, const char* mode) {
  return {std::fopen(name.c_str(), mode), [](std::FILE* file) { return std::fclose(file); }};
}

void set_up_streams() {
  // A file that we open must not take a closed stream's place. These fail as a closed one would.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
  handle(SIGPIPE, SIG_IGN, 0);
  handle(SIGXFSZ, SIG_IGN, 0);
}

// Without SA_RESTART, so that a read that is waiting returns.
void catch_interruptions() {
  for (const int signal : {SIGINT, SIGTERM}) handle(signal, note_interruption, 0);
}

int interruption() { return caught_signal; }

void die_if_interrupted() {
  if (caught_signal == 0) return;
  handle(caught_signal, SIG_DFL, 0);
  raise(caught_signal);
  _exit(128 + caught_signal);  // The first process of a container cannot die of its own signal.
}

void return_freed_memory() {
#if defined(__GLIBC__)
  mallopt(M_MMAP_THRESHOLD, 1 << 18);
#endif
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::ptrdiff_t read_some(std::FILE* stream, char* buffer, std::size_t size) {
  return read(fileno(stream), buffer, size);
}

bool write_all(std::FILE* stream, std::string_view bytes) {
  constexpr int kPatienceMilliseconds = 1000;
  for (bool is_full = false; !bytes.empty();) {
    if ((is_full || caught_signal != 0) &&
        events_within(fileno(stream), POLLOUT, kPatienceMilliseconds) == 0 && caught_signal != 0) {
      errno = EINTR;
      return false;
    }
    const ssize_t count = write(fileno(stream), bytes.data(), bytes.size());
    is_full = count < 0;
    if (is_full && errno != EINTR && errno != EAGAIN) return false;
    if (!is_full) bytes.remove_prefix(count);
  }
  return true;
}

bool has_lost_reader(std::FILE* stream) {
  return (events_within(fileno(stream), POLLOUT, 0) & (POLLERR | POLLHUP)) != 0;
}

TerminalSize terminal_size(std::FILE* stream) {
  winsize size = {};
  if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) {
    return {};
  }
  return {size.ws_row, size.ws_col};
}

FullScreen::FullScreen() {
  tcdrain(STDIN_FILENO);  // In the background, this waits until the shell has handed over.
  tcgetattr(STDIN_FILENO, &usual_mode);
  const auto leave_and_die = [](int signal) {
    leave_screen();
    raise(signal);
  };
  for (const int signal : {SIGQUIT, SIGABRT, SIGSEGV}) handle(signal, leave_and_die, SA_RESETHAND);
  // Not so for a hang-up: a handler may run on a search's thread, while the game goes on drawing.
  handle(SIGHUP, note_interruption, 0);
  handle(SIGTSTP, note_stop_request, SA_RESTART);
  // SIGSTOP cannot be caught, but what the shell did meanwhile can be put right.
  handle(
      SIGCONT, [](int) { continued = true; }, SA_RESTART);
  enter_screen();
}

FullScreen::~FullScreen() {
  leave_screen();
  handle(SIGTSTP, SIG_DFL, 0);
}

std::optional<std::string> FullScreen::read_keys(int milliseconds) {
  if (events_within(STDIN_FILENO, POLLIN, milliseconds) == 0) return "";
  std::array<char, 4096> keys{};
  const std::ptrdiff_t count = read_some(stdin, keys.data(), keys.size());
  if (count <= 0) return {};
  return std::string(keys.data(), count);
}

void FullScreen::suspend() { raise(SIGTSTP); }

bool FullScreen::follow_job_control() {
  if (asked_to_stop.exchange(false)) {
    leave_screen();
    handle(SIGTSTP, SIG_DFL, 0);
    raise(SIGTSTP);
    handle(SIGTSTP, note_stop_request, SA_RESTART);
  } else if (!continued) {
    return false;
  }
  enter_screen();
  continued = false;
  return true;
}

// It was `convert` before version 7.
std::vector<std::string> image_magick_names() { return {"magick", "convert"}; }

}  // namespace os
