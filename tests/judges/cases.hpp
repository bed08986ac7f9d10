// Generated inputs for each judge's problem, with what the oracle expects of the output.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/oracle.hpp"

// One line of output. Where any shortest path is accepted, `text` is one of them.
struct ExpectedLine {
  std::string text;
  std::optional<oracle::Tiles> path_from = {};  // Toward the standard goal.
};

struct JudgeCase {
  std::string input;
  std::vector<ExpectedLine> lines;
  std::function<bool(const std::string& output)> verdict = {};  // Where lines cannot say it.

  bool accepts(const std::string& output) const;
};

// Throws std::out_of_range for a problem that has no cases.
std::vector<JudgeCase> cases_for(const std::string& problem);
