#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "os/os.hpp"
#include "os/posix_calls.hpp"

#if defined(__GLIBC__)
#include <malloc.h>
#endif

extern char** environ;  // NOLINT(readability-redundant-declaration): not every libc declares it.

namespace os {
namespace {

std::atomic<int> caught_signal = 0;

// Returns the child, or 0 if there is no such program.
pid_t spawn(const char* program, const std::vector<std::string>& arguments, int input, int output) {
  std::vector<char*> argv = {const_cast<char*>(program)};
  for (const std::string& argument : arguments) argv.push_back(const_cast<char*>(argument.c_str()));
  argv.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const int error = posix_spawnp(&child, program, &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error == 0 ? child : 0;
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
  for (const int signal : {SIGINT, SIGTERM}) {
    handle(
        signal, [](int number) { caught_signal = number; }, 0);
  }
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

Conversion run_image_magick(const std::vector<std::string>& arguments, std::FILE* input) {
  constexpr int kPatienceMilliseconds = 20000;
  constexpr std::size_t kMaxOutput = 16 << 20;
  std::array<int, 2> ends{};
  if (lseek(fileno(input), 0, SEEK_SET) != 0 || pipe(ends.data()) != 0) {
    return {Conversion::Outcome::Failed, ""};
  }
  pid_t child = spawn("magick", arguments, fileno(input), ends[1]);
  if (child == 0) child = spawn("convert", arguments, fileno(input), ends[1]);  // Before version 7.
  close(ends[1]);
  std::string output;
  std::array<char, 65536> buffer{};
  std::ptrdiff_t count = 1;
  while (count > 0 && output.size() < kMaxOutput &&
         has_input_within(ends[0], kPatienceMilliseconds)) {
    count = read(ends[0], buffer.data(), buffer.size());
    if (count > 0) output.append(buffer.data(), count);
  }
  close(ends[0]);
  if (child == 0) return {Conversion::Outcome::NotInstalled, ""};
  if (count != 0) kill(child, SIGKILL);
  int status = -1;
  waitpid(child, &status, 0);
  return {status == 0 ? Conversion::Outcome::Done : Conversion::Outcome::Failed, output};
}

}  // namespace os
