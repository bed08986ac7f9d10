// Cuts what a terminal sends into keys and clicks.
#pragma once

#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>
#include <utility>

#include "npuzzle/core/moves.hpp"

namespace play {

constexpr char kControlC = 3;
constexpr char kControlD = 4;
constexpr char kControlZ = 26;
constexpr char kEscape = 27;

// Counted from 0.
struct Spot {
  int row;
  int col;
};

struct Key {
  char character = 0;  // 0 for an arrow, a click, or another key that has none.
  std::optional<npuzzle::Move> arrow = {};
  std::optional<Spot> click = {};
};

// Whether a byte of UTF-8 belongs with the one before it.
inline bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

// The bytes of the first key or mouse report; 0 if its end is yet to come.
inline std::size_t key_length(const std::string& bytes) {
  if (bytes.empty() || bytes == "\x1b") return 0;
  if (!bytes.starts_with("\x1b[") && !bytes.starts_with("\x1bO")) return 1;
  if (bytes.starts_with("\x1b[M")) return bytes.size() < 6 ? 0 : 6;
  for (std::size_t at = 2; at < bytes.size(); ++at) {
    if (bytes[at] < ' ' || bytes[at] >= '@') return at + 1;
  }
  return 0;
}

// Of the mouse's reports, only a press of the left button counts.
inline std::optional<Key> decode_key(const std::string& bytes) {
  using npuzzle::Move;
  if (bytes.size() == 1) return Key{bytes[0]};
  if (bytes.starts_with("\x1b[M")) {  // The old report: button, column and row, each plus 32.
    const auto number = [&](int at) { return static_cast<unsigned char>(bytes[at]) - 32; };
    if (number(3) != 0) return {};
    return Key{.click = Spot{number(5) - 1, number(4) - 1}};
  }
  if (bytes.starts_with("\x1b[<")) {  // xterm's SGR report, which ends in m for a release.
    Spot spot = {};
    const int found = std::sscanf(bytes.c_str(), "\x1b[<0;%5d;%5d", &spot.col, &spot.row);
    if (found != 2 || bytes.back() != 'M') return {};
    return Key{.click = Spot{spot.row - 1, spot.col - 1}};
  }
  switch (bytes.back()) {
    case 'A': return Key{.arrow = Move::Up};
    case 'B': return Key{.arrow = Move::Down};
    case 'C': return Key{.arrow = Move::Right};
    case 'D': return Key{.arrow = Move::Left};
    default: return Key{};
  }
}

// Takes the next whole key off the bytes. Only a pause after them tells the Escape key from the
// start of a sequence.
inline std::optional<Key> take_key(std::string& bytes, bool paused = false) {
  while (const std::size_t length = key_length(bytes)) {
    const std::optional<Key> key = decode_key(bytes.substr(0, length));
    bytes.erase(0, length);
    if (key) return key;
  }
  if (paused && std::exchange(bytes, "") == "\x1b") return Key{kEscape};
  return {};
}

}  // namespace play
