// What --goal means for each shape, and the hint for those who may have forgotten it.
#pragma once

#include <list>
#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"

namespace cli {

class Goals {
 public:
  // Throws std::invalid_argument if --goal is neither a name nor a board, or $NPUZZLE_GOAL no name.
  explicit Goals(const Arguments& arguments, const Reading& reading = {});

  // A goal that was given as a board is returned whatever its shape.
  const Board& for_shape(Shape shape);

  // If the goal has open cells. for_shape() then gives one of the boards that match it.
  const npuzzle::PartialGoal* partial() const { return partial_ ? &*partial_ : nullptr; }

  // Keeps memory from growing with the shapes of a batch. Earlier references become invalid.
  void forget_old();

 private:
  std::optional<std::string> name_;
  std::optional<Board> given_;
  std::optional<npuzzle::PartialGoal> partial_;
  std::list<Board> made_;  // The latest first.
};

// The goal for a command that makes its own boards; `usual` is the shape if nothing names one.
Board goal_without_board(const Arguments& arguments, Shape usual);

// Its name, if it has one, and its tiles, if they are few.
std::string describe_goal(const Board& goal);

// Names another goal if the board is far nearer to it, and returns whether it did.
bool note_far_nearer_goal(const Puzzle& puzzle, Console& console);

// Without --goal, says once which goal is in use, at the first board that gives cause for doubt.
class GoalHint {
 public:
  GoalHint(const Arguments& arguments, Console& console)
      : console_(console), due_(!arguments.goal) {}

  void consider(const Puzzle& puzzle, bool solvable) {
    if (due_ && puzzle.goal_in_doubt &&
        (!solvable || (!puzzle.nine_digits && puzzle.start->shape() == Shape{3, 3}))) {
      give(puzzle, solvable);
    }
  }

 private:
  void give(const Puzzle& puzzle, bool solvable);

  Console& console_;
  bool due_;
};

}  // namespace cli
