// A judge's test case with its solution, and the text of both.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "npuzzle/contest/idastar.hpp"
#include "npuzzle/contest/whole_space_table.hpp"
#include "stress/rules.hpp"

namespace stress {

using npuzzle::Path;

struct Case {
  Board start;
  Board goal;
  bool solvable = true;
  // The alphabetically first shortest. None for Task::Parity, or past kFarthestFifteen.
  std::optional<Path> path = {};
  bool one_cell = false;  // A 1x1 board, which no Board can be. `start` and `goal` stand in for it.
};

using Input = std::vector<Case>;

// Solves cases by the searches that `judge` runs.
class Reference {
 public:
  explicit Reference(const Rules& rules) : rules_(rules) {}

  const Rules& rules() const { return rules_; }
  Case solved(Board start, Board goal);

  // One of the boards that are farthest from this one, of up to 9 cells.
  Board farthest_from(const Board& board);

 private:
  const npuzzle::contest::WholeSpaceTable& table_for(const Board& goal);

  const Rules& rules_;
  std::map<int, npuzzle::contest::WholeSpaceTable> tables_;  // By the blank's cell.
  npuzzle::contest::IdaStar search_;
};

// At least `count` boards, if there are so many, breadth-first from the goal itself. Unsolvable
// ones start from the goal with its last two tiles swapped.
std::vector<Board> boards_near(const Board& goal, bool solvable, std::size_t count);

// Nothing if a character is none of `letters`, which are "DLRU" or "dlru".
std::optional<Path> read_path(std::string_view text, std::string_view letters);

std::string input_text(const Rules& rules, const Input& input);

}  // namespace stress
