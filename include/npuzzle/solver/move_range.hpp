// What a caller knows and wants of a solution's length.
#pragma once

#include <cstdint>

#include "npuzzle/core/result.hpp"

namespace npuzzle {

struct MoveRange {
  std::uint64_t at_least = 0;  // The caller vouches that no solution is shorter.
  std::uint64_t at_most = kUnlimited;
};

}  // namespace npuzzle
