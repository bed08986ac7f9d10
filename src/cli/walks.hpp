// Finds boards at an exact distance from the goal, where they are too many to list.
#pragma once

#include "cli/session.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/game/shuffler.hpp"

namespace cli {

class Walks {
 public:
  Walks(const npuzzle::Goal& goal, std::uint64_t distance, Session& session)
      : goal_(goal), distance_(distance), session_(session) {}

  // At least one board and at most `wanted`, with none in place of one that Ctrl-C cut short. A far
  // board has a shuffler of its own, so that several can be made at once.
  std::vector<std::optional<Board>> some(std::uint64_t wanted, npuzzle::Shuffler& shuffler) const {
    constexpr std::uint64_t kAtOnce = 32;
    session_.console.flush();
    if (!is_far()) return {one(shuffler)};
    std::vector<std::uint64_t> seeds(std::min(wanted, kAtOnce));
    for (std::uint64_t& seed : seeds) seed = shuffler.below(UINT64_MAX);
    std::vector<std::optional<Board>> boards(seeds.size());
    session_.solver.spread(seeds.size(), [&](std::size_t i) {
      npuzzle::Shuffler own(seeds[i]);
      return (boards[i] = one(own)).has_value();
    });
    return boards;
  }

 private:
  // Near the mean distance of a small board, most random walks lead no farther, and each costs a
  // search to tell. So there the estimate guides them.
  bool is_far() const { return distance_ > 45 && goal_.shape().cells() <= 16; }

  // A walk as long as the distance that is still missing can never go too far, so its search need
  // only show that fewer moves are not enough. Throws Failure at a limit.
  std::optional<Board> one(npuzzle::Shuffler& shuffler) const {
    const npuzzle::Stopwatch watch;
    Board board = goal_.example();
    for (std::uint64_t reached = 0, before = 0; reached < distance_;) {
      const std::uint64_t missing = distance_ - reached;
      // A guided walk that has led nowhere might do so again and again.
      board = is_far() && reached > before ? uphill(board, missing, shuffler)
                                           : shuffler.walked(board, missing);
      const npuzzle::MoveRange range = {reached - std::min(reached, missing), distance_ - 1};
      const bool is_late =
          session_.options.time_limit && watch.seconds() >= session_.options.time_limit;
      const Result result = session_.solve_within({board, goal_, Metric::Single, range}, watch);
      const Stop stop = is_late ? Stop::TimeLimit : result.stop;  // A brief search never looks.
      if (stop == Stop::Caller) return {};
      if (stop != Stop::None && stop != Stop::MoveLimit) {
        throw Failure(Exit::Limit,
                      filled("{} at distance {} of {}", describe(stop), reached, distance_));
      }
      before = std::exchange(reached, result.solved() ? result.length : distance_);
    }
    return board;
  }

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
  std::uint64_t distance_;
  Session& session_;
  npuzzle::LinearConflict conflict_{goal_};
};

}  // namespace cli
