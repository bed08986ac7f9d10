// A keeper process stands between this program and the child. It waits for the child to end or
// for its lifeline, a pipe from this program, to close, and then ends all that the child started.
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <system_error>
#include <utility>

#include "npuzzle/platform/stopwatch.hpp"
#include "os/os.hpp"

#if defined(__linux__)
#include <sys/prctl.h>
#endif

extern char** environ;  // NOLINT(readability-redundant-declaration): not every libc declares it.

namespace os {
namespace {

// For waitid(), which fails for any process but a child.
constexpr int kLookOnly = WEXITED | WNOHANG | WNOWAIT;

void must(bool succeeded, const char* what) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), what);
}

struct Pipe {
  Pipe() {
    must(pipe(ends.data()) == 0, "cannot make a pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    for (const int end : ends) close(end);
  }
  void close_writer() { close(std::exchange(ends[1], -1)); }

  std::array<int, 2> ends{};
};

struct KeeperReport {
  int start_error = 0;
  int status = 0;
};

// On Linux, a process that has left the child's group becomes the keeper's own once its parent is
// gone. Returns whether there was one.
bool kill_adopted() {
  bool found = false;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
       entry.increment(error)) {
    const pid_t process = std::atoi(entry->path().filename().c_str());
    siginfo_t state = {};
    const bool is_ours = process > 0 && waitid(P_PID, process, &state, kLookOnly) == 0;
    if (is_ours && kill(process, SIGKILL) == 0) found = true;
  }
  return found;
}

int start_in_own_group(pid_t& child, const std::vector<std::string>& command) {
  std::vector<char*> argv(command.size() + 1);
  std::transform(command.begin(), command.end(), argv.begin(),
                 [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  sigset_t signals;
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  return posix_spawnp(&child, argv[0], nullptr, &attributes, argv.data(), environ);
}

KeeperReport keep_child(const std::vector<std::string>& command, int lifeline) noexcept {
  setsid();  // Out of reach of the signals that a terminal or a shell sends to our group.
#if defined(__linux__)
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  const rlimit no_core = {0, 0};  // Shrinking a crash would leave hundreds.
  setrlimit(RLIMIT_CORE, &no_core);
  sigset_t blocked;
  sigfillset(&blocked);
  sigprocmask(SIG_SETMASK, &blocked, nullptr);
  sigdelset(&blocked, SIGCHLD);  // It comes only within pselect(), and so is never missed.
  struct sigaction wake = {};
  wake.sa_handler = [](int) {};
  sigaction(SIGCHLD, &wake, nullptr);

  pid_t child = 0;
  KeeperReport report = {start_in_own_group(child, command)};
  if (report.start_error != 0) return report;
  // The child is not reaped yet, so that its number cannot go to another process.
  for (siginfo_t ended = {}; waitid(P_PID, child, &ended, kLookOnly) == 0 && ended.si_pid == 0;) {
    fd_set closed;
    FD_ZERO(&closed);
    FD_SET(lifeline, &closed);
    if (pselect(lifeline + 1, &closed, nullptr, nullptr, nullptr, &blocked) > 0) break;
  }
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  waitpid(child, &report.status, 0);
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    // What is left after that cannot be killed, and must not be waited for.
    if (waitpid(-1, nullptr, kill_adopted() ? 0 : WNOHANG) == 0) break;
  }
  return report;
}

// Reads the child's streams until the keeper has reported and they are empty.
ChildRun::End collect(ChildRun& run, std::array<pollfd, 3> streams, double seconds) {
  const npuzzle::Stopwatch watch;
  std::array<char, 65536> buffer{};
  const auto take = [&](pollfd& stream, std::string& text, std::size_t most) {
    const ssize_t count = stream.revents != 0 ? read(stream.fd, buffer.data(), buffer.size()) : -1;
    if (count == 0) stream.fd = -1;
    if (count > 0 && text.size() < most) text.append(buffer.data(), count);
    return count > 0;
  };
  while (true) {
    const double wait = std::clamp(seconds - watch.seconds(), 0.0, 0.1);
    const int ready = poll(streams.data(), streams.size(), static_cast<int>(1000 * wait) + 1);
    run.seconds = watch.seconds();
    if (interruption() != 0) return ChildRun::End::Interrupted;
    if (ready < 0) continue;
    const bool took_output = take(streams[0], run.output, ChildRun::kMaxOutput);
    const bool took_errors = take(streams[1], run.errors, ChildRun::kKeptErrors);
    if (run.output.size() >= ChildRun::kMaxOutput) return ChildRun::End::Flooded;
    if (streams[2].revents != 0 && !took_output && (!took_errors || run.seconds > seconds)) {
      return ChildRun::End::Finished;
    }
    if (streams[2].revents == 0 && run.seconds > seconds) return ChildRun::End::TimedOut;
  }
}

}  // namespace

ChildRun run_child(const std::vector<std::string>& command, const std::string& input,
                   double seconds) {
  const File file(std::tmpfile(), [](std::FILE* open) { return std::fclose(open); });
  must(file && write_all(file.get(), input) && lseek(fileno(file.get()), 0, SEEK_SET) == 0,
       "cannot write the input to a temporary file");
  fcntl(fileno(file.get()), F_SETFD, FD_CLOEXEC);
  Pipe output;
  Pipe errors;
  Pipe lifeline;
  Pipe reports;
  const pid_t keeper = fork();
  must(keeper >= 0, "cannot start a process");
  if (keeper == 0) {
    lifeline.close_writer();
    dup2(fileno(file.get()), STDIN_FILENO);
    dup2(output.ends[1], STDOUT_FILENO);
    dup2(errors.ends[1], STDERR_FILENO);
    const KeeperReport report = keep_child(command, lifeline.ends[0]);
    _exit(write(reports.ends[1], &report, sizeof report) > 0 ? 0 : 1);
  }
  for (Pipe* written_by_keeper : {&output, &errors, &reports}) written_by_keeper->close_writer();

  ChildRun run;
  const auto readable = [](const Pipe& from) { return pollfd{from.ends[0], POLLIN, 0}; };
  run.end = collect(run, {readable(output), readable(errors), readable(reports)}, seconds);
  lifeline.close_writer();
  while (waitpid(keeper, nullptr, 0) < 0 && errno == EINTR) continue;
  if (run.end != ChildRun::End::Finished) return run;

  KeeperReport report;
  must(read(reports.ends[0], &report, sizeof report) > 0, "lost track of the program");
  if (report.start_error != 0) {
    run.end = ChildRun::End::NotStarted;
    run.cause = std::strerror(report.start_error);
  } else if (report.status != 0) {
    run.end = ChildRun::End::Crashed;
    run.cause = WIFEXITED(report.status)
                    ? "exit status " + std::to_string(WEXITSTATUS(report.status))
                    : "signal " + std::to_string(WTERMSIG(report.status)) + ", " +
                          strsignal(WTERMSIG(report.status));
  }
  return run;
}

}  // namespace os
