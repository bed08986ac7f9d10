// Solves a board from the outside in, a row or a column at a time, until what is left is small.
#pragma once

#include <array>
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

  HomedBoard& board() { return board_; }

  // Calls solve_line(frame) until at most `cells` (six or more) are left, or it returns false.
  template <class SolveLine>
  bool peel(int cells, SolveLine solve_line) {
    while (rest_.cells() > cells) {
      const LineFrame frame = next_frame();
      if (!is_solved(frame) && !solve_line(frame)) return false;
      --(frame.along == Move::Right ? rest_.rows : rest_.cols);
      if (frame.inward == Move::Down) corner_ += board_.shape.cols;
      if (frame.inward == Move::Right) ++corner_;
    }
    return true;
  }

  // The same by construction, which calls emit(move).
  Remainder down_to(int cells, auto emit) {
    peel(cells,
         [&](const LineFrame& frame) { return LineSolver(board_, frame, emit).solve(), true; });
    return remainder();
  }

  Remainder remainder() const {
    const auto name = [&](int home) {
      const int row = home / board_.shape.cols - corner_ / board_.shape.cols;
      const int col = home % board_.shape.cols - corner_ % board_.shape.cols;
      return row * rest_.cols + col;
    };
    const auto tile = [&](int home) {
      return static_cast<Tile>(home == blank_home_ ? 0 : name(home) + (home < blank_home_ ? 1 : 0));
    };
    std::vector<Tile> start;
    std::vector<Tile> goal;
    for (int inner = 0; inner < rest_.cells(); ++inner) {
      const int cell = corner_ + rest_.row(inner) * board_.shape.cols + rest_.col(inner);
      start.push_back(cell == board_.cell(board_.blank) ? kBlank
                                                        : tile(board_.cell(board_.homes[cell])));
      goal.push_back(tile(cell));
    }
    return {Board(rest_, start), Board(rest_, goal)};
  }

 private:
  bool is_solved(const LineFrame& frame) const {
    for (int place = 0; place < frame.length; ++place) {
      const Spot at = frame.spot({place, 0});
      if (at == board_.blank || board_.home_at(at) != at) return false;
    }
    return true;
  }

  // A side that is solved already, or else a short side, which keeps the rest compact. Of two
  // opposite sides, the one farther from the blank's home. But on a large board it stays with one
  // side: a blank that went round and round would wind the tiles up.
  LineFrame next_frame() const {
    constexpr int kFar = 8;
    const Spot corner = board_.spot(corner_);
    const int row = board_.shape.row(blank_home_) - row_of(corner);
    const int col = board_.shape.col(blank_home_) - col_of(corner);
    const std::array<LineFrame, 4> sides = {{
        {corner, Move::Right, Move::Down, rest_.cols, rest_.rows},
        {moved(corner, Move::Down, rest_.rows - 1), Move::Right, Move::Up, rest_.cols, rest_.rows},
        {corner, Move::Down, Move::Right, rest_.rows, rest_.cols},
        {corner + rest_.cols - 1, Move::Down, Move::Left, rest_.rows, rest_.cols},
    }};
    const std::array<int, 4> margins = {row, rest_.rows - 1 - row, col, rest_.cols - 1 - col};
    const int first = rest_.rows >= std::min(rest_.cols, 2 * kFar + 1) ? 0 : 2;
    const int usual = margins[first] >= std::min(margins[first + 1], kFar) ? first : first + 1;
    if (is_solved(sides[usual])) return sides[usual];
    for (int side = 0; side < 4; ++side) {
      if (margins[side] > 0 && sides[side].depth > 2 && is_solved(sides[side])) return sides[side];
    }
    return sides[usual];
  }

  HomedBoard board_;
  int blank_home_;
  Shape rest_;
  int corner_ = 0;  // The top left cell of the rest.
};

// Solves a solvable board by peeling down to nine cells, and those optimally. False if stopped.
bool construct(const Board& start, const Board& goal, auto emit, auto keep_going) {
  Reduction reduction(start, goal);
  const auto solve_line = [&](const LineFrame& frame) {
    LineSolver(reduction.board(), frame, emit).solve();
    return keep_going();
  };
  if (!reduction.peel(9, solve_line)) return false;
  const Remainder last = reduction.remainder();
  for (const Move move : astar(last.start, last.goal, Manhattan(last.goal)).path) emit(move);
  return true;
}

}  // namespace npuzzle::detail
