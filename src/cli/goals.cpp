#include "cli/goals.hpp"

#include <cstdlib>

#include "npuzzle/core/goals.hpp"
#include "npuzzle/partial/read.hpp"
#include "wording.hpp"

namespace cli {
namespace {

constexpr std::array kNames = {"standard", "blank-first", "snail"};
constexpr std::array kMakers = {npuzzle::standard_goal, npuzzle::blank_first_goal,
                                npuzzle::snail_goal};

npuzzle::Goal read_goal(const std::string& word, Shape shape, npuzzle::Labels& labels) {
  constexpr std::size_t kMaxBytes = 32 << 20;
  const bool is_file = names_file(word);
  std::string text = is_file ? "" : word;
  if (is_file) {
    read_file(word, [&](std::string_view bytes) { return text.append(bytes).size() < kMaxBytes; });
  }
  try {
    if (text.size() >= kMaxBytes) throw std::invalid_argument("the file is over 32 MB");
    const npuzzle::Goal goal = npuzzle::parse_goal(text, shape, labels);
    int open = 0;
    for (int cell = 0; cell < goal.shape().cells(); ++cell) {
      open += int{goal[cell] == npuzzle::kAnyTile};
    }
    return open == 1 ? goal.example() : goal;  // Only one tile can end there.
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument("--goal: expected standard, blank-first, snail or a board, not " +
                                in_quotes(word) + " (" + error.what() + ")");
  }
}

}  // namespace

const char* goal_from_environment() {
  const char* name = std::getenv("NPUZZLE_GOAL");
  return name != nullptr && *name != '\0' ? name : nullptr;
}

Goals::Goals(const Arguments& arguments, const Reading& reading) : name_(arguments.goal) {
  if (name_ && std::count(kNames.begin(), kNames.end(), *name_) == 0) {
    labels_.blank = arguments.blank;
    given_ = read_goal(*name_, arguments.size.value_or(npuzzle::kAnyShape), labels_);
    refuse_if(!given_->is_whole() && !reading.any_goal, std::string("--goal: ") + kWholeGoalsOnly);
  }
  const bool names_tiles = arguments.notation == Notation::Numbers;
  if (labels_.numbers && (names_tiles || (arguments.html && reading.plays_moves))) {
    throw std::invalid_argument(std::string(names_tiles ? "--notation numbers" : "--html") +
                                " tells the tiles by their numbers, which this goal repeats");
  }
  if (name_ || arguments.pairs || goal_from_environment() == nullptr) return;
  try {
    name_ = kNames[parse_choice(goal_from_environment(), kNames)];
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(std::string("NPUZZLE_GOAL: ") + error.what());
  }
}

const npuzzle::Goal& Goals::for_shape(Shape shape) {
  if (given_) return *given_;
  for (const npuzzle::Goal& goal : made_) {
    if (goal.shape() == shape) return goal;
  }
  const std::string name = name_.value_or(shape == Shape{3, 3} ? "snail" : "standard");
  return made_.emplace_front(kMakers[parse_choice(name, kNames)](shape));
}

Board goal_without_board(const Arguments& arguments) {
  return Goals(arguments).for_shape(arguments.size.value_or(Shape{3, 3})).example();
}

std::string describe_goal(const npuzzle::Goal& goal, const npuzzle::Labels& labels) {
  const std::string tiles =
      goal.shape().cells() <= 25 ? to_text(goal, labels) : to_text(goal.shape());
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (goal.is_whole() && kMakers[i](goal.shape()) == goal.example()) {
      return kNames[i] + (" (" + tiles + ")");
    }
  }
  return goal.shape().cells() <= 25 ? tiles : "as given (" + tiles + ")";
}

void GoalHint::give(const Puzzle& puzzle, bool solvable) {
  due_ = false;
  console_.note((solvable ? "using the " : puzzle.located("unsolvable for the ")) +
                (name_ != nullptr ? "goal in NPUZZLE_GOAL, " : "default goal, ") +
                describe_goal(*puzzle.goal, puzzle.labels) + "; --goal takes " + listed(kNames) +
                ", or a board");
}

}  // namespace cli
