// What each judge gives a program, and what it accepts in return.
#pragma once

#include <climits>
#include <cstdint>
#include <string_view>

#include "npuzzle/core/goals.hpp"

namespace stress {

using npuzzle::Board;
using npuzzle::Shape;

enum class Shapes : std::uint8_t {
  Fixed,
  Any,         // Each board comes after its rows and columns.
  OddSquares,  // Each comes after its side.
};

enum class Framing : std::uint8_t { OneCase, Counted, ToEnd, ToZeros };

enum class Task : std::uint8_t {
  Parity,
  Exact,  // A count, or the alphabetically first shortest path: only one text is right.
  AnyShortestPath,
  AnyPath,
  Farthest,  // Any farthest board, and any shortest path to it.
};

struct Spelling {
  const char* blank = "0";
  const char* between_cells = " ";
  const char* between_rows = "\n";
};

struct Rules {
  std::string_view name;
  Shape shape = {3, 3};
  Shapes shapes = Shapes::Fixed;
  Board (*goal)(Shape) = npuzzle::standard_goal;  // Null if each case has its own.
  Spelling spelling = {};
  Framing framing = Framing::OneCase;
  int max_cases = 1;
  const char* before_case = "";

  Task task = Task::Exact;
  // With {case}, {count}, {board}, and {path} or {PATH} for small letters or capitals.
  std::string_view answer = "{count}\n";
  std::string_view unsolvable = {};  // Empty if the judge never gives such a board.
  bool parts_answers = false;        // An empty line between two, and none after the last.
  int max_moves = INT_MAX;           // A board that needs more counts as unsolvable.
  double seconds = 3;                // The judge's limit if it is known, but at least 1.

  bool searches_fifteen() const { return task != Task::Parity && shape.cells() == 16; }
  bool has_one_answer() const { return task == Task::Parity || task == Task::Exact; }
};

// The problem's own, or the standard one where each case brings its goal.
inline Board usual_goal(const Rules& rules, Shape shape) {
  return rules.goal != nullptr ? rules.goal(shape) : npuzzle::standard_goal(shape);
}

// No judge asks for the moves of a 4x4 board that needs more.
constexpr int kFarthestFifteen = 45;

// Null for a problem whose judge brings its own main.
const Rules* rules_for(std::string_view name);

}  // namespace stress
