// Turns the texts of the inputs into puzzles, each with its goal, and keeps them until they are
// due.
#pragma once

#include <cstdint>
#include <deque>
#include <forward_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/goals.hpp"
#include "cli/move_lines.hpp"

namespace cli {

class PuzzleQueue {
 public:
  PuzzleQueue(const Arguments& arguments, const Reading& reading, std::size_t inputs,
              Console& console);

  // Starts an input. Its faults get this name as their place, and this prefix.
  void begin(std::string name, std::string fault_prefix);
  // False if it gave up on a line that does not end. The source may call clear().
  bool read(const npuzzle::TextSource& source, bool live);
  bool found_any() const { return found_any_; }  // In this input.
  void give_up_on_goal();

  std::span<const Puzzle> puzzles() const { return puzzles_; }
  void clear();

 private:
  void read_line(const MoveLine& line, const npuzzle::BoardFormat& format);
  npuzzle::BoardListener listener();
  Puzzle& add(std::uint64_t line);
  void add_board(Board&& board, npuzzle::BoardOrigin origin);
  void add_lone_board(Board&& board, std::uint64_t line);
  void pair_up(Puzzle& puzzle, Board&& start, Board&& goal);

  const Arguments& arguments_;
  const Reading& reading_;
  Console& console_;
  Goals goals_;
  bool two_inputs_;

  std::deque<std::string> sources_;
  std::string fault_prefix_;
  bool found_any_ = false;
  std::uint64_t lines_before_ = 0;  // Among lines with moves, which the reader gets one by one.
  std::uint64_t last_title_ = 0;    // Among those, if it has not been noted.

  bool goal_in_doubt_ = !arguments_.goal;
  std::uint64_t boards_ = 0;
  std::optional<Puzzle> lone_;
  std::vector<int> open_cells_;  // Of the goal that is about to come.
  std::vector<Puzzle> puzzles_;
  std::forward_list<Board> paired_goals_;
  std::forward_list<npuzzle::PartialGoal> partial_goals_;
};

}  // namespace cli
