#include "cli/moves.hpp"

#include "npuzzle/solver/each_move.hpp"
#include "os/os.hpp"

namespace cli {

bool print_moves(const Puzzle& puzzle, const Result& result, Notation notation, Console& console) {
  constexpr std::size_t kPieceBytes = 1 << 14;
  npuzzle::MoveWriter writer(*puzzle.start, notation);
  std::string piece;
  const bool whole = for_each_move(*puzzle.start, *puzzle.goal, result, [&](npuzzle::Move move) {
    writer.write(move, piece);
    if (piece.size() < kPieceBytes) return true;
    console.print(piece);
    piece.clear();
    return result.length == result.path.size() || !console.must_stop();
  });
  console.print(piece);
  if (!whole && os::interruption() != 0) console.note("interrupted: the moves are incomplete");
  return whole;
}

void print_positions(const Puzzle& puzzle, const Result& result, Console& console) {
  constexpr std::uint64_t kAlwaysFinished = 1000;  // Moves; Ctrl-C keeps such an answer whole.
  Board board = *puzzle.start;
  console.print(to_grid(board) + "\n");
  for_each_move(*puzzle.start, *puzzle.goal, result, [&](npuzzle::Move move) {
    board.move(move);
    console.print(to_grid(board) + "\n");
    return result.length <= kAlwaysFinished || !console.must_stop();
  });
}

}  // namespace cli
