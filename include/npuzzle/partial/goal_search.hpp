// The searches toward one partial goal, and the tables that they share. They start with none, and
// move up to larger groups once their work comes to a share of the price.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <new>
#include <optional>
#include <thread>
#include <vector>

#include "npuzzle/partial/best_first.hpp"
#include "npuzzle/partial/depth_first.hpp"
#include "npuzzle/platform/cores.hpp"
#include "npuzzle/solver/budget.hpp"
#include "npuzzle/solver/options.hpp"

namespace npuzzle::detail::partial {

class GoalSearch {
 public:
  GoalSearch(PartialGoal goal, Metric metric, Cores& cores, MemoryBudget& memory)
      : goal_(std::move(goal)),
        target_(goal_, metric),
        cores_(cores),
        memory_(memory),
        set_(std::make_shared<Set>(memory)) {
    constexpr double kMaxEntries = 1 << 28;
    for (int size = 1; size <= std::min(target_.tiles(), PatternTable::kMaxTiles) &&
                       target_.shape.cells() <= PatternTable::kMaxCells &&
                       PatternTable::entries(target_.shape, size) <= kMaxEntries;
         ++size) {
      plans_.push_back(groups_of(target_, size));
    }
    most_tiles_ = static_cast<int>(plans_.size());
  }

  const PartialGoal& goal() const { return goal_; }

  // Goes on from the result's lower bound. The start must be able to reach the goal.
  void deepen(const Board& start, std::uint64_t max_moves, Budget& budget, Result& result) {
    const CoreInUse core(cores_);
    std::uint64_t charged = 0;
    const auto charge = [&] {
      searched_ += result.counters.generated - std::exchange(charged, result.counters.generated);
    };
    bool has_room = true;
    do {
      const std::shared_ptr<const Set> set = best_set(budget);
      const Position position(target_, set->tables, start);
      Limits limits;
      limits.max_moves = max_moves;
      limits.keep_going = [&](const Result&) {
        charge();
        return budget.report(result) && due(budget) <= set->tiles;
      };
      has_room = has_room && position.has_key();
      result.stop = Stop::None;
      result.algorithm = name(has_room ? Algorithm::AStar : Algorithm::IdaStar);
      result.heuristic = name(set->tiles > 0 ? HeuristicKind::Pdb : HeuristicKind::Manhattan);
      try {
        has_room ? BestFirst(position, memory_).run(limits, result)
                 : depth_first(position, limits, result);
      } catch (const std::bad_alloc&) {
        result.stop = Stop::MemoryLimit;
      }
      charge();
      has_room = has_room && result.stop != Stop::MemoryLimit;
    } while (!result.solved() && result.stop != Stop::MoveLimit && !budget.spent());
    if (result.stop == Stop::Caller) result.stop = budget.stop();
  }

 private:
  struct Set {
    explicit Set(MemoryBudget& memory) : lease(memory, Lease::For::Tables) {}
    Lease lease;
    int tiles = 0;  // In each group.
    std::vector<PatternTable> tables;
  };

  double entries(int tiles) const {
    return PatternTable::entries(target_.shape, tiles) *
           static_cast<double>(plans_[tiles - 1].size());
  }

  // The largest groups that have been earned, and that there is time for.
  int due(const Budget& budget) const {
    constexpr double kNodesPerEntry = 0.3;
    constexpr double kSecondsPerEntry = 50e-9;
    int tiles = most_tiles_;
    while (tiles > tiles_built_ &&
           (static_cast<double>(searched_) < kNodesPerEntry * entries(tiles) ||
            budget.seconds_left() < kSecondsPerEntry * entries(tiles))) {
      --tiles;
    }
    return std::max(tiles, tiles_built_.load());
  }

  std::shared_ptr<const Set> best_set(Budget& budget) {
    std::unique_lock lock(mutex_, std::defer_lock);
    if (!budget.wait_until([&] { return lock.try_lock(); }, Progress::Task::BuildingTables)) {
      return std::make_shared<Set>(memory_);
    }
    for (int tiles = 0; (tiles = due(budget)) > set_->tiles && !budget.spent();) {
      try {
        if (std::shared_ptr<const Set> built = build(tiles, budget)) set_ = std::move(built);
      } catch (const std::bad_alloc&) {
        most_tiles_ = tiles - 1;
      }
      tiles_built_ = set_->tiles;
    }
    return set_;
  }

  // Null if it was stopped. Throws std::bad_alloc if it does not fit.
  std::shared_ptr<const Set> build(int tiles, Budget& budget) {
    const double with_scratch = 1 + 1.0 * PatternTable::kScratchPerRow / target_.shape.cells();
    const auto set = std::make_shared<Set>(memory_);
    if (!set->lease.try_resize(static_cast<std::uint64_t>(with_scratch * entries(tiles)))) {
      throw std::bad_alloc();
    }
    set->tiles = tiles;
    for (const Group& group : plans_[tiles - 1]) set->tables.emplace_back(target_, group);
    std::atomic<bool> stopped = false;
    std::atomic<int> finished = 0;
    const std::thread::id caller = std::this_thread::get_id();
    const auto keep_going = [&] {
      const double done = finished / static_cast<double>(set->tables.size());
      if (std::this_thread::get_id() == caller) {
        stopped = !budget.report(Progress::Task::BuildingTables, done);
      }
      return !stopped;
    };
    const auto build_one = [&](std::size_t i) { finished += set->tables[i].build(keep_going); };
    constexpr double kEntriesWorthThreads = 100000;
    if (entries(tiles) < kEntriesWorthThreads) {
      parallel_for(set->tables.size(), 1, build_one, keep_going);
    } else {
      parallel_for(set->tables.size(), cores_, build_one, keep_going);
    }
    set->lease.try_resize(static_cast<std::uint64_t>(entries(tiles)));
    return stopped ? nullptr : set;
  }

  PartialGoal goal_;
  Target target_;
  Cores& cores_;
  MemoryBudget& memory_;
  std::vector<std::vector<Group>> plans_;  // For groups of 1 tile, 2 and so on.
  std::atomic<int> most_tiles_;
  std::atomic<int> tiles_built_ = 0;
  std::atomic<std::uint64_t> searched_ = 0;
  std::mutex mutex_;  // For the set, and held while a better one is built.
  std::shared_ptr<const Set> set_;
};

}  // namespace npuzzle::detail::partial
