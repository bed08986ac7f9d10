// What read_boards() is told, and what it reports.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "npuzzle/text/labels.hpp"

namespace npuzzle {

constexpr Shape kAnyShape = {0, 0};

// Appends the next piece of the input to `text`, and may wait for it. False once there is no more.
using TextSource = std::function<bool(std::string& text)>;

struct BoardFormat {
  enum class Moves : std::uint8_t { None, Directions, Tiles };

  Shape shape = kAnyShape;
  std::size_t first_field = 0;  // From 1; 0 takes the whole line.
  std::size_t last_field = SIZE_MAX;
  bool pairs = false;         // Each board is followed by its goal.
  bool live = false;          // The writer may be waiting for each answer, as at the end of a pipe.
  std::string blank = {};     // Its label. The tiles may then be numbers from 0, or letters.
  Moves moves = Moves::None;  // What follows each board or pair.
  // For equal tiles: the Labels::numbers that each board must have, or none for any.
  std::shared_ptr<const std::vector<Tile>> numbers = nullptr;
};

struct BoardOrigin {
  std::uint64_t line;
  bool nine_digits;  // Written as in 283104765.
  Labels labels;
  std::string moves;
};

struct BoardFault {
  // The member of BoardFormat that may make the text readable.
  enum class Remedy : std::uint8_t { None, Shape, Fields, Pairs, Blank };

  std::uint64_t line;
  std::string cause;
  Remedy remedy;
};

// The cause of a fault, and for a caller who makes pairs of lone boards.
constexpr const char* kOpenCellInStart = "? for any tile is only for the goal, which comes second";

// Each board, or each pair, ends in one call of on_board, on_pair or on_fault.
struct BoardListener {
  std::function<void(Board&& board, const BoardOrigin&)> on_board;
  std::function<void(Board&& start, Board&& goal, const BoardOrigin&)> on_pair;
  std::function<void(const BoardFault&)> on_fault;
  std::function<void(std::uint64_t last_line)> on_titles;  // Optional. At most once.
  // Optional. In place of the fault, if pairs are wanted and the text holds just one board.
  std::function<void(Board&& board, const BoardOrigin&)> on_lone_board;
  // Optional. With it, `?` or null leaves a cell of a goal open; without pairs, every board is a
  // goal. It is called just before such a goal is reported, with the missing tiles on these cells.
  std::function<void(const std::vector<int>& cells)> on_open_cells;
};

}  // namespace npuzzle
