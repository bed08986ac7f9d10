// Sets of cells as bit masks.
#pragma once

#include <bit>
#include <cstdint>

#include "npuzzle/solver/options.hpp"

namespace npuzzle::detail {

using CellSet = std::uint32_t;

inline CellSet only(int cell) { return CellSet(1) << cell; }
inline CellSet below(int cell) { return only(cell) - 1; }
inline bool has(CellSet cells, int cell) { return (cells >> cell & 1) != 0; }

inline int count(CellSet cells) { return std::popcount(cells); }
inline int lowest(std::uint64_t bits) { return std::countr_zero(bits); }

}  // namespace npuzzle::detail
