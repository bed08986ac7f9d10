// The moves that a user gives to check, apply or review.
#pragma once

#include "cli/input.hpp"
#include "npuzzle/text/move_checker.hpp"
#include "wording.hpp"

namespace cli {

// Throws std::invalid_argument if moves stand among the boards, or both are on standard input.
inline void refuse_mixed_input(const Arguments& arguments) {
  bool reads_stdin = arguments.operands.empty();
  for (const std::string& word : arguments.operands) {
    const bool is_moves =
        word.find_first_of("udlrUDLR") == 0 &&
        word.find_first_not_of("udlrUDLRownefightp0123456789,") == std::string::npos;
    refuse_if(arguments.move_text && is_moves && arguments.blank.empty() && !names_file(word),
              in_quotes(word) + " is no board; moves with spaces need quotes: --moves 'R3 D2'");
    reads_stdin |= word == "-";
  }
  refuse_if(reads_stdin && arguments.moves_file == "-",
            "the board and the moves cannot both come from standard input");
}

struct GivenMoves {
  npuzzle::MoveChecker replayed;
  std::string fault = {};  // Why they cannot be made, or miss the goal if the puzzle has one.
};

// Replays those of the options, or else those of the puzzle's line, and keeps up to `kept` steps.
// Throws std::invalid_argument at text that is no move.
inline GivenMoves replay(const Puzzle& puzzle, const Arguments& arguments, std::size_t kept = 0) {
  const Notation notation = arguments.notation.value_or(Notation::Blank);
  npuzzle::MoveChecker checker(*puzzle.start, notation, arguments.metric, puzzle.labels);
  checker.keep_path(kept);
  const auto feed = [&](std::string_view text) {
    checker.feed(text.data(), text.size());
    return true;
  };
  if (arguments.moves_file) {
    read_file(*arguments.moves_file, feed);
  } else {
    feed(arguments.move_text.value_or(puzzle.moves));
  }
  std::string fault = puzzle.goal != nullptr ? checker.verdict(*puzzle.goal) : checker.verdict();
  if (checker.passes_in_other_direction()) {
    const char* named = notation == Notation::Tiles ? "blank" : "tile";
    fault += filled("; the moves work if each letter is the way the {} goes: pass --notation {}",
                    named, named);
  }
  return {std::move(checker), fault};
}

}  // namespace cli
