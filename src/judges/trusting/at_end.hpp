#pragma once

#include <cstdio>

namespace trusting {

inline bool at_end() {
  int c = std::getchar();
  while (c != EOF && c <= ' ') c = std::getchar();
  return std::ungetc(c, stdin) == EOF;
}

}  // namespace trusting
