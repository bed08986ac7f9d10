#pragma once

#include <cstdio>

namespace trusting {

inline int read_number() {
  int c = std::getchar(), number = 0;
  while (c != EOF && (c < '0' || c > '9')) c = std::getchar();
  for (; c >= '0' && c <= '9'; c = std::getchar()) number = 10 * number + (c - '0');
  return number;
}

}  // namespace trusting
