// Times whole processes, and prints a row for each.
#pragma once

#include <string>
#include <vector>

#include "support/process.hpp"

struct Work {
  std::string label;
  std::vector<std::string> command;
  std::vector<std::string> inputs = {};  // Files; a run starts one process for each.
  int runs = 5;
  std::string before = {};  // A shell command, not timed, before each run.
};

class Timer : public Shell {
 public:
  // With the yardstick's seconds, rows show multiples of it too.
  explicit Timer(double yardstick);

  // Throws std::runtime_error if the script fails. Returns what it printed.
  std::string prepare(const std::string& script) const;

  // Prints the median of the runs. The last run leaves its output in the file `out`.
  void measure(const Work& work) const;

 private:
  double yardstick_;
};
