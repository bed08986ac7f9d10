// Cuts what a terminal sends into keys and clicks.
#pragma once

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

// A character's place on the screen, from 0.
struct Spot {
  int row;
  int col;
};

struct Key {
  char character = 0;  // 0 for an arrow, a click, or another key that has none.
  std::optional<npuzzle::Move> arrow = {};
  std::optional<Spot> click = {};
};

class KeyDecoder {
 public:
  // Call it with no bytes too: only a pause tells the Escape key from the start of a sequence.
  std::vector<Key> decode(const std::string& bytes);

 private:
  enum class State : std::uint8_t { Plain, AfterEscape, InSequence, InOldMouseReport };

  std::optional<Key> take(char byte);
  std::optional<Key> end_sequence(char last);

  State state_ = State::Plain;
  std::string parameters_;
};

}  // namespace play
