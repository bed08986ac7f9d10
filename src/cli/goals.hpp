// What --goal means for each shape, and the hint for those who may have forgotten it.
#pragma once

#include <cstdlib>
#include <list>

#include "cli/input.hpp"
#include "cli/values.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/partial/read.hpp"

namespace cli {

constexpr std::array kGoalNames = {"standard", "blank-first", "snail"};
constexpr std::array kGoalMakers = {npuzzle::standard_goal, npuzzle::blank_first_goal,
                                    npuzzle::snail_goal};

inline npuzzle::Goal read_goal(const std::string& word, Shape shape, npuzzle::Labels& labels) try {
  const std::string text = names_file(word) ? whole_file(word, 32 << 10) : word;
  return npuzzle::parse_goal(text, shape, labels);
} catch (const std::invalid_argument& error) {
  throw std::invalid_argument("--goal: expected standard, blank-first, snail or a board, not " +
                              in_quotes(word) + " (" + error.what() + ")");
}

// Or null.
inline const char* goal_from_environment() {
  const char* name = std::getenv("NPUZZLE_GOAL");
  return name != nullptr && *name != '\0' ? name : nullptr;
}

class Goals {
 public:
  // Throws std::invalid_argument if --goal is neither a name nor a board, or $NPUZZLE_GOAL no name.
  explicit Goals(const Arguments& arguments, const Reading& reading = {}) : name_(arguments.goal) {
    if (name_ && std::count(kGoalNames.begin(), kGoalNames.end(), *name_) == 0) {
      labels_.blank = arguments.blank;
      given_ = read_goal(*name_, arguments.size.value_or(npuzzle::kAnyShape), labels_);
      refuse_if(!given_->is_whole() && !reading.any_goal,
                std::string("--goal: ") + kWholeGoalsOnly);
    }
    const bool names_tiles = arguments.notation == Notation::Numbers;
    if (labels_.numbers && (names_tiles || (arguments.html && reading.plays_moves))) {
      throw std::invalid_argument(std::string(names_tiles ? "--notation numbers" : "--html") +
                                  " tells the tiles by their numbers, which this goal repeats");
    }
    if (name_ || arguments.pairs || goal_from_environment() == nullptr) return;
    try {
      name_ = kGoalNames[parse_choice(goal_from_environment(), kGoalNames)];
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(std::string("NPUZZLE_GOAL: ") + error.what());
    }
  }

  // A goal that was given as a board is returned whatever its shape.
  const npuzzle::Goal& for_shape(Shape shape) {
    if (given_) return *given_;
    for (const npuzzle::Goal& goal : made_) {
      if (goal.shape() == shape) return goal;
    }
    const std::string name = name_.value_or(shape == Shape{3, 3} ? "snail" : "standard");
    return made_.emplace_front(kGoalMakers[parse_choice(name, kGoalNames)](shape));
  }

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
inline Board goal_without_board(const Arguments& arguments) {
  return Goals(arguments).for_shape(arguments.size.value_or(Shape{3, 3})).example();
}

// Its name, if it has one, and its tiles, if they are few.
inline std::string describe_goal(const npuzzle::Goal& goal, const npuzzle::Labels& labels = {}) {
  const std::string tiles =
      goal.shape().cells() <= 25 ? to_text(goal, labels) : to_text(goal.shape());
  for (std::size_t i = 0; i < kGoalNames.size(); ++i) {
    if (goal.is_whole() && kGoalMakers[i](goal.shape()) == goal.example()) {
      return kGoalNames[i] + (" (" + tiles + ")");
    }
  }
  return goal.shape().cells() <= 25 ? tiles : "as given (" + tiles + ")";
}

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
    if (!due_ || (solvable && !is_due(puzzle))) return;
    due_ = false;
    console_.note((solvable ? "using the " : puzzle.located("unsolvable for the ")) +
                  (name_ != nullptr ? "goal in NPUZZLE_GOAL, " : "default goal, ") +
                  describe_goal(*puzzle.goal, puzzle.labels) + "; --goal takes " +
                  listed(kGoalNames) + ", or a board");
  }

 private:
  Console& console_;
  bool due_;
  const char* name_ = goal_from_environment();
};

}  // namespace cli
