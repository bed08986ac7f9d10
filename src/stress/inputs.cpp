#include <cstdint>
#include <deque>
#include <utility>

#include "npuzzle/game/apply.hpp"
#include "npuzzle/game/shuffler.hpp"
#include "stress/stress.hpp"

namespace stress {
namespace {

class Inputs {
 public:
  Inputs(Reference& reference, std::uint64_t seed) : reference_(reference), shuffler_(seed) {
    const Input cases = edge_cases();
    // The first comes alone, so that a mistake in the format shows on the plainest input.
    for (std::size_t index = 0; index < cases.size(); ++index) {
      if (index < 2 || std::ssize(edges_.back()) == rules_.max_cases) edges_.emplace_back();
      edges_.back().push_back(cases[index]);
    }
    // A program that keeps something from one case to the next often trips over the same again.
    if (rules_.max_cases > 1) edges_.push_back({cases[1], cases[1], cases[0], cases[1]});
    if (rules_.shapes != Shapes::Fixed) {
      const int side = rules_.shapes == Shapes::Any ? 999 : 499;
      edges_.push_back({shuffled(random_goal({side, side}))});
    }
  }

  Input operator()() {
    Input input;
    if (edges_.empty()) {
      const int count = below(4) == 0 ? rules_.max_cases : 1 + below(rules_.max_cases);
      while (std::ssize(input) < count) input.push_back(random_case());
    } else {
      input = std::move(edges_.front());
      edges_.pop_front();
    }
    return input;
  }

 private:
  Input edge_cases() {
    const Board usual = usual_goal(rules_, rules_.shape);
    Input cases;
    // The goal and the boards one move from it, and their unsolvable twins.
    const auto add_near = [&](const Board& goal) {
      for (const bool solvable : {true, false}) {
        if (!solvable && rules_.unsolvable.empty()) break;
        for (const Board& start : boards_near(goal, solvable, 2)) {
          cases.push_back(reference_.solved(start, goal));
        }
      }
    };
    add_near(usual);
    if (rules_.shapes == Shapes::Any) {
      for (const Shape shape :
           {Shape{2, 2}, {2, 3}, {3, 2}, {4, 4}, {3, 4}, {4, 3}, {2, 999}, {999, 2}}) {
        add_near(usual_goal(rules_, shape));
      }
    }
    if (rules_.shapes == Shapes::OddSquares) cases.push_back({usual, usual, true, {}, true});
    if (rules_.goal == nullptr) add_near(random_goal(rules_.shape));
    if (rules_.searches_fifteen()) {
      add_far_fifteens(usual, cases);
    } else if (rules_.task != Task::Parity) {
      cases.push_back(reference_.solved(reference_.farthest_from(usual), usual));
    }
    return cases;
  }

  // The boards on either side of a limit on the moves, and the hardest that a judge gives.
  void add_far_fifteens(const Board& goal, Input& cases) {
    Case hardest = reference_.solved(goal, goal);
    while (hardest.path->size() < kFarthestFifteen) {
      Case next = walked(hardest.start, 10 + kFarthestFifteen - hardest.path->size(), goal);
      if (next.path && next.path->size() >= hardest.path->size()) hardest = std::move(next);
    }
    if (rules_.max_moves < kFarthestFifteen) {
      for (const int left : {rules_.max_moves, rules_.max_moves + 1}) {
        const Path first(hardest.path->begin(), hardest.path->end() - left);
        cases.push_back(reference_.solved(after_moves(hardest.start, first), goal));
      }
      cases.push_back(shuffled(goal));
    }
    cases.push_back(hardest);
  }

  Case random_case() {
    const int sides = below(8) == 0 ? 40 : 6;
    Shape shape = rules_.shape;
    if (rules_.shapes == Shapes::Any) shape = {2 + below(sides), 2 + below(sides)};
    if (rules_.shapes == Shapes::OddSquares) shape.rows = shape.cols = 3 + 2 * below(sides / 2);
    const Board goal = random_goal(shape);

    const bool any_board = !rules_.unsolvable.empty() || rules_.task == Task::Farthest;
    if (any_board && below(rules_.task == Task::Parity ? 2 : 5) == 0) return shuffled(goal, false);
    if (below(4) == 0) return walked(goal, 2 + below(18), goal);
    if (!rules_.searches_fifteen()) return shuffled(goal);
    while (true) {
      Case within_reach = walked(goal, 20 + below(40), goal);
      if (within_reach.path) return within_reach;
    }
  }

  Board random_goal(Shape shape) {
    const Board usual = usual_goal(rules_, shape);
    return rules_.goal != nullptr ? usual : shuffler_.shuffled(usual, below(2) == 0);
  }

  Case shuffled(const Board& goal, bool solvable = true) {
    return reference_.solved(shuffler_.shuffled(goal, solvable), goal);
  }
  Case walked(const Board& from, std::uint64_t moves, const Board& goal) {
    return reference_.solved(shuffler_.walked(from, moves), goal);
  }
  int below(int bound) { return static_cast<int>(shuffler_.below(bound)); }

  Reference& reference_;
  const Rules& rules_ = reference_.rules();
  npuzzle::Shuffler shuffler_;
  std::deque<Input> edges_;
};

}  // namespace

std::function<Input()> inputs(Reference& reference, std::uint64_t seed) {
  return Inputs(reference, seed);
}

}  // namespace stress
