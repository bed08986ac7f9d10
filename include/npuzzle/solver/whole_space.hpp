// The distance table of a small goal, built once a batch has done enough A* to pay for it.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>

#include "npuzzle/solver/memory_budget.hpp"
#include "npuzzle/solver/options.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace npuzzle::detail {

// Any number of threads may share one.
class WholeSpace {
 public:
  WholeSpace(const Board& goal, const Options& options, MemoryBudget& memory)
      : goal_(goal), options_(options), lease_(memory, Lease::For::Tables) {
    if (goal.shape().cells() <= DistanceTable::kMaxCells && names_no_method(options)) {
      boards_ = factorial(goal.shape().cells()) / 2;
    }
  }

  void charge(std::uint64_t expanded) { spent_ += expanded; }
  bool is_paid_for() const { return spent_ > boards_ / kBoardsPerExpansion; }

  // False if the options or the memory do not allow the table.
  bool obtain() {
    if (built_.load(std::memory_order_acquire) || boards_ == 0) return boards_ != 0;
    const std::lock_guard lock(mutex_);
    if (!table_ && lease_.try_resize(boards_ * kBuildBytesPerBoard)) {
      table_.emplace(goal_);
      lease_.try_resize(boards_);
      built_.store(true, std::memory_order_release);
    }
    return table_.has_value();
  }

  // These two need the table.
  Result look_up(const Board& start) const {
    const int distance = table_->distance(start);
    Result result;
    result.algorithm = "table";
    result.heuristic = "none";
    if (distance < 0) {
      result.status = Status::Unsolvable;
    } else if ((result.lower_bound = distance) > options_.max_moves) {
      result.stop = Stop::MoveLimit;
    } else {
      result.status = Status::Optimal;
      result.length = distance;
      if (options_.want_path) result.path = table_->path(start);
    }
    return result;
  }

  // Calls found(path) for every way downhill from a solvable board, while it returns true.
  bool each_shortest(const Board& board, const std::function<bool(const Path&)>& found,
                     const Path& so_far = {}) const {
    const int distance = table_->distance(board);
    if (distance == 0) return found(so_far);
    for (const Move move : kMoves) {
      if (!board.can_move(move)) continue;
      Board next = board;
      Path longer = so_far;
      next.move(move);
      longer.push_back(move);
      if (table_->distance(next) < distance && !each_shortest(next, found, longer)) return false;
    }
    return true;
  }

 private:
  static constexpr std::uint64_t kBuildBytesPerBoard = 8;
  static constexpr std::uint64_t kBoardsPerExpansion = 8;

  const Board& goal_;
  const Options& options_;
  std::uint64_t boards_ = 0;  // 0 if there is to be no table.
  std::atomic<std::uint64_t> spent_ = 0;
  std::mutex mutex_;
  Lease lease_;
  std::atomic<bool> built_ = false;
  std::optional<DistanceTable> table_;
};

}  // namespace npuzzle::detail
