// Cuts what a terminal sends into keys.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "npuzzle/core/moves.hpp"

namespace play {

constexpr char kControlC = 3;
constexpr char kControlD = 4;
constexpr char kControlZ = 26;
constexpr char kEscape = 27;

struct Key {
  char character = 0;  // 0 for an arrow, or another key that has none.
  std::optional<npuzzle::Move> arrow;
};

class KeyDecoder {
 public:
  // Call it with no bytes too: only a pause tells the Escape key from the start of a sequence.
  std::vector<Key> decode(const std::string& bytes) {
    std::vector<Key> keys;
    if (bytes.empty() && state_ == State::AfterEscape) keys.push_back({kEscape, {}});
    if (bytes.empty()) state_ = State::Plain;
    for (const char byte : bytes) take(byte, keys);
    return keys;
  }

 private:
  enum class State : std::uint8_t { Plain, AfterEscape, InSequence };

  void take(char byte, std::vector<Key>& keys) {
    using npuzzle::Move;
    if (state_ == State::InSequence) {
      if (byte >= ' ' && byte < '@') return;  // A parameter, such as that of Shift.
      constexpr std::array kArrows = {Move::Up, Move::Down, Move::Right, Move::Left};
      keys.push_back(byte >= 'A' && byte <= 'D' ? Key{0, kArrows[byte - 'A']} : Key{});
      state_ = State::Plain;
    } else if (state_ == State::AfterEscape && (byte == '[' || byte == 'O')) {
      state_ = State::InSequence;
    } else {
      if (state_ == State::AfterEscape) keys.push_back({kEscape, {}});
      if (byte != kEscape) keys.push_back({byte, {}});
      state_ = byte == kEscape ? State::AfterEscape : State::Plain;
    }
  }

  State state_ = State::Plain;
};

}  // namespace play
