// The databases for one shape and row of the goal's blank, in sets of two, three and four colours.
// Searches start with the first, and move up once their work comes to a share of a set's price.
#pragma once

#include <array>
#include <atomic>
#include <cstdio>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "npuzzle/multi/colourings.hpp"
#include "npuzzle/solver/budget.hpp"
#include "npuzzle/solver/memory_budget.hpp"
#include "npuzzle/solver/table.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle::detail::multi {

class TableSets {
 public:
  static constexpr int kFewest = 2;
  static constexpr int kMost = 4;

  TableSets(Shape shape, int blank_row, TableServices& services, MemoryBudget& memory)
      : graph_(shape),
        blank_row_(blank_row),
        services_(services),
        lease_(memory, Lease::For::Tables) {
    Cores one_core(1);
    const CoreInUse this_one(one_core);
    for (const Colours goal : colourings(shape, blank_row, kFewest)) {
      Database& database = sets_[kFewest].databases.emplace_back(graph_, blank_row, goal);
      smallest_.push_back(DatabaseBuilder(database).run(one_core, [](double) { return true; }));
      database.bits = smallest_.back().data.get();
    }
  }

  Views views() const {
    Views views;
    const Set& set = sets_[colours_];
    for (int view = 0; view < kViews; ++view) views[view] = &set.databases[view];
    return views;
  }

  void charge(std::uint64_t nodes) { searched_ += nodes; }

  // The colours of a better set that has been earned, and that there is time and room for.
  std::optional<int> due(const Budget& budget) const {
    constexpr double kShare = 0.25;
    constexpr double kSecondsToOpenFiles = 1e-3;
    const double searched = static_cast<double>(searched_) * kSecondsPerNode;
    if (searched < kSecondsToOpenFiles) return {};
    for (int colours = kMost; colours > colours_; --colours) {
      const double entries = 8.0 * kViews * static_cast<double>(bytes(colours));
      if (searched < kShare * entries * kSecondsToLoadEntry || sets_[colours].lacks_room) continue;
      const double price = entries * (is_cached(colours) ? kSecondsToLoadEntry : kSecondsPerNode);
      if (searched >= kShare * price && price < budget.seconds_left() * services_.cores.count()) {
        return colours;
      }
    }
    return {};
  }

  // Loads or builds a set. False if the budget or the memory ran out, or a file was damaged.
  bool obtain(int colours, Budget& budget) {
    std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) {
      services_.cores.release();  // To the thread that is building.
      budget.wait_until([&] { return lock.try_lock(); }, Progress::Task::BuildingTables);
      services_.cores.take();
      if (!lock) return false;
    }
    Set& set = sets_[colours];
    const std::uint64_t kept = held_ + (set.tables.empty() ? kViews * room_for(colours) : 0);
    const std::uint64_t scratch = is_cached(colours) ? 0 : DatabaseBuilder::kCopies - 1;
    set.lacks_room = !lease_.try_resize(kept + scratch * bytes(colours));
    if (set.lacks_room) return false;
    held_ = kept;
    if (set.tables.empty()) plan(set, colours);
    try {
      for (int view = 0; view < kViews; ++view) {
        if (!fill(set, view, budget)) return false;
      }
    } catch (const std::bad_alloc&) {
      set.lacks_room = true;
      return false;
    }
    lease_.try_resize(held_);
    colours_ = std::max(colours_.load(), colours);
    return true;
  }

  // Makes sure of the best set and its files. Throws std::system_error if saving fails.
  bool prepare(Budget& budget) {
    for (int damaged = 0; !obtain(kMost, budget); ++damaged) {
      if (budget.spent() || damaged == kViews) return false;
    }
    const std::lock_guard lock(mutex_);
    return std::all_of(sets_[kMost].tables.begin(), sets_[kMost].tables.end(), [&](Table& table) {
      return table.save(
          [&](Progress::Task task, double done) { return budget.report(task, done); });
    });
  }

 private:
  static constexpr double kSecondsPerNode = 40e-9;  // To search it, or to build its entry.
  static constexpr double kSecondsToLoadEntry = 0.1e-9;

  struct Set {
    std::deque<Database> databases;
    std::deque<Table> tables;
    std::atomic<bool> lacks_room = false;
    std::atomic<bool> damaged = false;
    mutable std::once_flag looked_up;
    mutable bool has_files = false;
  };

  std::string name(Colours goal) const {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "-multi-%d-%08x", blank_row_, goal);
    return to_text(graph_.shape()) + text.data();
  }

  // Of one table.
  std::uint64_t bytes(int colours) const {
    const Shape shape = graph_.shape();
    return static_cast<std::uint64_t>(count_orders(shape.cells() - 1, colours) *
                                      (shape.rows + shape.cols) / 8);
  }
  std::uint64_t room_for(int colours) const {
    constexpr int kIndexBytes = 8;  // For each order of half of the tiles.
    return bytes(colours) + (std::uint64_t{kIndexBytes} << graph_.shape().cells());
  }

  bool is_cached(int colours) const {
    const Set& set = sets_[colours];
    std::call_once(set.looked_up, [&] {
      const auto goals = colourings(graph_.shape(), blank_row_, colours);
      set.has_files = std::all_of(goals.begin(), goals.end(),
                                  [&](Colours goal) { return services_.cache.has(name(goal)); });
    });
    return set.has_files && !set.damaged;
  }

  void plan(Set& set, int colours) {
    for (const Colours goal : colourings(graph_.shape(), blank_row_, colours)) {
      const Database& database = set.databases.emplace_back(graph_, blank_row_, goal);
      const auto build = [this, &database, builder = std::shared_ptr<DatabaseBuilder>()](
                             const TableProgress& report) mutable {
        if (!builder) builder = std::make_shared<DatabaseBuilder>(database);
        return builder->run(services_.cores, [&](double done) {
          return report(Progress::Task::BuildingTables, done);
        });
      };
      set.tables.emplace_back(name(goal), database.words(), build, services_);
    }
  }

  static bool fill(Set& set, int view, Budget& budget) {
    Table& table = set.tables[view];
    if (set.databases[view].bits != nullptr) return true;
    const bool ready = table.obtain([&](Progress::Task task, double done) {
      return budget.report(task, (view + done) / kViews);
    });
    if (table.is_damaged()) set.damaged = true;
    if (ready) set.databases[view].bits = table.words().data.get();
    return ready;
  }

  LineGraph graph_;
  int blank_row_;
  TableServices& services_;
  std::vector<Words> smallest_;      // These take a moment to build, and are never saved.
  std::array<Set, kMost + 1> sets_;  // By colours.
  std::atomic<int> colours_ = kFewest;
  std::atomic<std::uint64_t> searched_ = 0;
  std::mutex mutex_;  // For work on tables, and for the two below.
  Lease lease_;
  std::uint64_t held_ = 0;
};

}  // namespace npuzzle::detail::multi
