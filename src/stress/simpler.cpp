#include "stress/simpler.hpp"

#include <algorithm>
#include <set>

#include "stress/inputs.hpp"

namespace stress {
namespace {

// Breadth-first, the centre itself first.
std::vector<Board> boards_around(const Board& centre, std::size_t count) {
  std::vector<Board> boards = {centre};
  std::set<std::vector<npuzzle::Tile>> seen = {centre.tiles()};
  for (std::size_t index = 0; index < boards.size() && boards.size() < count; ++index) {
    for (const npuzzle::Move move : npuzzle::kMoves) {
      Board next = boards[index];
      if (!next.can_move(move)) continue;
      next.move(move);
      if (seen.insert(next.tiles()).second) boards.push_back(next);
    }
  }
  return boards;
}

// The board that the solution would solve without its moves from `first` up to `last`, and without
// those that the rest makes impossible.
Board without_moves(const Case& given, std::size_t first, std::size_t last) {
  Board board = given.goal;
  for (std::size_t index = given.path->size(); index-- > 0;) {
    const npuzzle::Move back = opposite((*given.path)[index]);
    if ((index < first || index >= last) && board.can_move(back)) board.move(back);
  }
  return board;
}

std::vector<npuzzle::Shape> shapes_below(const Rules& rules, npuzzle::Shape shape) {
  const int step = rules.shapes == Shapes::Any ? 1 : 2;
  const auto shorter = [&](int side) {
    std::set<int> sides = {side};
    for (const int cut : {side / 2, side / 4, side / 16, step}) {
      sides.insert(std::max(1 + step, side - cut / step * step));
    }
    for (int small = 1 + step; small < std::min(side, 8); small += step) sides.insert(small);
    return sides;
  };
  std::vector<npuzzle::Shape> shapes;
  for (const int rows : shorter(shape.rows)) {
    for (const int cols : shorter(shape.cols)) {
      // Of the large shapes, those that differ in one way are enough.
      const bool is_likely = std::max(rows, cols) < 8 || rows == shape.rows || cols == shape.cols;
      if (rules.shapes == Shapes::Any ? is_likely : rows == cols) shapes.push_back({rows, cols});
    }
  }
  std::stable_sort(shapes.begin(), shapes.end(),
                   [](auto a, auto b) { return a.cells() < b.cells(); });
  shapes.pop_back();  // The shape itself.
  return shapes;
}

}  // namespace

std::tuple<int, std::size_t, bool> complexity(const Rules& rules, const Case& given) {
  const npuzzle::Shape shape = given.start.shape();
  std::size_t moves = given.path ? given.path->size() : kFarthestFifteen + 1;
  for (int cell = 0; !given.path && cell < shape.cells(); ++cell) {
    if (given.start[cell] != given.goal[cell]) ++moves;
  }
  return {given.one_cell ? 1 : shape.cells(), moves, given.goal != usual_goal(rules, shape)};
}

std::vector<std::pair<Board, Board>> relatives(const Rules& rules, const Case& given,
                                               std::size_t nearest) {
  constexpr int kAmpleCells = 1 << 12;  // Of all the random or near boards of one shape.
  const npuzzle::Shape shape = given.start.shape();
  std::vector<std::pair<Board, Board>> found;
  if (rules.shapes != Shapes::Fixed) {
    npuzzle::Shuffler shuffler(0);
    for (const npuzzle::Shape smaller : shapes_below(rules, shape)) {
      const Board goal = usual_goal(rules, smaller);
      for (int made = 0; made <= std::min(7, kAmpleCells / smaller.cells()); ++made) {
        found.emplace_back(shuffler.shuffled(goal, (made % 2 == 0) == given.solvable), goal);
      }
    }
  }
  const std::size_t moves = given.path ? given.path->size() : 0;
  for (std::size_t made = moves; made > 0; --made) {
    found.emplace_back(without_moves(given, 0, made), given.goal);
  }

  const std::size_t around = shape.cells() > 16 ? kAmpleCells / shape.cells() : nearest;
  for (const Board& goal : {usual_goal(rules, shape), given.goal}) {
    for (const Board& start : boards_around(given.solvable ? goal : swapped(goal), around)) {
      found.emplace_back(start, goal);
    }
    if (goal == given.goal) break;
  }

  // A short cut keeps most of what made the board hard.
  for (std::size_t cut = 1; cut < moves; ++cut) {
    for (std::size_t first = 1; first + cut <= moves; ++first) {
      found.emplace_back(without_moves(given, first, first + cut), given.goal);
    }
  }
  return found;
}

}  // namespace stress
