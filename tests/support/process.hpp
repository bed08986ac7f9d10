// Runs real programs, as a shell user would. POSIX only.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <string>

#include "support/files.hpp"

struct Outcome {
  std::string out;
  std::string err;  // Without the note on a long search, which a busy machine can add to any run.
  int status = 0;   // 128 plus the signal, if one ended it.
};

// A scratch folder to work in, with the executable on PATH and a table cache of its own, `cache`.
class Shell : public TemporaryFolder {
 public:
  Outcome run(const std::string& script, const std::string& input = "") const;
  std::string with_environment(const std::string& script) const;
};

// A program that is still running, on a pseudo-terminal or between two pipes.
class Conversation {
 public:
  enum class Over : std::uint8_t { Pipes, Terminal };

  Conversation(const Shell& shell, const std::string& command, Over link);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  ~Conversation();

  void type(const std::string& text) const;
  // Reads on until `text` comes, after whatever was awaited before. False if it never does.
  bool await(const std::string& text);
  void send(int signal) const;
  void resize(int rows, int cols) const;
  bool echoes() const;
  // Reads to the end, and returns the exit status.
  int finish();
  bool died_of_signal() const { return died_of_signal_; }

  const std::string& transcript() const { return transcript_; }

 private:
  bool read_more();

  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  pid_t child_ = 0;
  int to_child_ = -1;
  int from_child_ = -1;
  std::string transcript_;
  std::size_t seen_ = 0;
  bool died_of_signal_ = false;
};
