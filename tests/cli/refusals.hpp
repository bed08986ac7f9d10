#pragma once

#include <string>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/process.hpp"

// With each case's arguments, the command is bad usage: it prints nothing, and gives that reason.
inline void check_refusals(const std::string& command,
                           const std::vector<std::pair<std::string, std::string>>& cases) {
  const Shell shell;
  for (const auto& [arguments, reason] : cases) {
    const Outcome outcome = shell.run(command + " " + arguments, "283104765\n");
    CAPTURE(command, arguments, outcome.err);
    CHECK((outcome.status == 2 && outcome.out.empty() && contains(outcome.err, reason)));
  }
}
