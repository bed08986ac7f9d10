// What each judge gives a program, and what it accepts in return.
#pragma once

#include <array>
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

constexpr Spelling kLineWithX = {"x", " ", " "};
constexpr Spelling kLineOfNumbers = {"0", " ", " "};

constexpr Rules odd_squares(std::string_view name) {
  return {.name = name,
          .shapes = Shapes::OddSquares,
          .goal = nullptr,
          .framing = Framing::ToEnd,
          .max_cases = 10,
          .task = Task::Parity,
          .answer = "TAK\n",
          .unsolvable = "NIE\n"};
}

// clang-format off
inline constexpr auto kRules = std::to_array<Rules>({
    {.name = "luogu-p1379", .goal = npuzzle::snail_goal, .spelling = {"0", "", ""}, .seconds = 1},
    {.name = "poj1077", .spelling = kLineWithX,
     .task = Task::AnyPath, .answer = "{path}\n", .unsolvable = "unsolvable\n", .seconds = 1},
    {.name = "hdu1043", .spelling = kLineWithX, .framing = Framing::ToEnd, .max_cases = 100,
     .task = Task::AnyPath, .answer = "{path}\n", .unsolvable = "unsolvable\n", .seconds = 5},
    {.name = "hdu3567", .goal = nullptr, .spelling = {"X", "", ""}, .framing = Framing::Counted,
     .max_cases = 200, .answer = "Case {case}: {count}\n{path}\n", .seconds = 2},
    {.name = "uva652", .spelling = kLineWithX, .framing = Framing::Counted, .max_cases = 20,
     .before_case = "\n", .task = Task::AnyPath, .answer = "{path}\n",
     .unsolvable = "unsolvable\n", .parts_answers = true},
    {.name = "uva10181", .shape = {4, 4}, .framing = Framing::Counted, .max_cases = 5,
     .task = Task::AnyPath, .answer = "{PATH}\n", .unsolvable = "This puzzle is not solvable.\n",
     .max_moves = 50, .seconds = 15},
    {.name = "lightoj1121", .shape = {4, 4}, .framing = Framing::Counted, .max_cases = 100,
     .answer = "Case {case}: {PATH}\n", .unsolvable = "Case {case}: This puzzle is not solvable.\n",
     .max_moves = 35},
    {.name = "lightoj1139", .framing = Framing::Counted, .max_cases = 1000, .before_case = "\n",
     .answer = "Case {case}: {count}\n", .unsolvable = "Case {case}: impossible\n", .seconds = 2},
    {.name = "aoj-alds1-13b", .seconds = 1},
    {.name = "aoj-alds1-13c", .shape = {4, 4}},
    {.name = "aoj0121", .shape = {2, 4}, .goal = npuzzle::blank_first_goal,
     .spelling = kLineOfNumbers, .framing = Framing::ToEnd, .max_cases = 1000, .seconds = 1},
    {.name = "acwing845", .spelling = kLineWithX, .unsolvable = "-1\n", .seconds = 1},
    {.name = "acwing179", .spelling = kLineWithX, .task = Task::AnyShortestPath,
     .answer = "{path}\n", .unsolvable = "unsolvable\n", .seconds = 1},
    {.name = "boj1525", .unsolvable = "-1\n", .seconds = 1},
    {.name = "lanqiao", .goal = nullptr, .spelling = {".", "", ""}, .unsolvable = "-1\n",
     .seconds = 1},
    {.name = "poj2893", .shapes = Shapes::Any, .framing = Framing::ToZeros, .max_cases = 10,
     .task = Task::Parity, .answer = "YES\n", .unsolvable = "NO\n", .seconds = 4},
    odd_squares("acwing108"),
    odd_squares("luogu-p10454"),
    {.name = "sgu139", .shape = {4, 4},
     .task = Task::Parity, .answer = "YES\n", .unsolvable = "NO\n", .seconds = 1},
    {.name = "uva10085", .framing = Framing::Counted, .max_cases = 5, .before_case = "\n",
     .task = Task::Farthest, .answer = "Puzzle #{case}\n{board}\n{PATH}\n\n"},
    {.name = "tioj1198", .goal = nullptr, .spelling = kLineOfNumbers},
});
// clang-format on

// Null for a problem whose judge brings its own main.
inline const Rules* rules_for(std::string_view name) {
  for (const Rules& rules : kRules) {
    if (rules.name == name) return &rules;
  }
  return nullptr;
}

}  // namespace stress
