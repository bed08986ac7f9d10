// Prints a solution as it is made, so that billions of moves take no memory.
#pragma once

#include "cli/input.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "os/os.hpp"

namespace cli {

// How the options want a solution of this length printed. A terminal gets a long one in groups.
inline npuzzle::MoveStyle move_style(const Arguments& arguments, const Puzzle& puzzle,
                                     std::uint64_t length = 0) {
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

// False if Ctrl-C or a failed write cut it short. The line must then stay unfinished.
inline bool print_moves(const Puzzle& puzzle, const Result& result, const npuzzle::MoveStyle& style,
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

// Calls visit("1. slide 8 down", board after that) for each move, until it returns false.
template <class Visit>
void for_each_step(const Puzzle& puzzle, const Result& result, Metric metric, Visit visit) {
  constexpr std::array kTileGoes = {" up", " right", " left", " down"};  // The blank: D, L, R, U.
  Board board = *puzzle.start;
  std::uint64_t number = 0;
  std::string tiles;  // Of the move in hand, the one next to the blank first.
  npuzzle::Move last = {};
  const auto finish = [&] {
    if (tiles.empty()) return true;
    const std::string step = std::to_string(++number) + ". slide" + std::exchange(tiles, "");
    return visit(step + kTileGoes[static_cast<int>(last)], board);
  };
  const bool whole = for_each_move(*puzzle.start, *puzzle.goal, result, [&](npuzzle::Move move) {
    if ((metric != Metric::Multi || move != last) && !finish()) return false;
    tiles += " " + puzzle.labels.name(board.move(move));
    last = move;
    return true;
  });
  if (whole) finish();
}

}  // namespace cli
