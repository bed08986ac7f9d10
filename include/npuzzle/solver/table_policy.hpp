// Pays for tables only when they pay back, and never at another board's cost.
//
// A board starts with the set of tables that its goal has, if any. Once its own search comes to a
// fair share of the next set's price, it stops to get that set, as it would if it were alone. Many
// easier boards earn a set together: each works on it briefly, after it has found its own answer.
#pragma once

#include <algorithm>
#include <atomic>
#include <deque>
#include <limits>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "npuzzle/solver/pdb_set_plan.hpp"

namespace npuzzle::detail {

// Any number of threads may share one. Levels count its sets from the smallest.
class TablePolicy {
 public:
  TablePolicy(const Board& goal, const std::vector<Layout>& layouts, SolverContext& context)
      : context_(context) {
    for (const Layout& layout : layouts) plans_.emplace_back(layout, goal, context);
  }

  // Null before the first climb.
  std::shared_ptr<const PdbSet> current() const {
    const std::lock_guard lock(mutex_);
    return current_;
  }

  // Whether a search with this set had better stop and call climb_if_due().
  bool is_outgrown(const std::shared_ptr<const PdbSet>& set, const Budget& budget) const {
    return latest_ != set.get() || is_due(budget);
  }

  void climb_if_due(Budget& budget) {
    while (!budget.spent() && is_due(budget)) {
      const std::size_t level = choose_next();
      if (is_due(budget) && !climb(level, budget)) budget.defer_tables();
    }
  }

  // For a board that has its answer.
  void contribute(Budget& budget) {
    if (context_.repeatable || context_.fixed_tables) return;
    std::unique_lock lock(mutex_);
    // Its own work has had its say, and may be the last there is.
    const double searched = std::exchange(searched_by_all_, searched_by_all_ + budget.searched());
    lock.unlock();
    if (searched < threshold_ || budget.spent()) return;
    const std::size_t level = choose_next();
    if (searched < threshold_ || level == plans_.size()) return;
    // A load is soon over, and speeds up every board after it, so it is worth a short wait.
    const bool is_load = !plans_[level].price().needs_build;
    budget.shorten_to(std::max(kContribution * budget.searched(), is_load ? kSecondsForLoad : 0));
    std::unique_lock turn(plans_[level].mutex(), std::defer_lock);
    if (is_load ? context_.wait_for(turn, budget) : turn.try_lock()) {
      adopt(level, plans_[level].obtain(budget));
    }
  }

  // These two are null if a limit does not allow the set.
  std::shared_ptr<const PdbSet> smallest(Budget& budget) { return climb(0, budget); }

  // For a board that cannot do without, and holds nothing that another could be waiting for.
  std::shared_ptr<const PdbSet> insist_on(Tables choice, Budget& budget) {
    const std::size_t level = level_of(choice);
    std::shared_ptr<const PdbSet> set = climb(level, budget);
    const auto needed = [&] { return plans_[level].price().peak_bytes(); };
    const auto has_room = [&] {
      context_.release_idle_tables();
      return latest_ != nullptr || needed() <= context_.memory.unused();
    };
    // Another board may take the room first. Twice in a row with room to spare, the system has
    // none.
    for (int refusals = 0;
         !set && !budget.spent() && refusals < 2 && needed() <= context_.memory.total();) {
      refusals = has_room() ? refusals + 1 : 0;
      if (budget.wait_for_others(has_room, budget.seconds_left())) set = climb(level, budget);
    }
    return set;
  }

  // The set of the level that another goal's policy has reached, if it costs at most `seconds`.
  std::shared_ptr<const PdbSet> match(const TablePolicy& other, double seconds, Budget& budget) {
    const std::size_t level = other.levels_climbed() - 1;
    const Price price = plans_[level].price();
    const double seconds_left = budget.seconds_left() * context_.cores.count();
    return price.seconds <= std::min(seconds, seconds_left) ? climb(level, budget) : nullptr;
  }

