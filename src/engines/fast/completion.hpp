// Any goal is reached on the way to a whole one that matches it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engines/large/large.hpp"

namespace npuzzle::detail {

// A board that matches the goal and that the start can reach. Boards are solved toward the blank's
// home, so a free blank gets one at the other end from the named tiles.
inline Board completion(const Board& start, const Goal& goal) {
  if (goal.kind(kBlank) != kAnyTile || goal[0] == kAnyTile) return reachable_example(start, goal);
  std::vector<Tile> tiles = goal.example().tiles();
  for (Tile& tile : tiles) tile = goal.kind(tile);
  *std::find(tiles.rbegin(), tiles.rend(), kAnyTile) = kBlank;
  const Board other = reachable_example(start, PartialGoal(goal.shape(), tiles));
  return is_solvable(start, other) ? other : reachable_example(start, goal);
}

// Follows steps up to the first board that matches the goal. O(1) a step.
class Walk {
 public:
  // A path that was kept may be one that cannot be made again, so it stays kept.
  explicit Walk(const Problem& problem, const Path& kept = {})
      : problem_(problem),
        board_(problem.start),
        room_(std::max<std::uint64_t>(kept.size(), kMaxKeptMoves)) {
    for (int cell = 0; cell < board_.shape().cells(); ++cell) wrong_ += is_wrong(cell);
  }

  bool has_arrived() const { return wrong_ == 0; }

  // False, and no step, once it has arrived.
  bool step(Move move) {
    if (has_arrived()) return false;
    const int to = board_.blank();
    const int from = neighbour(board_.shape(), to, move);
    wrong_ -= is_wrong(to) + is_wrong(from);
    const Tile tile = board_.move(move);
    wrong_ += is_wrong(to) + is_wrong(from);
    const bool prolongs = problem_.metric == Metric::Multi && std::exchange(last_, move) == move;
    if (!prolongs) length_ += problem_.metric == Metric::Cost ? problem_.goal.number(tile) : 1;
    if (path_.size() <= room_) path_.push_back(move);
    return true;
  }

  // That of the search that made the steps, in the problem's own terms.
  Result result(Result found) const {
    found.lower_bound = distance_bound(problem_);
    found.status = has_arrived() ? Status::Solved : Status::Limit;
    found.length = length_;
    found.path = has_arrived() && path_.size() <= room_ ? path_ : Path();
    if (has_arrived() && length_ == found.lower_bound) found.status = Status::Optimal;
    return found;
  }

 private:
  int is_wrong(int cell) const {
    return problem_.goal.kind(board_[cell]) != problem_.goal[cell] ? 1 : 0;
  }

  const Problem& problem_;
  Board board_;
  std::uint64_t room_;
  int wrong_ = 0;
  std::optional<Move> last_;
  std::uint64_t length_ = 0;
  Path path_;
};

}  // namespace npuzzle::detail
