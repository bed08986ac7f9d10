// The problems of problems.cmake. The build writes the source file that defines these.
#pragma once

#include <span>

namespace judges {

struct Problem {
  const char* name;
  const char* title;
  const char* goal;
  void (*answer)();  // Reads standard input as input.hpp says, and writes standard output.
  const char* bundle;
};

std::span<const Problem> problems();
const char* core_bundle();

}  // namespace judges
