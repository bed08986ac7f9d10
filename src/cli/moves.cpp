#include "cli/moves.hpp"

#include <array>

#include "npuzzle/solver/front_door.hpp"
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
    return !result.path.empty() || !console.must_stop();
  });
  writer.finish(piece);
  console.print(piece);
  if (!whole && os::interruption() != 0) console.note("interrupted: the moves are incomplete");
  return whole;
}

void print_steps(const Puzzle& puzzle, const Result& result, Metric metric,
                 const std::function<bool(const std::string&)>& say) {
  constexpr std::array kTileGoes = {" up", " right", " left",
                                    " down"};  // As the blank goes D, L, R, U.
  Board board = *puzzle.start;
  std::uint64_t number = 0;
  std::string tiles;  // Of the move in hand, the one next to the blank first.
  npuzzle::Move last = {};
  const auto finish = [&] {
    return tiles.empty() || say(std::to_string(++number) + ". slide" + std::exchange(tiles, "") +
                                kTileGoes[static_cast<int>(last)]);
  };
  const bool whole = for_each_move(*puzzle.start, *puzzle.goal, result, [&](npuzzle::Move move) {
    if ((metric != Metric::Multi || move != last) && !finish()) return false;
    tiles += " " + puzzle.labels.name(board.move(move));
    last = move;
    return true;
  });
  if (whole) finish();
}

void print_positions(const Puzzle& puzzle, const Result& result, Metric metric, Console& console) {
  Board board = *puzzle.start;
  std::optional<npuzzle::Move> last;
  const bool whole = for_each_move(*puzzle.start, *puzzle.goal, result, [&](npuzzle::Move move) {
    if (metric != Metric::Multi || move != last) {
      console.print(to_grid(board, puzzle.labels) + "\n");
    }
    board.move(move);
    last = move;
    return result.length <= kAlwaysFinished || !console.must_stop();
  });
  if (whole) console.print(to_grid(board, puzzle.labels) + "\n");
}

}  // namespace cli
