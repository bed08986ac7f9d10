// Input with a board and then its moves on each line.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "npuzzle/text/reading.hpp"
#include "npuzzle/text/write.hpp"

namespace cli {

struct MoveLine {
  std::uint64_t number;
  std::string board;  // What the line has for one, if it is damaged.
  std::string moves;
  bool is_title = false;  // It could be one: words, few digits, and no moves.
};

// Calls take(line) for each line, as soon as it ends. False if it gave up on one of over 64 MB.
bool read_move_lines(const npuzzle::TextSource& source, const npuzzle::BoardFormat& format,
                     npuzzle::Notation notation, const std::function<void(MoveLine)>& take);

}  // namespace cli
