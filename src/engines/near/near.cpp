// For boards that are too large for the other optimal searches: IDA* with Manhattan distance, on
// the board itself, so that a node costs the same at any size. It is for boards that are a few
// moves from the goal, and gives up after about a second's work.
#include <utility>

#include "engines/bound.hpp"
#include "engines/job.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle::detail {
namespace {

class NearSearch {
 public:
  static constexpr std::uint64_t kMostMoves = 2000;

  NearSearch(const Job& job, std::uint64_t most_nodes) : job_(job) {
    for (int cell = 0; cell < shape_.cells(); ++cell) count(board_[cell], cell, 1);
    limits_.keep_going = [&job, most_nodes](const Result& so_far) {
      return so_far.counters.generated < most_nodes && job.budget.report(so_far);
    };
  }

  Result run() {
    result_.algorithm = name(Algorithm::IdaStar);
    result_.heuristic = name(HeuristicKind::Manhattan);
    result_.lower_bound = std::max(distance_bound(job_.problem), job_.problem.range.at_least);
    while (result_.lower_bound <= job_.max_moves() && descend(0, 0)) {
      result_.lower_bound = std::exchange(next_bound_, kUnlimited);
    }
    return result_;
  }

 private:
  std::int64_t price(Tile tile) const {
    return job_.problem.metric == Metric::Cost ? goal_.number(tile) : 1;
  }

  void count(Tile tile, int cell, int sign) {
    if (homes_[tile] == kNoCell) {
      const Tile kind = goal_.kind(tile);
      if (tile != kBlank && kind != kAnyTile && kind != goal_[cell]) astray_ += sign * price(tile);
      return;
    }
    down_ += sign * price(tile) * std::abs(shape_.row(cell) - shape_.row(homes_[tile]));
    across_ += sign * price(tile) * std::abs(shape_.col(cell) - shape_.col(homes_[tile]));
  }

  Tile step(Move move) {
    const int to = board_.blank();
    const Tile tile = board_.move(move);
    count(tile, board_.blank(), -1);
    count(tile, to, 1);
    return tile;
  }

  // A slide moves at most all the tiles of its line.
  std::uint64_t h() const {
    if (!is_multi_) return down_ + across_ + astray_;
    const auto slides = [](std::int64_t steps, int side) {
      return (steps + side - 2) / (side - 1);
    };
    return std::max(slides(down_, shape_.rows) + slides(across_, shape_.cols),
                    slides(astray_, std::max(shape_.rows, shape_.cols)));
  }

  // False once the search is over.
  bool descend(std::uint64_t g, std::uint64_t depth) {
    if (g + h() > result_.lower_bound) {
      next_bound_ = std::min(next_bound_, g + h());
      return true;
    }
    if (h() == 0 && goal_[board_.blank()] == goal_.kind(kBlank)) {
      record_solution(result_, path_, g, true);
      return false;
    }
    if (depth == kMostMoves || !count_expansion(result_, depth + 1, limits_)) return false;
    const std::size_t steps = path_.size();
    for (const Move move : kMoves) {
      if (g > 0 && (move == opposite(path_.back()) || (is_multi_ && move == path_.back()))) {
        continue;
      }
      while (board_.can_move(move) && (is_multi_ || path_.size() == steps)) {
        const Tile tile = step(path_.emplace_back(move));
        ++result_.counters.generated;
        if (!descend(g + price(tile), depth + 1)) return false;
      }
      for (; path_.size() > steps; path_.pop_back()) step(opposite(move));
    }
    return true;
  }

  const Job& job_;
  const Goal& goal_ = job_.problem.goal;
  Shape shape_ = job_.shape();
  Board board_ = job_.problem.start;
  std::vector<int> homes_ = only_homes(goal_);
  bool is_multi_ = job_.problem.metric == Metric::Multi;
  std::int64_t down_ = 0;  // The two parts of the Manhattan distance.
  std::int64_t across_ = 0;
  std::int64_t astray_ = 0;  // Equal tiles on a cell of another kind, which each need a move.
  std::uint64_t next_bound_ = kUnlimited;
  Path path_;
  Limits limits_;
  Result result_;
};

}  // namespace

Result try_near(const Job& job, std::uint64_t nodes) { return NearSearch(job, nodes).run(); }

Result search_near(const Job& job) {
  constexpr std::uint64_t kMostNodes = 30000000;
  Result result = try_near(job, kMostNodes);
  if (!result.solved() && !job.budget.spent() && result.lower_bound <= job.max_moves()) {
    throw TooLargeToSearch(
        "this " + to_text(job.shape()) + " board is too large to search: on over " +
        (job.problem.metric == Metric::Multi ? "16 cells, the fewest slides are"
                                             : "256 cells, a shortest solution is") +
        " found only near the goal");
  }
  return result;
}

}  // namespace npuzzle::detail
