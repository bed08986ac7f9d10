// Takes a board that is too large for the learned beam down to a part that suits it.
#pragma once

#include <optional>

#include "engines/bound.hpp"
#include "engines/large/gather.hpp"
#include "engines/large/line_search.hpp"
#include "engines/large/reduction.hpp"

namespace npuzzle::detail {

// The learned beam loses its way on a long board, unless that is nearly solved.
inline bool suits_learned_beam(const Board& start, const Board& goal) {
  const Shape shape = start.shape();
  return shape.searchable() && (std::max(shape.rows, shape.cols) <= 40 ||
                                distance_bound({start, goal}) < 8U * shape.cells());
}

// Gathers the tiles, and then places outer lines until the rest is small. None if it was stopped.
inline std::optional<Remainder> shrink(const Board& start, const Board& goal, Effort& effort) {
  constexpr int kLongestRest = 24;
  constexpr int kRoomyRest = 100;
  Reduction reduction(start, goal);
  reduction.peel(kRoomyRest, [](const LineFrame&) { return false; });  // The solved lines.
  const Remainder open = reduction.remainder();
  if (suits_learned_beam(open.start, open.goal)) return open;
  reduction = Reduction(open.start, open.goal);
  HomedBoard& board = reduction.board();
  // Construction is better at fetching far tiles.
  const bool are_near = gather(board, effort) < 12;
  const auto solve_line = [&](const LineFrame& side) {
    if (effort.width(kFinishingMoves * side.length * side.depth) == 0) return false;
    const LineFrame frame = from_nearer_end(board, side);
    if (are_near) search_line(board, frame, effort);
    LineSolver(board, frame, effort.emit).solve();
    return true;
  };
  const int cells = kLongestRest * std::min(board.shape.rows, board.shape.cols);
  if (!reduction.peel(std::min(cells, kMaxSearchCells), solve_line)) return {};
  return reduction.remainder();
}

}  // namespace npuzzle::detail
