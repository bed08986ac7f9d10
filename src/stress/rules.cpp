#include "stress/rules.hpp"

#include <array>

namespace stress {
namespace {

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
constexpr auto kRules = std::to_array<Rules>({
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

}  // namespace

const Rules* rules_for(std::string_view name) {
  for (const Rules& rules : kRules) {
    if (rules.name == name) return &rules;
  }
  return nullptr;
}

}  // namespace stress
