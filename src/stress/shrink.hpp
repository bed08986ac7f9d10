// Makes a failing input smaller, while it fails in the same way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "os/child.hpp"
#include "stress/case.hpp"

namespace stress {

enum class Verdict : std::uint8_t { WrongAnswer, Crash, TimeOut, Flood };

struct Conviction {
  Verdict verdict;
  std::string reason;
  Input input;
  os::ChildRun run;
  std::optional<std::size_t> at_case = {};  // Of a wrong answer.
};

// Runs the program on an input; nothing if it is right.
using Trial = std::function<std::optional<Conviction>(const Input&)>;

// Tries at most `runs` inputs, and asks may_go_on() before each.
Conviction shrink(Reference& reference, Conviction conviction, const Trial& trial,
                  std::uint64_t runs, const std::function<bool()>& may_go_on);

}  // namespace stress
