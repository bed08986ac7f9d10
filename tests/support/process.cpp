#include "support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace {

void require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

int exit_status(int waited) {
  return WIFEXITED(waited) ? WEXITSTATUS(waited) : 128 + WTERMSIG(waited);
}

}  // namespace

// $NPUZZLE_FOLDER names another build of the executable to test.
std::string Shell::with_environment(const std::string& script) const {
  return "cd '" + path().string() +
         "' && export PATH=\"${NPUZZLE_FOLDER:-" NPUZZLE_BINARY_DIR
         "}:$PATH\" TERM=xterm NPUZZLE_CACHE_DIR='" +
         *this / "cache" + "' && unset NO_COLOR COLORTERM NPUZZLE_GOAL || exit 99\n" + script +
         "\n";
}

Outcome Shell::run(const std::string& script, const std::string& input) const {
  const TemporaryFolder streams;
  const std::string command = "sh '" + streams.write("script", with_environment(script)) + "' <'" +
                              streams.write("in", input) + "' >'" + streams / "out" + "' 2>'" +
                              streams / "err" + "'";
  const int waited = std::system(command.c_str());
  std::string err;
  for (const std::string& line : lines_of(contents_of(streams / "err"))) {
    if (line.find("still searching") == std::string::npos) err += line + "\n";
  }
  return {contents_of(streams / "out"), err, exit_status(waited)};
}

Conversation::Conversation(const Shell& shell, const std::string& command, Over link) {
  const std::string script = shell.with_environment("exec " + command);
  std::array<int, 2> input = {-1, -1};
  std::array<int, 2> output = {-1, -1};
  if (link == Over::Terminal) {
    output[0] = posix_openpt(O_RDWR | O_NOCTTY);
    require(output[0] >= 0 && grantpt(output[0]) == 0 && unlockpt(output[0]) == 0);
    output[1] = open(ptsname(output[0]), O_RDWR | O_NOCTTY);
    input = {dup(output[1]), dup(output[0])};
  } else {
    require(pipe(input.data()) == 0 && pipe(output.data()) == 0);
  }
  to_child_ = input[1];
  from_child_ = output[0];
  child_ = fork();
  require(child_ >= 0);
  if (child_ == 0) {
    dup2(input[0], STDIN_FILENO);
    dup2(output[1], STDOUT_FILENO);
    dup2(output[1], STDERR_FILENO);
    for (const int end : {input[0], input[1], output[0], output[1]}) close(end);
    std::signal(SIGINT, SIG_DFL);  // A test run in the background inherits it ignored.
    execlp("sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  close(input[0]);
  close(output[1]);
}

Conversation::~Conversation() {
  if (child_ != 0) {
    send(SIGKILL);
    waitpid(child_, nullptr, 0);
  }
  close(to_child_);
  close(from_child_);
}

void Conversation::type(const std::string& text) const {
  require(write(to_child_, text.data(), text.size()) == static_cast<ssize_t>(text.size()));
}

bool Conversation::read_more() {
  // Not a speed test: only a hang gets here, silent or not.
  constexpr std::chrono::milliseconds kHang(120000);
  pollfd waiting = {from_child_, POLLIN, 0};
  if (poll(&waiting, 1, kHang.count()) <= 0 ||
      std::chrono::steady_clock::now() > started_ + kHang) {
    throw std::runtime_error(
        "it hangs after: " +
        transcript_.substr(transcript_.size() - std::min<std::size_t>(transcript_.size(), 500)));
  }
  std::array<char, 4096> buffer{};
  const ssize_t count = read(from_child_, buffer.data(), buffer.size());
  if (count > 0) transcript_.append(buffer.data(), count);
  return count > 0;
}

bool Conversation::await(const std::string& text) {
  while (transcript_.find(text, seen_) == std::string::npos) {
    if (!read_more()) return false;
  }
  seen_ = transcript_.find(text, seen_) + text.size();
  return true;
}

void Conversation::send(int signal) const { kill(child_, signal); }

void Conversation::resize(int rows, int cols) const {
  const winsize size = {static_cast<unsigned short>(rows), static_cast<unsigned short>(cols), 0, 0};
  require(ioctl(from_child_, TIOCSWINSZ, &size) == 0);
}

bool Conversation::echoes() const {
  termios mode = {};
  require(tcgetattr(from_child_, &mode) == 0);
  return (mode.c_lflag & ECHO) != 0 && (mode.c_lflag & ICANON) != 0;
}

int Conversation::finish() {
  close(std::exchange(to_child_, -1));
  while (read_more()) {
  }
  int waited = 0;
  waitpid(std::exchange(child_, 0), &waited, 0);
  died_of_signal_ = WIFSIGNALED(waited);
  return exit_status(waited);
}
