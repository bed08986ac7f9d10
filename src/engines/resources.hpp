// What all the calls of one solver share: its cores, its memory and its tables.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "npuzzle/tables/distance_table.hpp"
#include "platform/cpu.hpp"
#include "tables/ladder.hpp"

namespace npuzzle::detail {

// Any number of threads may share one.
class Resources {
 public:
  explicit Resources(const Options& options, Extensions cpu = available_extensions())
      : cores(options.threads),
        memory(options.memory_limit_mb, [this] { free_idle(); }),
        extensions(cpu),
        tables(options, cores, memory) {}

  // The ladder of this name. Its tables stay in memory for as long as a board holds it, and after
  // that until the room is needed.
  std::shared_ptr<Ladder> ladder(const std::string& name, bool repeatable,
                                 const std::function<std::vector<Level>()>& levels) {
    constexpr std::size_t kMostLadders = 256;  // A batch may have a new goal for each board.
    const std::lock_guard lock(mutex_);
    if (ladders_.size() > kMostLadders) std::erase_if(ladders_, is_idle);
    auto known = ladders_.find({name, repeatable});
    if (known != ladders_.end()) return known->second;
    const auto made = std::make_shared<Ladder>(levels(), tables, repeatable);
    return ladders_[{name, repeatable}] = made;
  }

  // A small goal's table of the whole space, once it has one. A long batch asks this without a lock
  // for each board, so the table stays for good.
  const DistanceTable* whole_space(const Board& goal) { return slot(goal); }
  void keep_whole_space(const Board& goal, const std::shared_ptr<const DistanceTable>& table) {
    const std::lock_guard lock(mutex_);
    if (slot(goal) == nullptr) slot(goal) = kept_.emplace_back(table).get();
  }

  Cores cores;
  MemoryBudget memory;
  Extensions extensions;
  TableStore tables;

 private:
  using Ladders = std::map<std::pair<std::string, bool>, std::shared_ptr<Ladder>>;
  static constexpr int kSmall = DistanceTable::kMaxCells;

  static bool is_idle(const Ladders::value_type& entry) { return entry.second.use_count() == 1; }

  void free_idle() {
    const std::lock_guard lock(mutex_);
    std::erase_if(ladders_, is_idle);
    for (auto& [name, ladder] : ladders_) ladder->drop_unfinished();
  }

  std::atomic<const DistanceTable*>& slot(const Board& goal) {
    return whole_spaces_[goal.shape().rows][goal.shape().cols][goal.blank()];
  }

  std::mutex mutex_;
  Ladders ladders_;
  std::vector<std::shared_ptr<const DistanceTable>> kept_;
  std::atomic<const DistanceTable*> whole_spaces_[kSmall / 2 + 1][kSmall / 2 + 1][kSmall] = {};
};

}  // namespace npuzzle::detail
