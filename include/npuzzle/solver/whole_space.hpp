// The distance table of a small goal, built once a batch has done enough A* to pay for it.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>

#include "npuzzle/solver/options.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace npuzzle::detail {

// Any number of threads may share one.
class WholeSpace {
 public:
  WholeSpace(const Board& goal, const Options& options) : goal_(goal), options_(options) {
    if (goal.shape().cells() > DistanceTable::kMaxCells || !names_no_method(options)) return;
    const std::uint64_t boards = factorial(goal.shape().cells()) / 2;
    if (boards * kBuildBytesPerBoard <= state_memory(options)) {
      price_ = boards / kBoardsPerExpansion;
    }
  }

  void charge(std::uint64_t expanded) { spent_ += expanded; }
  bool is_paid_for() const { return spent_ > price_; }

  Result look_up(const Board& start) {
    if (!built_.load(std::memory_order_acquire)) build();
    const int distance = table_->distance(start);
    Result result;
    result.algorithm = "table";
    result.heuristic = "none";
    if (distance < 0) {
      result.status = Status::Unsolvable;
    } else if ((result.lower_bound = distance) <= options_.max_moves) {
      result.status = Status::Optimal;
      result.length = distance;
      if (options_.want_path) result.path = table_->path(start);
    }
    return result;
  }

 private:
  static constexpr std::uint64_t kBuildBytesPerBoard = 8;
  static constexpr std::uint64_t kBoardsPerExpansion = 8;

  void build() {
    const std::lock_guard lock(mutex_);
    if (!table_) table_.emplace(goal_);
    built_.store(true, std::memory_order_release);
  }

  const Board& goal_;
  const Options& options_;
  std::uint64_t price_ = kUnlimited;
  std::atomic<std::uint64_t> spent_ = 0;
  std::mutex mutex_;
  std::atomic<bool> built_ = false;
  std::optional<DistanceTable> table_;
};

}  // namespace npuzzle::detail
