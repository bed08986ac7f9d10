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
      : board_(start, goal), blank_home_(board_.spot(goal.blank())), rest_(start.shape()) {}

  HomedBoard& board() { return board_; }

  // Calls solve_line(frame) until at most `cells` (six or more) are left, or it returns false.
  bool peel(int cells, const std::function<bool(const LineFrame&)>& solve_line) {
    while (rest_.cells() > cells) {
      const LineFrame frame = next_frame();
      if (!is_solved(frame) && !solve_line(frame)) return false;
      --(frame.along == Move::Right ? rest_.rows : rest_.cols);
      if (frame.origin == corner_) corner_ = moved(corner_, frame.inward);
    }
    return true;
  }

  Remainder remainder() const {
    // Tiles are numbered by their homes, from the blank's on and round the rest.
    const auto place = [&](Spot at) {
      return row_of(at - corner_) * rest_.cols + col_of(at - corner_);
    };
    const auto tile = [&](Spot home) -> Tile {
      return (place(home) + rest_.cells() - place(blank_home_)) % rest_.cells();
    };
    std::vector<Tile> start;
    std::vector<Tile> goal;
    for (int cell = 0; cell < rest_.cells(); ++cell) {
      const Spot at = corner_ + (rest_.row(cell) << 16 | rest_.col(cell));
      start.push_back(at == board_.blank ? kBlank : tile(board_.home_at(at)));
      goal.push_back(tile(at));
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
    const int row = row_of(blank_home_ - corner_);
    const int col = col_of(blank_home_ - corner_);
    const std::array<LineFrame, 4> sides = {{
        {corner_, Move::Right, Move::Down, rest_.cols, rest_.rows},
        {moved(corner_, Move::Down, rest_.rows - 1), Move::Right, Move::Up, rest_.cols, rest_.rows},
        {corner_, Move::Down, Move::Right, rest_.rows, rest_.cols},
        {corner_ + rest_.cols - 1, Move::Down, Move::Left, rest_.rows, rest_.cols},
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
  Spot blank_home_;
  Shape rest_;
  Spot corner_ = 0;  // The top left cell of the rest.
};

// Places lines until at most `cells` are left, or keep_going() says no.
inline Remainder construct_down_to(int cells, const Board& start, const Board& goal,
                                   const Emit& emit, const std::function<bool()>& keep_going = {}) {
  Reduction reduction(start, goal);
  reduction.peel(cells, [&](const LineFrame& frame) {
    LineSolver(reduction.board(), frame, emit).solve();
    return !keep_going || keep_going();
  });
  return reduction.remainder();
}

// Solves a solvable board in that way, and its last nine cells optimally.
inline void construct(const Board& start, const Board& goal, const Emit& emit,
                      const std::function<bool()>& keep_going = {}) {
  const Remainder last = construct_down_to(9, start, goal, emit, keep_going);
  if (last.goal.shape().cells() > 9) return;
  for (const Move move : astar(last.start, last.goal, Manhattan(last.goal)).path) emit(move);
}

}  // namespace npuzzle::detail
