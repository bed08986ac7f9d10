// Solves a board from the outside in, a row or a column at a time, until what is left is small.
// Time is proportional to the moves, and memory to the cells.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "engines/large/line_solver.hpp"
#include "npuzzle/core/astar.hpp"
#include "npuzzle/core/manhattan.hpp"

namespace npuzzle::detail {

// A smaller puzzle. The moves that solve it finish the board that it was cut from.
struct Remainder {
  Board start;
  Board goal;
};

class Reduction {
 public:
  Reduction(const Board& start, const Board& goal)
      : board_(start, goal), blank_home_(goal.blank()), rest_(start.shape()) {}

  // Calls emit(move) until at most `cells` (six or more) are left, or keep_going() says stop.
  template <class Emit, class KeepGoing>
  std::optional<Remainder> down_to(int cells, Emit emit, KeepGoing keep_going) {
    while (rest_.cells() > cells) {
      const Frame frame = next_frame();
      if (!is_solved(frame) && !LineSolver<Emit>(board_, frame, emit).solve(keep_going)) return {};
      --(is_row(frame) ? rest_.rows : rest_.cols);
      if (frame.inward == Move::Down) corner_ += board_.cols;
      if (frame.inward == Move::Right) ++corner_;
    }
    return remainder();
  }

 private:
  static bool is_row(const Frame& frame) { return frame.along == Move::Right; }
  int line_cell(const Frame& frame, int place) const {
    return frame.origin + place * (is_row(frame) ? 1 : board_.cols);
  }

  bool is_solved(const Frame& frame) const {
    for (int place = 0; place < frame.length; ++place) {
      const int cell = line_cell(frame, place);
      if (cell == board_.blank || board_.homes[cell] != board_.spot(cell)) return false;
    }
    return true;
  }

  // A side that is solved already, or else a short side, which keeps the rest compact. Of two
  // opposite sides, the one farther from the blank's home.
  Frame next_frame() const {
    const int row = blank_home_ / board_.cols - corner_ / board_.cols;
    const int col = blank_home_ % board_.cols - corner_ % board_.cols;
    const std::array<Frame, 4> sides = {{
        {corner_, Move::Right, Move::Down, rest_.cols, rest_.rows},
        {corner_ + (rest_.rows - 1) * board_.cols, Move::Right, Move::Up, rest_.cols, rest_.rows},
        {corner_, Move::Down, Move::Right, rest_.rows, rest_.cols},
        {corner_ + rest_.cols - 1, Move::Down, Move::Left, rest_.rows, rest_.cols},
    }};
    const std::array<int, 4> margins = {row, rest_.rows - 1 - row, col, rest_.cols - 1 - col};
    const int first = rest_.rows >= rest_.cols ? 0 : 2;
    const int usual = margins[first] >= margins[first + 1] ? first : first + 1;
    if (is_solved(sides[usual])) return sides[usual];
    for (int side = 0; side < 4; ++side) {
      if (margins[side] > 0 && sides[side].depth > 2 && is_solved(sides[side])) return sides[side];
    }
    return sides[usual];
  }

  Remainder remainder() const {
    const auto name = [&](int home) {
      const int row = home / board_.cols - corner_ / board_.cols;
      const int col = home % board_.cols - corner_ % board_.cols;
      return row * rest_.cols + col;
    };
    const auto tile = [&](int home) {
      return static_cast<Tile>(home == blank_home_ ? 0 : name(home) + (home < blank_home_ ? 1 : 0));
    };
    std::vector<Tile> start;
    std::vector<Tile> goal;
    for (int inner = 0; inner < rest_.cells(); ++inner) {
      const int cell = corner_ + rest_.row(inner) * board_.cols + rest_.col(inner);
      start.push_back(cell == board_.blank ? kBlank : tile(board_.cell(board_.homes[cell])));
      goal.push_back(tile(cell));
    }
    return {Board(rest_, start), Board(rest_, goal)};
  }

  HomedBoard board_;
  int blank_home_;
  Shape rest_;
  int corner_ = 0;  // The top left cell of the rest.
};

// Solves a solvable board by peeling down to nine cells, and those optimally. False if stopped.
template <class Emit, class KeepGoing>
bool construct(const Board& start, const Board& goal, Emit emit, KeepGoing keep_going) {
  const std::optional<Remainder> last = Reduction(start, goal).down_to(9, emit, keep_going);
  if (!last) return false;
  const Result finish = astar(last->start, last->goal, Manhattan(last->goal));
  for (const Move move : finish.path) emit(move);
  return true;
}

}  // namespace npuzzle::detail
