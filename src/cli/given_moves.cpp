#include "cli/given_moves.hpp"

#include <algorithm>

namespace cli {

bool has_moves(const Arguments& arguments) {
  if (arguments.move_text && arguments.moves_file) {
    throw std::invalid_argument("give --moves or --moves-file, not both");
  }
  return arguments.move_text || arguments.moves_file;
}

void refuse_mixed_input(const Arguments& arguments) {
  const std::vector<std::string>& boards = arguments.operands;
  for (const std::string& word : boards) {
    const bool is_moves =
        word.find_first_of("udlrUDLR") == 0 &&
        word.find_first_not_of("udlrUDLRownefightp0123456789,") == std::string::npos;
    if (arguments.move_text && is_moves && arguments.blank.empty() && !names_file(word)) {
      throw std::invalid_argument(quoted(word) +
                                  " is no board; moves with spaces need quotes: --moves 'R3 D2'");
    }
  }
  if (arguments.moves_file == "-" &&
      (boards.empty() || std::count(boards.begin(), boards.end(), "-") > 0)) {
    throw std::invalid_argument("the board and the moves cannot both come from standard input");
  }
}

GivenMoves::GivenMoves(const Puzzle& puzzle, const Arguments& arguments, std::size_t kept)
    : checker_(*puzzle.start, arguments.notation.value_or(Notation::Blank), arguments.metric,
               puzzle.labels) {
  checker_.keep_path(kept);
  const auto feed = [&](std::string_view text) {
    checker_.feed(text.data(), text.size());
    return true;
  };
  if (arguments.moves_file) {
    read_file(*arguments.moves_file, feed);
  } else {
    feed(arguments.move_text ? *arguments.move_text : puzzle.moves);
  }
  fault_ = puzzle.goal != nullptr ? checker_.verdict(*puzzle.goal) : checker_.verdict();
  if (!checker_.passes_in_other_direction()) return;
  const std::string named = arguments.notation == Notation::Tiles ? "blank" : "tile";
  fault_ +=
      "; the moves work if each letter is the way the " + named + " goes: pass --notation " + named;
}

}  // namespace cli
