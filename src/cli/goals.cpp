#include "cli/goals.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "cli/values.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/solvability.hpp"
#include "npuzzle/text/read.hpp"

namespace cli {
namespace {

constexpr std::array kNames = {"standard", "blank-first", "snail"};
constexpr std::array kMakers = {npuzzle::standard_goal, npuzzle::blank_first_goal,
                                npuzzle::snail_goal};

Board read_goal(const std::string& word, Shape shape) {
  constexpr std::size_t kMaxBytes = 32 << 20;
  const bool is_file = names_file(word);
  std::string text = is_file ? "" : word;
  if (is_file) {
    read_file(word, [&](std::string_view bytes) { return text.append(bytes).size() < kMaxBytes; });
  }
  try {
    if (text.size() >= kMaxBytes) throw std::invalid_argument("the file is over 32 MB");
    return npuzzle::parse_board(text, shape);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument("--goal: expected standard, blank-first, snail or a board, not " +
                                quoted(word) + " (" + error.what() + ")");
  }
}

}  // namespace

Goals::Goals(const Arguments& arguments) : name_(arguments.goal) {
  if (name_ && std::count(kNames.begin(), kNames.end(), *name_) == 0) {
    given_ = read_goal(*name_, arguments.size.value_or(npuzzle::detail::kAnyShape));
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

void GoalHint::give(const Puzzle& puzzle, bool solvable) {
  due_ = false;
  const std::string in_use = "the default goal, " + describe_goal(*puzzle.goal);
  if (solvable) return console_.note("using " + in_use + "; for 123456780, pass --goal standard");
  std::vector<const char*> others;
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (is_solvable(*puzzle.start, kMakers[i](puzzle.goal->shape()))) others.push_back(kNames[i]);
  }
  console_.note(puzzle.located(
      "unsolvable for " + in_use +
      (others.empty() ? "; --goal sets another" : "; solvable with --goal " + listed(others))));
}

}  // namespace cli
