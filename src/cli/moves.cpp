#include "cli/moves.hpp"

#include "npuzzle/solver/each_move.hpp"
#include "os/os.hpp"

namespace cli {

void refuse_counts_of_numbers(const Arguments& arguments) {
  if (arguments.counts && arguments.notation == Notation::Numbers) {
    throw std::invalid_argument("--counts is for letters, so it takes no --notation numbers");
  }
}

npuzzle::MoveStyle move_style(const Arguments& arguments, const Puzzle& puzzle,
                              std::uint64_t length) {
  constexpr int kGroup = 5;
  constexpr std::uint64_t kLongestUngrouped = 15;
  static const bool is_for_eyes = os::is_terminal(stdout);
  npuzzle::MoveStyle style(arguments.notation.value_or(Notation::Blank));
  style.labels = puzzle.labels;
  style.counts = arguments.counts;
  style.metric = arguments.metric;
  if (is_for_eyes && !arguments.json && length > kLongestUngrouped) style.group = kGroup;
  return style;
}

bool print_moves(const Puzzle& puzzle, const Result& result, const npuzzle::MoveStyle& style,
                 Console& console) {
  constexpr std::size_t kPieceBytes = 1 << 14;
  npuzzle::MoveWriter writer(*puzzle.start, style);
  std::string piece;
  const bool whole = for_each_move(*puzzle.start, *puzzle.goal, result, [&](npuzzle::Move move) {
    writer.write(move, piece);
    if (piece.size() < kPieceBytes) return true;
    console.print(piece);
    piece.clear();
    return result.length <= result.path.size() || !console.must_stop();
  });
  writer.finish(piece);
  console.print(piece);
  if (!whole && os::interruption() != 0) console.note("interrupted: the moves are incomplete");
  return whole;
}

void print_positions(const Puzzle& puzzle, const Result& result, Metric metric, Console& console) {
  constexpr std::uint64_t kAlwaysFinished = 1000;  // Moves; Ctrl-C keeps such an answer whole.
  Board board = *puzzle.start;
  std::optional<npuzzle::Move> last;
  const bool whole = for_each_move(*puzzle.start, *puzzle.goal, result, [&](npuzzle::Move move) {
    if (metric == Metric::Single || move != last)
      console.print(to_grid(board, puzzle.labels) + "\n");
    board.move(move);
    last = move;
    return result.length <= kAlwaysFinished || !console.must_stop();
  });
  if (whole) console.print(to_grid(board, puzzle.labels) + "\n");
}

}  // namespace cli
