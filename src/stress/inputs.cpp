#include "stress/inputs.hpp"

#include <algorithm>
#include <utility>

#include "npuzzle/game/apply.hpp"

namespace stress {

using npuzzle::Shape;

Board swapped(const Board& board) {
  std::vector<npuzzle::Tile> tiles = board.tiles();
  const std::vector<int> cells = board.cells();
  std::swap(tiles[cells[cells.size() - 1]], tiles[cells[cells.size() - 2]]);
  return {board.shape(), tiles};
}

Board usual_goal(const Rules& rules, Shape shape) {
  return rules.goal != nullptr ? rules.goal(shape) : npuzzle::standard_goal(shape);
}

Inputs::Inputs(Reference& reference, std::uint64_t seed)
    : reference_(reference), rules_(reference.rules()), shuffler_(seed) {
  add_edges();
}

Input Inputs::next() {
  Input input;
  if (!edges_.empty()) {
    input = std::move(edges_.front());
    edges_.pop_front();
    return input;
  }
  const std::uint64_t most = rules_.max_cases;
  const std::uint64_t count = shuffler_.below(4) == 0 ? most : 1 + shuffler_.below(most);
  while (input.size() < count) input.push_back(random_case());
  return input;
}

void Inputs::add_edges() {
  Input edges;
  const Board goal = usual_goal(rules_, rules_.shape);
  add_near(goal, edges);
  if (rules_.shapes == Shapes::Any) {
    for (const Shape shape :
         {Shape{2, 2}, {2, 3}, {3, 2}, {4, 4}, {3, 4}, {4, 3}, {2, 999}, {999, 2}}) {
      add_near(usual_goal(rules_, shape), edges);
    }
  }
  if (rules_.shapes == Shapes::OddSquares) edges.push_back({goal, goal, true, {}, true});
  if (rules_.goal == nullptr) add_near(random_goal(rules_.shape), edges);
  if (rules_.task != Task::Parity) add_far(goal, edges);

  // The first comes alone, so that a mistake in the format shows on the plainest input.
  edges_.push_back({edges[0]});
  for (std::size_t index = 1; index < edges.size(); ++index) {
    if (index == 1 || std::ssize(edges_.back()) == rules_.max_cases) edges_.emplace_back();
    edges_.back().push_back(edges[index]);
  }
  // A program that keeps something from one case to the next often trips over the same case again.
  if (rules_.max_cases > 1) edges_.push_back({edges[1], edges[1], edges[0], edges[1]});
  if (rules_.shapes != Shapes::Fixed) {
    const int side = rules_.shapes == Shapes::Any ? 999 : 499;
    const Board largest = random_goal({side, side});
    edges_.push_back({reference_.solved(shuffler_.shuffled(largest), largest)});
  }
}

// The goal and the boards one move from it, and the same with two tiles swapped.
void Inputs::add_near(const Board& goal, Input& edges) {
  for (const Board& centre : {goal, swapped(goal)}) {
    if (centre != goal && rules_.unsolvable.empty()) continue;
    edges.push_back(reference_.solved(centre, goal));
    for (const npuzzle::Move move : npuzzle::kMoves) {
      if (centre.can_move(move)) {
        edges.push_back(reference_.solved(after_moves(centre, {move}), goal));
      }
    }
  }
}

// The hardest board, and those on either side of a limit on the moves.
void Inputs::add_far(const Board& goal, Input& edges) {
  if (goal.shape().cells() != 16) {
    edges.push_back(reference_.solved(reference_.farthest_from(goal), goal));
    return;
  }
  Case hardest = reference_.solved(goal, goal);
  while (hardest.path->size() < kFarthestFifteen) {
    Case next = fifteen_after(hardest.start, 10 + kFarthestFifteen - hardest.path->size());
    if (next.path && next.path->size() >= hardest.path->size()) hardest = std::move(next);
  }
  if (rules_.max_moves < kFarthestFifteen) {
    for (const int left : {rules_.max_moves, rules_.max_moves + 1}) {
      const Path first(hardest.path->begin(), hardest.path->end() - left);
      edges.push_back(reference_.solved(after_moves(hardest.start, first), goal));
    }
    edges.push_back(reference_.solved(shuffler_.shuffled(goal), goal));
  }
  edges.push_back(hardest);
}

Board Inputs::random_goal(Shape shape) {
  const Board usual = usual_goal(rules_, shape);
  return rules_.goal != nullptr ? usual : shuffler_.shuffled(usual, shuffler_.below(2) == 0);
}

Case Inputs::random_case() {
  const auto below = [&](int bound) { return static_cast<int>(shuffler_.below(bound)); };
  const int sides = below(8) == 0 ? 40 : 6;
  Shape shape = rules_.shape;
  if (rules_.shapes == Shapes::Any) shape = {2 + below(sides), 2 + below(sides)};
  if (rules_.shapes == Shapes::OddSquares) shape.rows = shape.cols = 3 + 2 * below(sides / 2);
  const Board goal = random_goal(shape);

  const bool is_parity = rules_.task == Task::Parity;
  const bool any_board = !rules_.unsolvable.empty() || rules_.task == Task::Farthest;
  if (any_board && below(is_parity ? 2 : 5) == 0) {
    return reference_.solved(shuffler_.shuffled(goal, false), goal);
  }
  if (below(4) == 0) return reference_.solved(shuffler_.walked(goal, 2 + below(18)), goal);
  if (is_parity || shape.cells() != 16) return reference_.solved(shuffler_.shuffled(goal), goal);
  while (true) {
    Case walked = fifteen_after(goal, 20 + below(40));
    if (walked.path) return walked;
  }
}

Case Inputs::fifteen_after(const Board& start, std::uint64_t moves) {
  return reference_.solved(shuffler_.walked(start, moves), usual_goal(rules_, start.shape()));
}

}  // namespace stress
