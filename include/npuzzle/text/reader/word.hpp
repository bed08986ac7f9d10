// A word is one tile, or a cell for each of its symbols. Only its line can tell which.
#pragma once

#include <algorithm>
#include <cstdint>

#include "npuzzle/text/reader/text_buffer.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

struct Word {
  enum : Tile { kHuge = 99999998, kNoTile = 99999999, kOpen = 100000000, kOpenSymbol = 15 };
  // As in 12, *, Week, c1, 2.5 or 2024-03-01, and 2831o4765.
  enum class Kind : std::uint8_t { Number, Sign, Name, Label, Mixed, Code };
  enum class Break : std::uint8_t { None, Semicolon, Row };

  std::uint64_t symbols;  // The last 16, four bits each. All but digits and open cells are 0.
  Tile tile;
  std::uint8_t length;
  Kind kind;
  Break before;
  std::uint8_t empties;  // Empty cells before it.

  Tile symbol(int index) const {
    const Tile bits = symbols >> 4 * (length - 1 - index) & 15;
    return bits == kOpenSymbol ? Tile(kOpen) : bits;
  }
  int as_side() const {
    int side = 0;
    for (int i = 0; i < length && length <= 4; ++i) {
      side = side * 10 + static_cast<int>(symbol(i) % kOpen);
    }
    return length <= 4 ? side : static_cast<int>(tile);
  }
};

inline bool is_space(char c) { return c == ' ' || c == '\t'; }
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_letter(char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }

// 16 if it is no digit.
inline Tile hexadecimal(char c) {
  return is_digit(c) ? c - '0' : is_letter(c) ? std::min((c | 32) - 'a' + 10, 16) : 16;
}

inline bool is_hexadecimal_board(Span text) {
  const auto letter = [](char c) { return is_letter(c) && hexadecimal(c) < 16; };
  return text.end - text.begin == 16 && std::count_if(text.begin, text.end, is_digit) >= 8 &&
         std::count_if(text.begin, text.end, letter) >= 4;
}

inline bool is_hexadecimal_goal(Span text) {
  return text.end - text.begin == 16 && std::count(text.begin, text.end, '?') > 0 &&
         std::all_of(text.begin, text.end, [](char c) { return c == '?' || hexadecimal(c) < 16; });
}

// A whole number written as 12, 12. or 1.200e+01.
inline Tile tile_in(Span text) {
  int shift = 0;
  if (text.end - text.begin > 4 && (text.end[-4] | 32) == 'e' && text.end[-3] == '+' &&
      text.end[-2] == '0' && is_digit(text.end[-1])) {
    shift = text.end[-1] - '0';
    text.end -= 4;
  }
  Tile tile = 0;
  const char* at = text.begin;
  const auto append = [&](char c) { tile = std::min<Tile>(tile * 10 + (c - '0'), Word::kHuge); };
  while (at != text.end && is_digit(*at)) append(*at++);
  if (at != text.end && (at == text.begin || *at++ != '.')) return Word::kNoTile;
  for (; shift > 0; --shift) append(at != text.end && is_digit(*at) ? *at++ : '0');
  return std::count(at, text.end, '0') == text.end - at ? tile : Tile(Word::kNoTile);
}

inline Word read_word(Span text) {
  const char* zeros = text.end;
  while (zeros - text.begin > 2 && zeros[-1] == '0') --zeros;
  if (zeros != text.end && zeros[-1] == '.') text.end = zeros - 1;  // 2.0 is 2.

  const std::ptrdiff_t length = std::min<std::ptrdiff_t>(text.end - text.begin, 255);
  Word word = {0, tile_in(text), std::uint8_t(length), Word::Kind::Number, Word::Break::None, 0};
  int digits = 0;
  int letters = 0;
  for (const char* at = text.begin; at != text.begin + length; ++at) {
    word.symbols = word.symbols << 4 | (is_digit(*at) ? *at - '0' : 0);
    digits += is_digit(*at);
    letters += is_letter(*at);
  }
  if (digits == length) return word;
  if (digits == 0 || (*text.begin == '-' && tile_in({text.begin + 1, text.end}) == 1)) {
    word.tile = kBlank;
  }
  word.kind = letters > 0 && digits > 4 ? Word::Kind::Code
              : letters > 1             ? Word::Kind::Name
              : digits == 0             ? Word::Kind::Sign
              : is_letter(*text.begin)  ? Word::Kind::Label
                                        : Word::Kind::Mixed;
  return word;
}

// In a goal, `?` is an open cell, and so is JSON's null.
inline Word read_goal_word(Span text) {
  Word word = read_word(text);
  for (int i = 0; i < word.length && word.length <= 16; ++i) {
    const std::uint64_t open = text.begin[i] == '?' ? Tile(Word::kOpenSymbol) : 0;
    word.symbols |= open << 4 * (word.length - 1 - i);
  }
  const bool is_null = word.length == 4 && std::equal(text.begin, text.begin + 4, "null");
  if (is_null || (word.length == 1 && *text.begin == '?')) word.tile = Word::kOpen;
  return word;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
