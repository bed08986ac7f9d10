// Runs a program that cannot be trusted to read, to end or to keep quiet.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace os {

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

// Starts it without a shell, with the input in a file as judges do. Every process that it starts
// ends with the run, or with this program, however that dies. Only for a program with one thread.
// Throws std::system_error.
ChildRun run_child(const std::vector<std::string>& command, const std::string& input,
                   double seconds);

}  // namespace os
