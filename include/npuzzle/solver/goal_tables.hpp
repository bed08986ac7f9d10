// The tables of each goal that a solver has met.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <tuple>
#include <utility>

#include "npuzzle/pdb/patterns.hpp"
#include "npuzzle/solver/table_policy.hpp"
#include "npuzzle/solver/whole_space.hpp"

namespace npuzzle::detail {

inline std::vector<Layout> layouts_for(Shape shape, const Options& options) {
  if (!options.patterns) return layouts_for(shape);
  if (options.patterns->shape() != shape) {
    throw std::invalid_argument("the patterns are for " + to_text(options.patterns->shape()) +
                                ", and the board is " + to_text(shape));
  }
  return {options.patterns->layout()};
}

// Serves every goal that has the same shape, and the blank on the same cell.
struct GoalTables {
  GoalTables(Board first_goal, const Options& options, SolverContext& context)
      : goal(std::move(first_goal)),
        whole_space(goal, options, context.memory),
        policy(goal, layouts_for(goal.shape(), options), context) {}

  Board goal;
  WholeSpace whole_space;
  TablePolicy policy;
  int users = 0;  // Of the policy. The registry's lock guards it.
};

// Any number of threads may share one.
class GoalRegistry {
 public:
  GoalRegistry(const Options& options, SolverContext& context)
      : options_(options), context_(context) {
    context.release_idle_tables = [this] {
      const std::lock_guard lock(mutex_);
      for (auto& [key, tables] : tables_) {
        if (tables.users == 0) tables.policy.release();
      }
    };
  }

  GoalTables& operator[](const Board& goal) {
    GoalTables* const latest = latest_.load(std::memory_order_acquire);
    if (latest != nullptr && latest->goal.shape() == goal.shape() &&
        latest->goal.blank() == goal.blank()) {
      return *latest;
    }
    const std::lock_guard lock(mutex_);
    const std::tuple key(goal.shape().rows, goal.shape().cols, goal.blank());
    return *(latest_ = &tables_.try_emplace(key, goal, options_, context_).first->second);
  }

  // Keeps a goal's pattern databases from being released, for a scope.
  class Use {
   public:
    Use(GoalRegistry& registry, GoalTables& tables) : mutex_(registry.mutex_), tables_(tables) {
      count(1);
    }
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;
    ~Use() { count(-1); }

   private:
    void count(int change) {
      const std::lock_guard lock(mutex_);
      tables_.users += change;
    }

    std::mutex& mutex_;
    GoalTables& tables_;
  };

 private:
  const Options& options_;
  SolverContext& context_;
  std::mutex mutex_;
  std::map<std::tuple<int, int, int>, GoalTables> tables_;
  std::atomic<GoalTables*> latest_ = nullptr;  // Spares a batch the lock.
};

}  // namespace npuzzle::detail
