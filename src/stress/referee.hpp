// Reads a program's output as the judge would.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "stress/case.hpp"

namespace stress {

struct Mistake {
  std::size_t at_case;  // From 0.
  std::string reason;
};

// One right output. Where the task allows others, it has shortest paths.
std::string expected_output(Reference& reference, const Input& input);

// Spaces and a carriage return at the end of a line, and empty lines at the end, don't count.
std::optional<Mistake> first_mistake(Reference& reference, const Input& input,
                                     std::string_view output);

}  // namespace stress
