// Testing a program for a judge: inputs to give it, a referee for its output, and a search for a
// smaller input on which it fails.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "os/os.hpp"
#include "stress/case.hpp"

namespace stress {

// Each call gives the next: the edge cases, and then random ones. All keep the judge's promises.
std::function<Input()> inputs(Reference& reference, std::uint64_t seed);

// One right output. Where the task allows others, it has shortest paths.
std::string expected_output(Reference& reference, const Input& input);

struct Mistake {
  std::size_t at_case;  // From 0.
  std::string reason;
};

// Spaces and a carriage return at the end of a line, and empty lines at the end, don't count.
std::optional<Mistake> first_mistake(Reference& reference, const Input& input,
                                     std::string_view output);

struct Conviction {
  Input input;
  os::ChildRun run;
  std::optional<Mistake> mistake = {};  // If the run finished.
};

// Runs the program on an input; nothing if it is right.
using Trial = std::function<std::optional<Conviction>(const Input&)>;

// The smallest input found whose run ends in the same way. Tries at most `runs`, and asks
// may_go_on() before each.
Conviction shrink(Reference& reference, Conviction conviction, const Trial& trial,
                  std::uint64_t runs, const std::function<bool()>& may_go_on);

}  // namespace stress
