// A board of any size on which each tile is named by its home.
#pragma once

#include <cstdlib>
#include <functional>
#include <vector>

#include "npuzzle/core/board.hpp"

namespace npuzzle::detail {

using Emit = std::function<void(Move)>;  // Takes each move of a solution.

// A cell as row << 16 | column, which needs no division to take apart. As char32_t it cannot alias
// an int, so the compiler keeps the blank's position in registers while tiles move.
using Spot = char32_t;

inline int row_of(Spot spot) { return static_cast<int>(spot >> 16); }
inline int col_of(Spot spot) { return static_cast<int>(spot & 0xFFFF); }
inline int apart(Spot a, Spot b) {
  return std::abs(row_of(a) - row_of(b)) + std::abs(col_of(a) - col_of(b));
}
inline int squared_apart(Spot a, Spot b) {
  const int rows = row_of(a) - row_of(b);
  const int cols = col_of(a) - col_of(b);
  return rows * rows + cols * cols;
}

// So many moves on. Off the board, its row or its column is too large.
inline Spot moved(Spot spot, Move move, int times = 1) {
  static constexpr int kOffsets[] = {1 << 16, -1, 1, -(1 << 16)};
  return spot + times * kOffsets[static_cast<int>(move)];
}

// How far `to` lies from `from` in one direction.
inline int reach(Spot from, Spot to, Move way) {
  static constexpr int kShifts[] = {16, 0, 0, 16};
  static constexpr int kSigns[] = {1, -1, 1, -1};
  const auto line = [&](Spot at) { return col_of(at >> kShifts[static_cast<int>(way)]); };
  return (line(to) - line(from)) * kSigns[static_cast<int>(way)];
}

// The step of a tile into the blank.
struct Step {
  Step(Spot blank, Move move, Spot tile_home)
      : home(tile_home), from(moved(blank, move)), to(blank), need(reach(home, from, move)) {}

  int distance_change() const { return need > 0 ? -1 : 1; }
  int square_change() const { return 1 - 2 * need; }

  Spot home;
  Spot from;
  Spot to;
  int need;  // The steps that it had to go this way.
};

struct HomedBoard {
  HomedBoard(const Board& start, const Board& goal)
      : shape(start.shape()), blank(spot(start.blank())), homes(start.tiles().size()) {
    const std::vector<int> home = goal.cells();
    for (int cell = 0; cell < shape.cells(); ++cell) homes[cell] = spot(home[start[cell]]);
  }

  Spot spot(int cell) const { return shape.row(cell) << 16 | shape.col(cell); }
  int cell(Spot at) const { return row_of(at) * shape.cols + col_of(at); }
  Spot home_at(Spot at) const { return homes[cell(at)]; }
  Step step_of(Move move) const { return {blank, move, home_at(moved(blank, move))}; }

  Step play(Move move) {
    const Step step = step_of(move);
    homes[cell(blank)] = step.home;
    blank = step.from;
    return step;
  }

  Shape shape;
  Spot blank;
  std::vector<Spot> homes;  // By cell. The blank's entry means nothing.
};

struct Point {
  bool operator==(const Point&) const = default;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  int steps() const { return std::abs(x) + std::abs(y); }

  int x;
  int y;
};

// The unsolved rectangle, seen so that the line to solve is its top row, and runs left to right.
struct LineFrame {
  Spot spot(Point at) const { return moved(moved(origin, along, at.x), inward, at.y); }
  Point point(Spot at) const { return {reach(origin, at, along), reach(origin, at, inward)}; }
  bool holds(Point at) const { return at.x >= 0 && at.x < length && at.y >= 0 && at.y < depth; }

  Spot origin;
  Move along;
  Move inward;
  int length;  // At least 2.
  int depth;   // At least 3.
};

}  // namespace npuzzle::detail
