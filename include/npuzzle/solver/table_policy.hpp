// Pays for tables only when they pay back. Searches toward a goal start with none and charge their
// work here; once it comes to a fair share of the next tier's price, they all move up to that tier.
#pragma once

#include <atomic>
#include <chrono>
#include <limits>
#include <memory>
#include <mutex>
#include <new>
#include <system_error>
#include <thread>
#include <vector>

#include "npuzzle/platform/memory.hpp"
#include "npuzzle/solver/pdb_set.hpp"

namespace npuzzle::detail {

// What all the goals of a solver share.
struct SolverContext {
  SolverContext(const Options& options, int threads, Extensions cpu)
      : cores(threads),
        extensions(cpu),
        keeper(options, threads, cpu),
        table_memory(static_cast<double>(options.memory_limit_mb ? state_memory(options)
                                                                 : physical_memory() / 2)),
        repeatable(threads == 1 && options.algorithm != Algorithm::Auto &&
                   options.heuristic != HeuristicKind::Auto) {}

  Cores cores;
  Extensions extensions;
  TableRepository keeper;
  std::mutex keeper_mutex;
  double table_memory;
  bool repeatable;  // Neither the cache nor the clock may change what a search does.
};

// Any number of threads may share one.
class TablePolicy {
 public:
  TablePolicy(const Board& goal, const std::vector<Layout>& layouts, SolverContext& context)
      : context_(context) {
    for (const Layout& layout : layouts) plans_.emplace_back(layout, goal);
  }

  // Null before the first climb.
  std::shared_ptr<const PdbSet> tier() const {
    const std::lock_guard lock(tier_mutex_);
    return tier_;
  }
  // The tier below a large one, which suits some boards better. Otherwise null.
  std::shared_ptr<const PdbSet> rival() const {
    const std::lock_guard lock(tier_mutex_);
    return rival_;
  }
  bool has_left(const std::shared_ptr<const PdbSet>& tier) const { return current_ != tier.get(); }

  void charge(double seconds) { spent_ += seconds; }

  // A board does not start on tables that it has no time to finish, unless the batch has been
  // running into its limit for so long that the boards had better finish them in turns.
  bool is_due(const Budget& budget) const {
    const double price = next_price_;
    return spent_ >= threshold_ && (context_.repeatable || spent_ >= 2 * price ||
                                    budget.seconds_left() * context_.cores.count() > price);
  }

  void climb_if_due(Budget& budget) {
    if (!is_due(budget)) return;
    const std::unique_lock lock = wait_for_keeper(budget);
    for (plan(lock); lock && !budget.spent() && is_due(budget); plan(lock)) climb(next_, budget);
  }

  // The lowest tier, whatever it costs. Null if a limit does not allow it.
  std::shared_ptr<const PdbSet> first_tier(Budget& budget) {
    if (auto reached = tier()) return reached;
    const std::unique_lock lock = wait_for_keeper(budget);
    if (lock && above_ == 0) climb(0, budget);
    plan(lock);
    return tier();
  }

  // False if a limit does not allow them all. Throws std::system_error if saving has failed.
  bool obtain_all(bool large_too, Budget& budget) {
    const std::unique_lock lock = wait_for_keeper(budget);
    bool complete = lock.owns_lock();
    for (std::size_t level = 0; complete && level < plans_.size(); ++level) {
      if (large_too || !plans_[level].large()) {
        complete = climb(level, budget) && !context_.keeper.save_error();
      }
    }
    plan(lock);
    if (lock && context_.keeper.save_error()) {
      throw std::system_error(context_.keeper.save_error(), "the tables were not saved");
    }
    return complete;
  }

 private:
  static constexpr double kNever = std::numeric_limits<double>::infinity();
  // Searching on without tables can take a thousand times longer, so the first come early.
  static constexpr double kFirstShare = 1.0 / 8;
  static constexpr double kLoadShare = 1.0 / 6;
  static constexpr double kBuildShare = 1.0 / 2;
  // An easy board never looks at the cache.
  static constexpr double kSecondsBeforePlanning = 0.0003;

  // The lock is not held if a limit came first.
  std::unique_lock<std::mutex> wait_for_keeper(Budget& budget) {
    std::unique_lock lock(context_.keeper_mutex, std::try_to_lock);
    while (!lock && budget.report(Progress::Task::BuildingTables, 0) && !lock.try_lock()) {
      std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    return lock;
  }

  Price price(std::size_t level) const {
    return plans_[level].price(context_.repeatable ? nullptr : &context_.keeper);
  }

  // Chooses the tier that falls due first.
  void plan(const std::unique_lock<std::mutex>& keeper_lock) {
    if (!keeper_lock) return;
    double threshold = kNever;
    for (std::size_t level = above_; level < plans_.size(); ++level) {
      const Price cost = price(level);
      if (cost.bytes > context_.table_memory || (cost.needs_build && plans_[level].large())) {
        continue;
      }
      const double share = level == 0 ? kFirstShare : cost.needs_build ? kBuildShare : kLoadShare;
      if (cost.seconds * share > threshold) continue;
      threshold = cost.seconds * share;
      next_ = level;
      next_price_ = cost.seconds;
    }
    threshold_ = threshold;
  }

  bool climb(std::size_t level, Budget& budget) {
    if (price(level).bytes > context_.table_memory) return false;
    const bool may_build =
        plans_[level].price(nullptr).bytes <= context_.table_memory || price(level).needs_build;
    try {
      const auto reached = plans_[level].obtain(context_.keeper, may_build, budget);
      if (!reached) return false;
      const std::lock_guard lock(tier_mutex_);
      rival_ = plans_[level].large() ? tier_ : nullptr;
      tier_ = reached;
      current_ = reached.get();
      above_ = level + 1;
      return true;
    } catch (const std::bad_alloc&) {
      context_.keeper.drop_unfinished();
      context_.table_memory = price(level).bytes / 2;
      return false;
    }
  }

  SolverContext& context_;
  std::vector<PdbSetPlan> plans_;
  std::size_t above_ = 0;  // The first level above the current tier. The keeper's lock guards it,
  std::size_t next_ = 0;   // and this.

  std::atomic<double> spent_ = 0;
  std::atomic<double> threshold_ = kSecondsBeforePlanning;
  std::atomic<double> next_price_ = 0;
  mutable std::mutex tier_mutex_;
  std::shared_ptr<const PdbSet> tier_;
  std::shared_ptr<const PdbSet> rival_;
  std::atomic<const PdbSet*> current_ = nullptr;
};

}  // namespace npuzzle::detail
