#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>

#include "os/os.hpp"
#include "os/posix_calls.hpp"

namespace os {
namespace {

std::atomic<bool> asked_to_stop = false;
std::atomic<bool> continued = false;
std::atomic<bool> has_the_screen = false;
termios usual_mode;

void catch_stop_requests() {
  handle(
      SIGTSTP, [](int) { asked_to_stop = true; }, SA_RESTART);
}

void write_to_screen(const char* text) {
  [[maybe_unused]] const auto written = write(STDOUT_FILENO, text, std::strlen(text));
}

}  // namespace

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
    leave();
    raise(signal);
  };
  for (const int signal : {SIGHUP, SIGQUIT, SIGABRT, SIGSEGV}) {
    handle(signal, leave_and_die, SA_RESETHAND);
  }
  catch_stop_requests();
  // SIGSTOP cannot be caught, but what the shell did meanwhile can be put right.
  handle(
      SIGCONT, [](int) { continued = true; }, SA_RESTART);
  enter();
}

FullScreen::~FullScreen() {
  leave();
  handle(SIGTSTP, SIG_DFL, 0);
}

void FullScreen::enter() {
  termios raw = usual_mode;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG | IEXTEN);
  raw.c_iflag &= ~static_cast<tcflag_t>(IXON);
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  // In the background this stops the program, until it is brought forward or interrupted.
  if (interruption() != 0 || tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0) return;
  has_the_screen = true;
  write_to_screen(kEnter);
}

void FullScreen::leave() {
  if (!has_the_screen.exchange(false)) return;
  write_to_screen(kLeave);
  tcsetattr(STDIN_FILENO, TCSANOW, &usual_mode);
}

std::optional<std::string> FullScreen::read_keys(int milliseconds) {
  if (!has_input_within(STDIN_FILENO, milliseconds)) return "";
  std::array<char, 4096> keys{};
  const std::ptrdiff_t count = read_some(stdin, keys.data(), keys.size());
  if (count <= 0) return {};
  return std::string(keys.data(), count);
}

void FullScreen::suspend() { raise(SIGTSTP); }

bool FullScreen::follow_job_control() {
  if (asked_to_stop.exchange(false)) {
    leave();
    handle(SIGTSTP, SIG_DFL, 0);
    raise(SIGTSTP);
    catch_stop_requests();
  } else if (!continued) {
    return false;
  }
  enter();
  continued = false;
  return true;
}

}  // namespace os
