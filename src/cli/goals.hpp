// What --goal means for each shape, and the hint for those who may have forgotten it.
#pragma once

#include <list>

#include "cli/input.hpp"

namespace cli {

const char* goal_from_environment();  // Or null.

class Goals {
 public:
  // Throws std::invalid_argument if --goal is neither a name nor a board, or $NPUZZLE_GOAL no name.
  explicit Goals(const Arguments& arguments, const Reading& reading = {});

  // A goal that was given as a board is returned whatever its shape.
  const npuzzle::Goal& for_shape(Shape shape);

  // Those of a goal that was given as a board.
  const npuzzle::Labels* labels() const { return given_ ? &labels_ : nullptr; }

  // Keeps memory from growing with the shapes of a batch. Earlier references become invalid.
  void forget_old() { made_.erase(std::next(made_.begin(), made_.empty() ? 0 : 1), made_.end()); }

 private:
  std::optional<std::string> name_;
  std::optional<npuzzle::Goal> given_;
  npuzzle::Labels labels_;
  std::list<npuzzle::Goal> made_;  // The latest first.
};

// The goal for a command that makes its own boards. It is 3x3 if nothing names a shape.
Board goal_without_board(const Arguments& arguments);

// Its name, if it has one, and its tiles, if they are few.
std::string describe_goal(const npuzzle::Goal& goal, const npuzzle::Labels& labels = {});

// Without --goal, says once which goal is in use. Only solvable boards of nine digits give no
// cause, or any solvable ones if $NPUZZLE_GOAL is set.
class GoalHint {
 public:
  GoalHint(const Arguments& arguments, Console& console)
      : console_(console), due_(!arguments.goal && !arguments.pairs) {}

  bool is_due(const Puzzle& puzzle) const {
    return due_ && !puzzle.nine_digits && name_ == nullptr;
  }
  void consider(const Puzzle& puzzle) { consider(puzzle, puzzle.is_solvable()); }
  void consider(const Puzzle& puzzle, bool solvable) {
    if (is_due(puzzle) || (due_ && !solvable)) give(puzzle, solvable);
  }

 private:
  void give(const Puzzle& puzzle, bool solvable);

  Console& console_;
  bool due_;
  const char* name_ = goal_from_environment();
};

}  // namespace cli
