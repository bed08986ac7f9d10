// A solution ends with a move along a row or along a column. Each is a search of its own, on a
// board that is turned so that the last move is along a row, with the blank in the lower half.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "engines/job.hpp"
#include "engines/multi/search.hpp"

namespace npuzzle::detail::multi {

constexpr double kSecondsPerNode = 40e-9;  // To search it, or to build its entry.

class Ending {
 public:
  Ending(const Board& start, const Board& goal, Axis last)
      : transposed_(last == kAlongColumn),
        flipped_(transposed_ ? 2 * goal.shape().col(goal.blank()) < goal.shape().cols - 1
                             : 2 * goal.shape().row(goal.blank()) < goal.shape().rows - 1),
        start_(turned(start)),
        goal_(turned(goal)) {}

  Shape shape() const { return goal_.shape(); }
  int blank_row() const { return shape().row(goal_.blank()); }

  // A solution of exactly so many moves, given that none is shorter. Adds its work to `so_far`.
  std::optional<Path> search(int moves, Ladder& ladder, const Job& job, Result& so_far) {
    std::optional<Path> path;
    if (moves < at_least_[moves % 2]) return path;
    do {
      ladder.climb_if_due(job.budget);
    } while (!job.budget.spent() && !iterate(moves, ladder, job, so_far, path));
    if (path) {
      std::transform(path->begin(), path->end(), path->begin(),
                     [&](Move move) { return turned_back(move); });
    }
    return path;
  }

 private:
  Board turned(const Board& board) const {
    const Shape from = board.shape();
    const Shape to = transposed_ ? Shape{from.cols, from.rows} : from;
    std::vector<Tile> tiles;
    for (int cell = 0; cell < to.cells(); ++cell) {
      const int row = flipped_ ? to.rows - 1 - to.row(cell) : to.row(cell);
      const int col = to.col(cell);
      tiles.push_back(board[transposed_ ? col * from.cols + row : row * from.cols + col]);
    }
    return {to, std::move(tiles)};
  }

  Move turned_back(Move move) const {
    constexpr Move kTransposed[] = {Move::Right, Move::Up, Move::Down, Move::Left};
    if (flipped_ && (move == Move::Up || move == Move::Down)) move = opposite(move);
    return transposed_ ? kTransposed[static_cast<int>(move)] : move;
  }

  // False if it broke off, for better tables or for the budget.
  bool iterate(int moves, Ladder& ladder, const Job& job, Result& so_far,
               std::optional<Path>& path) {
    constexpr int kSlackWorthThreads = 9;
    constexpr int kMaxSplitDepth = 6;
    constexpr std::uint64_t kNodesBetweenReports = 16384;
    const std::shared_ptr<const DatabaseSet> set = ladder.current<DatabaseSet>();
    const Iteration iteration({&set->databases[0], &set->databases[1], &set->databases[2]}, start_,
                              goal_, moves);
    at_least_[moves % 2] = moves - iteration.slack();
    if (iteration.slack() < 0) return true;
    const int depth = std::clamp(iteration.slack() - kSlackWorthThreads, 0, kMaxSplitDepth);

    std::mutex mutex;
    std::atomic<bool> over = false;
    std::uint64_t reported = so_far.counters.generated;
    const auto charge = [&] {
      const std::uint64_t nodes = so_far.counters.generated;
      job.budget.charge(static_cast<double>(nodes - std::exchange(reported, nodes)) *
                        kSecondsPerNode);
    };
    const std::thread::id caller = std::this_thread::get_id();
    std::uint64_t held_by_all = 0;
    const auto keep_going = [&](Counters work, std::uint64_t& held) {
      const std::lock_guard lock(mutex);
      held_by_all += work.peak_states - std::exchange(held, work.peak_states);
      work.peak_states = held_by_all;
      add(so_far.counters, work);
      if (so_far.counters.generated >= reported + kNodesBetweenReports &&
          std::this_thread::get_id() == caller) {
        charge();
        if (!job.budget.report(so_far) || ladder.is_outgrown(set.get(), job.budget)) over = true;
      }
      return !over;
    };
    const auto search_branch = [&](std::size_t branch) {
      std::uint64_t held = 0;
      std::optional<Path> found = iteration.search(
          depth, branch, [&](const Counters& work) { return keep_going(work, held); });
      const std::lock_guard lock(mutex);
      held_by_all -= held;
      if (!found) return;
      path = std::move(found);
      over = true;
    };
    if (depth == 0) {
      search_branch(0);
    } else {
      parallel_for(iteration.branches(depth), job.resources.cores, search_branch,
                   [&] { return !over; });
    }
    charge();
    return path || !over;
  }

  bool transposed_;
  bool flipped_;
  Board start_;
  Board goal_;
  std::array<int, 2> at_least_ = {};  // By the estimate, for even and for odd numbers of moves.
};

}  // namespace npuzzle::detail::multi
