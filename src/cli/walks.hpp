// Finds boards at an exact distance from the goal, where they are too many to list.
#pragma once

#include <algorithm>
#include <optional>

#include "cli/advice.hpp"
#include "cli/monitor.hpp"
#include "filled.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/game/shuffler.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace cli {

// Any number of threads may share one.
class Walks {
 public:
  Walks(const npuzzle::Goal& goal, const Arguments& arguments, npuzzle::Solver& solver,
        Monitor& monitor)
      : goal_(goal), conflict_(goal), arguments_(arguments), solver_(solver), monitor_(monitor) {}

  // Near the mean distance of a small board, most random walks lead no farther, and each costs a
  // search to tell. So there the estimate guides them.
  bool is_far(std::uint64_t distance) const { return distance > 45 && goal_.shape().cells() <= 16; }

  // A walk as long as the distance that is still missing can never go too far, so its search need
  // only show that fewer moves are not enough. All of a board's searches share its time limit.
  // None after Ctrl-C; throws Failure at a limit.
  std::optional<Board> to(std::uint64_t distance, npuzzle::Shuffler& shuffler) const {
    const npuzzle::Stopwatch watch;
    npuzzle::Options options = arguments_.solver;
    Board board = goal_.example();
    for (std::uint64_t reached = 0, before = 0; reached < distance;) {
      Result result;
      result.stop = npuzzle::Stop::TimeLimit;
      if (options.time_limit) options.time_limit = *arguments_.solver.time_limit - watch.seconds();
      if (options.time_limit.value_or(1) > 0) {
        const std::uint64_t missing = distance - reached;
        // A guided walk that has led nowhere might do so again and again.
        board = is_far(distance) && reached > before ? uphill(board, missing, shuffler)
                                                     : shuffler.walked(board, missing);
        const npuzzle::MoveRange range = {reached - std::min(reached, missing), distance - 1};
        Monitor::Work work = {&goal_, &arguments_};
        result =
            solver_.solve({board, goal_, Metric::Single, range}, options, monitor_.observer(work));
      }
      if (result.stop == npuzzle::Stop::Caller) return {};
      if (!result.solved() && result.stop != npuzzle::Stop::MoveLimit) {
        throw Failure(Exit::Limit,
                      filled("{} at distance {} of {}", describe(result.stop), reached, distance));
      }
      before = std::exchange(reached, result.solved() ? result.length : distance);
    }
    return board;
  }

 private:
  // Each stretch is the one of several random ones that raises the estimate most.
  Board uphill(Board board, std::uint64_t moves, npuzzle::Shuffler& shuffler) const {
    constexpr std::uint64_t kStretch = 6;
    constexpr int kTries = 32;
    for (; moves > 0; moves -= std::min(moves, kStretch)) {
      const Board from = board;
      for (int tries = 0, most = -1; tries < kTries; ++tries) {
        const Board end = shuffler.walked(from, std::min(moves, kStretch));
        const int estimate = conflict_.estimate(end);
        if (estimate > most) board = end;
        most = std::max(most, estimate);
      }
    }
    return board;
  }

  const npuzzle::Goal& goal_;
  npuzzle::LinearConflict conflict_;
  const Arguments& arguments_;
  npuzzle::Solver& solver_;
  Monitor& monitor_;
};

}  // namespace cli
