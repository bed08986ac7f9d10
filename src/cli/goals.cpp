#include "cli/goals.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "cli/values.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/solvability.hpp"
#include "npuzzle/partial/read.hpp"

namespace cli {
namespace {

constexpr std::array kNames = {"standard", "blank-first", "snail"};
constexpr std::array kMakers = {npuzzle::standard_goal, npuzzle::blank_first_goal,
                                npuzzle::snail_goal};

npuzzle::PartialGoal read_goal(const std::string& word, Shape shape) {
  constexpr std::size_t kMaxBytes = 32 << 20;
  const bool is_file = names_file(word);
  std::string text = is_file ? "" : word;
  if (is_file) {
    read_file(word, [&](std::string_view bytes) { return text.append(bytes).size() < kMaxBytes; });
  }
  try {
    if (text.size() >= kMaxBytes) throw std::invalid_argument("the file is over 32 MB");
    return npuzzle::parse_partial_goal(text, shape);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument("--goal: expected standard, blank-first, snail or a board, not " +
                                quoted(word) + " (" + error.what() + ")");
  }
}

const char* goal_from_environment() {
  const char* name = std::getenv("NPUZZLE_GOAL");
  return name != nullptr && *name != '\0' ? name : nullptr;
}

std::string goal_in_use(const Board& goal) {
  return (goal_from_environment() != nullptr ? "the goal in NPUZZLE_GOAL, "
                                             : "the default goal, ") +
         describe_goal(goal);
}

// Manhattan distance, at any size.
std::int64_t tile_distance(const Board& board, const Board& goal) {
  const std::vector<int> homes = goal.cells();
  std::int64_t sum = 0;
  for (int cell = 0; cell < board.shape().cells(); ++cell) {
    if (cell != board.blank()) sum += board.shape().distance(cell, homes[board[cell]]);
  }
  return sum;
}

// "did you mean ...?" with the other named goals that the board can reach and that pass
// plausible(the distance to that goal, the distance to the one in use). Empty if there are none.
std::string ask_about_goals(const Puzzle& puzzle, bool (*plausible)(std::int64_t, std::int64_t)) {
  const std::int64_t own = tile_distance(*puzzle.start, *puzzle.goal);
  std::vector<const char*> names;
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    const Board other = kMakers[i](puzzle.goal->shape());
    if (other != *puzzle.goal && plausible(tile_distance(*puzzle.start, other), own) &&
        is_solvable(*puzzle.start, other)) {
      names.push_back(kNames[i]);
    }
  }
  return names.empty() ? "" : "; did you mean --goal " + listed(names) + "?";
}

}  // namespace

Goals::Goals(const Arguments& arguments, const Reading& reading) : name_(arguments.goal) {
  if (name_ && std::count(kNames.begin(), kNames.end(), *name_) == 0) {
    partial_ = read_goal(*name_, arguments.size.value_or(npuzzle::kAnyShape));
    given_ = partial_->completed(partial_->free_tiles());
    if (partial_->open_cells().size() < 2) partial_.reset();
  }
  if (partial_ && !reading.no_partial_goal.empty()) {
    throw std::invalid_argument("--goal: " + reading.no_partial_goal);
  }
  if (name_ || arguments.pairs || goal_from_environment() == nullptr) return;
  try {
    name_ = kNames[parse_choice(goal_from_environment(), kNames)];
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(std::string("NPUZZLE_GOAL: ") + error.what());
  }
}

const Board& Goals::for_shape(Shape shape) {
  if (given_) return *given_;
  for (const Board& goal : made_) {
    if (goal.shape() == shape) return goal;
  }
  const std::string name = name_.value_or(shape == Shape{3, 3} ? "snail" : "standard");
  return made_.emplace_front(kMakers[parse_choice(name, kNames)](shape));
}

void Goals::forget_old() {
  while (made_.size() > 1) made_.pop_back();
}

Board goal_without_board(const Arguments& arguments, Shape usual) {
  return Goals(arguments).for_shape(arguments.size.value_or(usual));
}

std::string describe_goal(const Board& goal) {
  const std::string tiles = goal.shape().cells() <= 25 ? to_text(goal) : to_text(goal.shape());
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (kMakers[i](goal.shape()) == goal) return kNames[i] + (" (" + tiles + ")");
  }
  return goal.shape().cells() <= 25 ? tiles : "as given (" + tiles + ")";
}

bool note_far_nearer_goal(const Puzzle& puzzle, Console& console) {
  // On larger boards it would take longer than reading them.
  if (puzzle.start->shape().cells() > 100 * 100) return false;
  const std::string question = ask_about_goals(puzzle, [](std::int64_t other, std::int64_t own) {
    return 2 * own >= 5 * other && own >= other + 10;
  });
  if (question.empty() || !is_solvable(*puzzle.start, *puzzle.goal)) return false;
  console.note(puzzle.located("this board is far nearer to another goal than to " +
                              goal_in_use(*puzzle.goal) + question));
  return true;
}

void GoalHint::give(const Puzzle& puzzle, bool solvable) {
  if (solvable && goal_from_environment() != nullptr) return;
  due_ = false;
  const std::string in_use = goal_in_use(*puzzle.goal);
  if (solvable) return console_.note("using " + in_use + "; for 123456780, pass --goal standard");
  // A board that is all but solved, as after the 14-15 swap, was made for this goal.
  console_.note(puzzle.located("unsolvable for " + in_use +
                               ask_about_goals(puzzle, [](std::int64_t other, std::int64_t own) {
                                 return other <= 2 * own;
                               })));
}

}  // namespace cli
