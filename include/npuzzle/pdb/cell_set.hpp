// Sets of cells as bit masks.
#pragma once

#include <bit>
#include <cstdint>

namespace npuzzle {

constexpr int kMaxPatternCells = 25;  // The largest board that has pattern databases.

namespace detail {

using CellSet = std::uint32_t;

inline CellSet only(int cell) { return CellSet(1) << cell; }
inline CellSet below(int cell) { return only(cell) - 1; }
inline bool has(CellSet cells, int cell) { return (cells >> cell & 1) != 0; }

inline int count(CellSet cells) { return std::popcount(cells); }
inline int lowest(std::uint64_t bits) { return std::countr_zero(bits); }

}  // namespace detail
}  // namespace npuzzle
