#include "cli/given_moves.hpp"

#include <algorithm>

#include "cli/move_lines.hpp"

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
    if (arguments.move_text && starts_with_move(word) && reads_as_moves(word) &&
        !names_file(word)) {
      throw std::invalid_argument(quoted(word) +
                                  " is no board; moves with spaces need quotes: --moves 'R3 D2'");
    }
  }
  if (arguments.moves_file == "-" &&
      (boards.empty() || std::count(boards.begin(), boards.end(), "-") > 0)) {
    throw std::invalid_argument("the board and the moves cannot both come from standard input");
  }
}

GivenMoves::GivenMoves(const Puzzle& puzzle, const Arguments& arguments, std::size_t kept) try
    : checker_(*puzzle.start, arguments.notation.value_or(Notation::Blank), arguments.metric) {
  checker_.keep_path(kept);
  const auto feed = [&](std::string_view text) {
    checker_.feed(text.data(), text.size());
    return true;
  };
  if (arguments.moves_file) {
    read_file(*arguments.moves_file, feed);
  } else {
    feed(arguments.move_text ? *arguments.move_text : *puzzle.moves);
  }
  fault_ = puzzle.partial != nullptr ? checker_.verdict(*puzzle.partial)
           : puzzle.goal != nullptr  ? checker_.verdict(*puzzle.goal)
                                     : checker_.verdict();
  if (!checker_.passes_in_other_direction()) return;
  const std::string named = arguments.notation == Notation::Tiles ? "blank" : "tile";
  fault_ +=
      "; the moves work if each letter is the way the " + named + " goes: pass --notation " + named;
} catch (const npuzzle::StrayNumber& error) {
  throw std::invalid_argument(error.what() + std::string(", and tiles need --notation numbers"));
}

}  // namespace cli
