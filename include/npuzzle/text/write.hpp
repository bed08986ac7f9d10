// Writes boards and moves as text that the readers take back.
#pragma once

#include <cstdint>
#include <string>

#include "npuzzle/core/board.hpp"

namespace npuzzle {

// Rows x columns, as in "3x4".
inline std::string to_text(Shape shape) {
  return std::to_string(shape.rows) + "x" + std::to_string(shape.cols);
}

// The tiles' numbers with these texts between them, each padded to `width`.
inline std::string to_text(const Board& board, const char* between_cells, const char* between_rows,
                           std::size_t width = 0) {
  std::string text;
  for (int cell = 0; cell < board.shape().cells(); ++cell) {
    if (cell > 0) text += board.shape().col(cell) == 0 ? between_rows : between_cells;
    const std::string number = std::to_string(board[cell]);
    if (number.size() < width) text.append(width - number.size(), ' ');
    text += number;
  }
  return text;
}

// What names a move: the way the blank goes, the way the tile goes, or the tile's number.
enum class Notation : std::uint8_t { Blank, Tiles, Numbers };

// Appends moves to a text one by one, following them on the board where the notation needs it.
class MoveWriter {
 public:
  MoveWriter(Board start, Notation notation) : board_(std::move(start)), notation_(notation) {}

  void write(Move move, std::string& text) {
    if (notation_ != Notation::Numbers) {
      text += letter(notation_ == Notation::Blank ? move : opposite(move));
      return;
    }
    if (started_) text += ' ';
    started_ = true;
    text += std::to_string(board_.move(move));
  }

 private:
  Board board_;
  Notation notation_;
  bool started_ = false;
};

// One line: "283104765" for 3x3, otherwise as in "1 2 3/4 0 5".
inline std::string to_text(const Board& board) {
  return board.shape() == Shape{3, 3} ? to_text(board, "", "") : to_text(board, " ", "/");
}

// A line for each row, with the columns aligned.
inline std::string to_grid(const Board& board) {
  const std::size_t width = std::to_string(board.shape().cells() - 1).size();
  return to_text(board, " ", "\n", width) + "\n";
}

}  // namespace npuzzle
