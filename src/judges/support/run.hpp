// Runs a problem's adapter, and returns the exit status.
#pragma once

#include <cstdio>
#include <stdexcept>

namespace judges {

inline int run(void (*adapter)()) {
  int status = 0;
  try {
    adapter();
  } catch (const std::invalid_argument& error) {
    std::fprintf(stderr, "bad input: %s\n", error.what());
    status = 2;
  }
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0 && std::ferror(stdin) == 0) {
    return status;
  }
  std::perror("a read or write failed");
  return 1;
}

}  // namespace judges