  // Gets each set from this one up, and makes sure of its files. Throws std::system_error if saving
  // fails.
  bool obtain_from(Tables first, Budget& budget) {
    for (std::size_t level = level_of(first); level < plans_.size(); ++level) {
      const std::shared_ptr<const PdbSet> set = climb(level, budget);
      std::unique_lock turn(plans_[level].mutex(), std::defer_lock);
      if (!set || !context_.wait_for(turn, budget) || !plans_[level].save(budget)) return false;
    }
    return true;
  }

  // Starts again from no tables. No board may be using the policy.
  void release() {
    for (PdbSetPlan& plan : plans_) plan.release();
    latest_ = (current_ = nullptr).get();
    above_ = 0;
    searched_by_all_ = next_price_ = 0;
    threshold_ = kSecondsBeforePlanning;
  }

 private:
  static constexpr double kNever = std::numeric_limits<double>::infinity();
  // Searching on without tables can take a thousand times longer, so the first come early.
  static constexpr double kFirstShare = 1.0 / 8;
  static constexpr double kLoadShare = 1.0 / 6;
  static constexpr double kBuildShare = 1.0 / 2;
  static constexpr double kContribution = 3;  // Times the board's own search.
  static constexpr double kSecondsForLoad = 0.1;
  // An easy board never looks at the cache.
  static constexpr double kSecondsBeforePlanning = 0.0003;

  std::size_t level_of(Tables choice) const {
    return choice == Tables::Best ? plans_.size() - 1 : 0;
  }

  std::size_t levels_climbed() const {
    const std::lock_guard lock(mutex_);
    return above_;
  }

  // A board does not start on tables that it has no time to finish.
  bool is_due(const Budget& budget) const {
    return !context_.fixed_tables && budget.has_earned(threshold_) &&
           (context_.repeatable || budget.seconds_left() * context_.cores.count() > next_price_);
  }

  // The level that falls due first, or the number of levels if none ever will.
  std::size_t choose_next() {
    const std::lock_guard lock(mutex_);
    std::size_t next = plans_.size();
    double threshold = kNever;
    for (std::size_t level = above_; level < plans_.size(); ++level) {
      const Price price = plans_[level].price(context_.repeatable);
      if (price.peak_bytes() > context_.memory.total()) continue;
      const double share = level == 0 ? kFirstShare : price.needs_build ? kBuildShare : kLoadShare;
      if (price.seconds * share > threshold) continue;
      threshold = price.seconds * share;
      next = level;
      next_price_ = price.seconds;
    }
    threshold_ = threshold;
    return next;
  }

  std::shared_ptr<const PdbSet> climb(std::size_t level, Budget& budget) {
    if (level == plans_.size()) return nullptr;
    std::unique_lock turn(plans_[level].mutex(), std::defer_lock);
    if (!context_.wait_for(turn, budget)) return nullptr;
    std::shared_ptr<const PdbSet> set = plans_[level].obtain(budget);
    adopt(level, set);
    return set;
  }

  void adopt(std::size_t level, const std::shared_ptr<const PdbSet>& set) {
    std::unique_lock lock(mutex_);
    if (!set || level < above_) return;
    latest_ = (current_ = set).get();
    above_ = level + 1;
    lock.unlock();
    choose_next();
  }

  SolverContext& context_;
  std::deque<PdbSetPlan> plans_;

  mutable std::mutex mutex_;  // Guards these, and is never held for long.
  std::shared_ptr<const PdbSet> current_;
  std::size_t above_ = 0;  // The first level above the current set.
  double searched_by_all_ = 0;

  // Copies for the searches, which ask often.
  std::atomic<const PdbSet*> latest_ = nullptr;
  std::atomic<double> threshold_ = kSecondsBeforePlanning;
  std::atomic<double> next_price_ = 0;
};

}  // namespace npuzzle::detail
