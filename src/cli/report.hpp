// Prints the answers of `solve` in the form that the options ask for.
#pragma once

#include "cli/answer.hpp"
#include "cli/goals.hpp"
#include "cli/input.hpp"

namespace cli {

class Report {
 public:
  Report(const Arguments& arguments, Console& console);

  // Before their searches, which for a wrong goal may never end.
  void introduce(std::span<const Puzzle> puzzles);
  void print(const Puzzle& puzzle, const Answer& answer);

 private:
  void print_error(const Puzzle& puzzle, const std::string& cause);
  void print_result(const Puzzle& puzzle, const Answer& answer);
  void print_all(const Puzzle& puzzle, const Answer& answer);
  void explain_limit(const Puzzle& puzzle, const Result& result);
  void print_remarks(const Puzzle& puzzle, const Answer& answer);

  const Arguments& arguments_;
  Console& console_;
  GoalHint hint_;
  bool has_begun_ = false;
  bool is_conversation_ = false;  // One board, at a terminal.
  bool advised_ = false;
};

}  // namespace cli
