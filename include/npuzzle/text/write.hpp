// Writes boards and moves as text that the readers take back.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "npuzzle/core/goal.hpp"
#include "npuzzle/core/metric.hpp"
#include "npuzzle/text/labels.hpp"

namespace npuzzle {

// Rows x columns, as in "3x4".
inline std::string to_text(Shape shape) {
  return std::to_string(shape.rows) + "x" + std::to_string(shape.cols);
}

// Why a goal is not for a board; empty if it is.
inline std::string misfit(Shape board, const Labels& of_board, Shape goal, const Labels& of_goal) {
  if (board != goal) return "the board is " + to_text(board) + ", but the goal is " + to_text(goal);
  if (of_board.first == of_goal.first) return "";
  return "the board's tiles start at " + of_board.name(1) + ", but the goal's at " +
         of_goal.name(1);
}

// The tiles' labels with these texts between them, each padded to `width`. A Board is a Goal too.
inline std::string to_text(const Goal& goal, const char* between_cells, const char* between_rows,
                           std::size_t width = 0, const Labels& labels = {}) {
  std::string text;
  for (int cell = 0; cell < goal.shape().cells(); ++cell) {
    if (cell > 0) text += goal.shape().col(cell) == 0 ? between_rows : between_cells;
    const std::string label = goal[cell] == kAnyTile ? "?"
                              : labels.numbers       ? labels.name(goal.example()[cell])
                                                     : labels.name(goal[cell]);
    if (label.size() < width) text.append(width - label.size(), ' ');
    text += label;
  }
  return text;
}

// What names a move: the way the blank goes, the way the tile goes, or the tile's number.
enum class Notation : std::uint8_t { Blank, Tiles, Numbers };

struct MoveStyle {
  MoveStyle(Notation named_by = Notation::Blank) : notation(named_by) {}

  Notation notation;
  Labels labels;  // For numbers.
  // The rest is for letters.
  bool counts = false;             // R2U2LD for RRUULD.
  int group = 0;                   // A space after every so many moves, for the eye.
  Metric metric = Metric::Single;  // What a group counts; a letter with its count is always one.
};

// Appends moves to a text one by one, following them on the board where the notation needs it.
class MoveWriter {
 public:
  MoveWriter(Board start, MoveStyle style) : board_(std::move(start)), style_(std::move(style)) {}

  void write(Move move, std::string& text) {
    if (style_.notation == Notation::Numbers) {
      if (moves_++ > 0) text += ' ';
      text += style_.labels.name(board_.move(move));
      return;
    }
    if (run_ > 0 && move == last_ && (style_.counts || style_.metric == Metric::Multi)) {
      ++run_;
      if (style_.counts) return;
    } else {
      finish(text);
      if (style_.group > 0 && moves_ > 0 && moves_ % style_.group == 0) text += ' ';
      ++moves_;
      last_ = move;
      run_ = 1;
    }
    text += letter(style_.notation == Notation::Blank ? move : opposite(move));
  }

  // Appends the last move's count, if the style has counts.
  void finish(std::string& text) {
    if (style_.counts && run_ > 1) text += std::to_string(run_);
    run_ = 0;
  }

 private:
  Board board_;
  MoveStyle style_;
  std::uint64_t moves_ = 0;
  Move last_ = Move::Down;
  std::uint64_t run_ = 0;  // Steps in that direction.
};

inline std::string to_text(const Board& start, const Path& path, const MoveStyle& style) {
  MoveWriter writer(start, style);
  std::string text;
  for (const Move move : path) writer.write(move, text);
  writer.finish(text);
  return text;
}

// One line: "283104765" for 3x3, otherwise as in "1 2 3/4 0 5".
inline std::string to_text(const Goal& goal, const Labels& labels = {}) {
  const bool runs =
      goal.shape() == Shape{3, 3} && goal.is_whole() && labels.blank.size() < 2 && !labels.numbers;
  return to_text(goal, runs ? "" : " ", runs ? "" : "/", 0, labels);
}

// A line for each row, with the columns aligned.
inline std::string to_grid(const Board& board, const Labels& labels = {}) {
  const std::size_t width =
      std::max(labels.name(board.shape().cells() - 1).size(), labels.blank.size());
  return to_text(board, " ", "\n", width, labels) + "\n";
}

}  // namespace npuzzle
