// Input with a board and then its moves on each line.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "npuzzle/text/reading.hpp"
#include "npuzzle/text/write.hpp"

namespace cli {

struct MoveLine {
  std::uint64_t number;
  std::string board;  // What the line has for one, if it is damaged.
  std::string moves;
  bool is_title = false;   // It could be one: words, few digits, and no moves.
  bool has_board = false;  // A sound one.
  std::string text = {};   // All of it.
};

constexpr std::size_t kMaxMoveLineBytes = 64 << 20;

// Whether its first word starts as a move does.
bool starts_with_move(std::string_view text);
bool reads_as_moves(const std::string& text);
bool holds_one_puzzle(const std::string& text, npuzzle::BoardFormat format);

// Calls take(line) for each line, as soon as it ends. False if it gave up on one that is too long.
bool read_move_lines(const npuzzle::TextSource& source, const npuzzle::BoardFormat& format,
                     npuzzle::Notation notation, const std::function<void(MoveLine)>& take);

}  // namespace cli
