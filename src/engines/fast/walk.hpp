// Any goal is reached on the way to a whole one that matches it.
#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "npuzzle/solver/front_door.hpp"

namespace npuzzle::detail {

// A board that matches the goal and that the start can reach, with little to move: a tile on a cell
// of its kind stays there, and the others of a kind keep their order.
inline Board completion(const Board& start, const Goal& goal) {
  if (goal.is_whole()) return goal.example();
  const Shape shape = goal.shape();
  // Boards are solved toward the blank's home, so a free blank gets one at the other end from the
  // named tiles. That takes two more free tiles, to mend the parity with.
  int home = reachable_example(start, goal).blank();
  const bool is_free = goal.kind(kBlank) == kAnyTile && goal[0] != kAnyTile;
  for (int cell = 0, open = 0; is_free && cell < shape.cells(); ++cell) {
    if (goal[cell] == kAnyTile && ++open > 2) home = cell;
  }
  const auto stays = [&](int cell) {
    return cell != home && cell != start.blank() && goal.kind(start[cell]) == goal[cell];
  };
  std::vector<Tile> moving;
  std::vector<int> cells;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (!stays(cell) && cell != start.blank()) moving.push_back(start[cell]);
    if (cell != home) cells.push_back(cell);
  }
  std::stable_sort(moving.begin(), moving.end(),
                   [&](Tile a, Tile b) { return goal.kind(a) < goal.kind(b); });
  std::stable_sort(cells.begin(), cells.end(), [&](int a, int b) { return goal[a] < goal[b]; });
  std::vector<Tile> tiles = start.tiles();
  std::array<int, 3> swap = {INT_MAX};  // That may mend the parity: its cost, and its two cells.
  auto next = moving.begin();
  int last = cells[0];
  for (const int cell : cells) {
    if (!stays(cell)) tiles[cell] = *next++;
    const int cost = 3 * shape.distance(last, cell) + shape.distance(cell, home);
    if (last != cell && goal[last] == goal[cell]) swap = std::min(swap, {cost, last, cell});
    last = cell;
  }
  tiles[home] = kBlank;
  if (!is_solvable(start, Board(shape, tiles))) std::swap(tiles[swap[1]], tiles[swap[2]]);
  return {shape, tiles};
}

// Takes steps toward such a board, up to the first that matches the goal, and measures them in the
// problem's metric. O(1) a step.
class Walk {
 public:
  // It keeps its steps unless they are more than `room`.
  explicit Walk(const Problem& problem, std::uint64_t room = kUnlimited)
      : problem_(problem), room_(room) {
    if (problem.goal.is_whole() && problem.metric != Metric::Cost) return;
    board_ = problem.start;
    for (int cell = 0; cell < board_->shape().cells(); ++cell) wrong_ += is_wrong(cell);
  }

  void reserve(std::uint64_t steps) { path_.reserve(std::min(steps, room_)); }
  std::uint64_t length() const { return length_; }

  // Whether further steps are ignored. A whole goal needs them all.
  bool is_over() const { return board_ && wrong_ == 0; }

  void step(Move move) {
    if (is_over()) return;
    const bool prolongs = problem_.metric == Metric::Multi && std::exchange(last_, move) == move;
    const Tile tile = board_ ? slide(move) : kBlank;
    if (!prolongs) length_ += problem_.metric == Metric::Cost ? problem_.goal.number(tile) : 1;
    if (path_.size() <= room_) path_.push_back(move);
  }

  // Once it is at the goal. `result` has the work that found the steps, and a lower bound.
  Result finish(Result result) {
    result.status = length_ == result.lower_bound ? Status::Optimal : Status::Solved;
    result.length = length_;
    if (path_.size() <= room_) result.path = std::move(path_);
    return result;
  }

 private:
  int is_wrong(int cell) const {
    return problem_.goal.kind((*board_)[cell]) != problem_.goal[cell] ? 1 : 0;
  }

  Tile slide(Move move) {
    const int to = board_->blank();
    const int from = neighbour(board_->shape(), to, move);
    wrong_ -= is_wrong(to) + is_wrong(from);
    const Tile tile = board_->move(move);
    wrong_ += is_wrong(to) + is_wrong(from);
    return tile;
  }

  const Problem& problem_;
  std::uint64_t room_;
  std::optional<Board> board_;  // Only where the tiles matter, since it slows a huge board.
  int wrong_ = 0;
  std::optional<Move> last_;
  std::uint64_t length_ = 0;
  Path path_;
};

}  // namespace npuzzle::detail
