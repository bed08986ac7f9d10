#include "bench/timer.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "npuzzle/platform/stopwatch.hpp"

namespace {

// Returns the peak memory in megabytes.
double run_process(std::vector<std::string> command, const std::string& input) {
  if (command[0] == "npuzzle") command[0] = NPUZZLE_BINARY_DIR "/npuzzle";
  std::vector<char*> argv(command.size() + 1);
  std::transform(command.begin(), command.end(), argv.begin(),
                 [](std::string& word) { return word.data(); });
  const pid_t child = fork();
  if (child == 0) {
    dup2(open(input.c_str(), O_RDONLY), STDIN_FILENO);
    dup2(open("out", O_WRONLY | O_APPEND), STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    execvp(argv[0], argv.data());
    _exit(127);
  }
  int status = -1;
  rusage usage = {};
  wait4(child, &status, 0, &usage);
  if (status != 0) throw std::runtime_error(command[0] + " failed");
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

}  // namespace

Timer::Timer(double yardstick) : yardstick_(yardstick) {
  std::filesystem::current_path(path());
  setenv("NPUZZLE_CACHE_DIR", (*this / "cache").c_str(), 1);
}

std::string Timer::prepare(const std::string& script) const {
  const Outcome outcome = run("set -e\n" + script);
  if (outcome.status != 0) throw std::runtime_error(script + "\n" + outcome.err);
  return outcome.out;
}

void Timer::measure(const Work& work) const {
  const std::vector<std::string> inputs =
      work.inputs.empty() ? std::vector<std::string>{"/dev/null"} : work.inputs;
  std::vector<double> times;
  double megabytes = 0;
  for (int round = 0; round < work.runs; ++round) {
    prepare(work.before + "\n: > out");
    const npuzzle::Stopwatch watch;
    for (const std::string& input : inputs) {
      megabytes = std::max(megabytes, run_process(work.command, input));
    }
    times.push_back(watch.seconds() / static_cast<double>(inputs.size()));
  }
  std::sort(times.begin(), times.end());
  const double median = times[times.size() / 2];
  std::printf("%-56s %10.2f ms %7.1f MB", work.label.c_str(), 1000 * median, megabytes);
  if (yardstick_ > 0) std::printf(" %8.3f Y", median / yardstick_);
  std::puts("");
  std::fflush(stdout);
}
