// Pays for tables only when they pay back, and never at another board's cost.
//
// A family of tables is a list of levels, each stronger and dearer than the last. A board starts
// with the level that its ladder has reached, if any. Once its own search comes to a share of a
// higher level's price, it stops to get that level, as it would if it were alone. Many easier
// boards earn a level together: each works on it briefly, after it has found its own answer.
#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "tables/table.hpp"

namespace npuzzle::detail {

struct Level {
  std::vector<TableSpec> tables;
  // Makes what a search uses, from the words of those tables.
  std::function<std::shared_ptr<const void>(const std::vector<Words>&)> assemble;
  double own_bytes = 0;  // Of that.
  double own_seconds = 0.002;
  double share = 0.5;  // Of the price of building it, that a search must have spent.
};

// Any number of threads may share one. Its functions give null for a level that is not to be had.
class Ladder {
 public:
  // If it is `repeatable`, neither the cache, the clock nor other boards change when it climbs.
  Ladder(std::vector<Level> levels, TableStore& store, bool repeatable);

  std::size_t levels() const { return rungs_.size(); }
  std::size_t climbed() const { return climbed_; }  // 1 at the first level.

  // Set is the type that the family assembles.
  template <class Set>
  std::shared_ptr<const Set> current() const {
    const std::lock_guard lock(mutex_);
    return {parts_, static_cast<const Set*>(latest_.load())};
  }

  // Whether a search with this set had better stop and call climb_if_due().
  bool is_outgrown(const void* set, const Budget& budget) {
    return latest_ != set ||
           (is_due(budget) && choose(budget.searched(), budget.seconds_left()) < levels());
  }
  void climb_if_due(Budget& budget);

  // These two are false if a limit does not allow it.
  bool climb_to(std::size_t level, Budget& budget);
  // Makes sure of the files too, and throws std::system_error if saving fails.
  bool climb_and_save(std::size_t level, Budget& budget);

  double seconds_to_get(std::size_t level) const { return price(level).seconds; }

  // For a board that has its answer.
  void contribute(Budget& budget);

  // Frees the memory of the levels that are half done, unless somebody is working on them.
  void drop_unfinished();

 private:
  struct Parts {
    explicit Parts(MemoryBudget& memory) : lease(memory) {}
    Lease lease;  // For the set's own bytes, and the scratch.
    std::vector<std::shared_ptr<Table>> tables;
    std::shared_ptr<const void> set;
  };

  struct Rung {
    Level level;
    Claim claim;  // For `unfinished`.
    std::shared_ptr<Parts> unfinished;
  };

  struct Price {
    double seconds;
    double threshold;  // The searching that earns it.
    double scratch_bytes;
    double peak_bytes;
    bool needs_build = false;
  };

  // An easy board never looks at the cache.
  static constexpr double kSecondsBeforePlanning = 0.0003;

  Price price(std::size_t number, bool from_nothing = false) const;
  bool is_due(const Budget& budget) const;
  std::size_t choose(double searched, double seconds_left);
  bool work_on(std::size_t level, Budget& budget);
  bool each_table(const Parts& parts, Budget& budget, decltype(&TableStore::save) step);
  void adopt(std::size_t level);

  TableStore& store_;
  bool repeatable_;
  std::deque<Rung> rungs_;

  mutable std::mutex mutex_;  // Guards these, and is never held for long.
  std::shared_ptr<const Parts> parts_;
  double searched_by_all_ = 0;

  // For the searches, which ask often.
  std::atomic<std::size_t> climbed_ = 0;
  std::atomic<const void*> latest_ = nullptr;  // The set of parts_.
  std::atomic<double> next_threshold_ = kSecondsBeforePlanning;
  std::atomic<double> next_seconds_ = 0;
};

}  // namespace npuzzle::detail
