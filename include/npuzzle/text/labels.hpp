// How the tiles of a board were written, where that is not 1, 2, 3... and 0 for the blank.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace npuzzle {
namespace detail {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_letter(char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }
template <std::size_t Size>
bool is_one_of(char c, const char (&set)[Size]) {
  return std::count(set, set + Size - 1, c) > 0;
}

// What a cell says, before it is known which tile that is: a number up to kHuge, or one of these.
using Cell = std::uint32_t;
constexpr Cell kHuge = 99999999;
constexpr Cell kLetter = 1 << 27;      // Plus its character.
constexpr Cell kSign = kLetter + 256;  // Any other word without a digit, -1, or an empty cell.
constexpr Cell kOpenCell = kSign + 1;
constexpr Cell kNoTile = kSign + 2;

inline std::string spelled(std::uint64_t label) {
  return label / 128 == kLetter / 128 ? std::string(1, char(label % 128)) : std::to_string(label);
}

}  // namespace detail

// Tiles 1, 2, 3... have consecutive labels, which pass over the blank's own.
struct Labels {
  std::string blank;  // As BoardFormat named it. Empty for the usual numbers.
  detail::Cell first = 1;
  detail::Cell of_blank = 0;
  // For equal tiles, in place of that: the number on each tile, ascending.
  std::shared_ptr<const std::vector<Tile>> numbers = nullptr;

  std::string name(Tile tile) const {
    if (tile == kBlank) return blank.empty() ? "0" : blank;
    if (numbers) return std::to_string((*numbers)[tile]);
    const detail::Cell label = first + tile - 1;
    return detail::spelled(first <= of_blank && of_blank <= label ? label + 1 : label);
  }

  // Larger than any tile if the label is none of these.
  Tile tile(detail::Cell label) const {
    if (label == of_blank) return kBlank;
    if (label < first) return detail::kNoTile;
    return label - first + (first <= of_blank && of_blank < label ? 0 : 1);
  }
};

}  // namespace npuzzle
