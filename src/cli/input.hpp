// Boards from standard input, files and arguments.
#pragma once

#include <optional>
#include <span>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "npuzzle/partial/goal.hpp"

namespace cli {

// A board with its goal, or a stretch of input that is none.
struct Puzzle : npuzzle::BoardOrigin {
  Puzzle() : BoardOrigin() {}
  explicit Puzzle(const BoardOrigin& origin) : BoardOrigin(origin) {}

  std::optional<Board> start;
  const std::string* source = nullptr;
  const npuzzle::Goal* goal = nullptr;
  std::string fault = {};

  bool is_solvable() const { return npuzzle::is_solvable(*start, *goal); }

  // A message that starts with the file and the line.
  std::string located(const std::string& message) const {
    return *source + ":" + std::to_string(line) + ": " + message;
  }
};

// What a command takes beyond plain boards and goals.
struct Reading {
  bool any_goal = false;    // One with open cells or equal tiles too.
  bool with_moves = false;  // Each line is a board and then its moves.
  bool may_be_empty = false;
  bool plays_moves = true;  // On the page of --html.
};

constexpr const char* kWholeGoalsOnly =
    "? and repeated tiles are for solve, check, review and compare";

// Hands over the puzzles in order and a few at a time, at the latest before a read that may block.
// They last only for the call.
void read_puzzles(const Arguments& arguments, Console& console,
                  const std::function<void(std::span<const Puzzle>)>& take,
                  const Reading& reading = {});

// The same for `what`, which takes a single board; throws std::invalid_argument at a second.
void read_one_puzzle(const Arguments& arguments, Console& console, const std::string& what,
                     const std::function<void(const Puzzle&)>& take, const Reading& reading = {});

}  // namespace cli
