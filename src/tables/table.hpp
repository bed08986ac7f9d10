// One table on its way into memory: loaded from the cache, or else built and then saved. Each step
// can be stopped, and whoever comes next takes it up where it was left.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "limits/memory_budget.hpp"
#include "npuzzle/cache/table_cache.hpp"
#include "npuzzle/solver/options.hpp"
#include "tables/table_file.hpp"

namespace npuzzle::detail {

// Takes the task and its share that is done, and returns false to stop it.
using TableProgress = std::function<bool(Progress::Task, double)>;

struct Recipe {
  std::size_t words;  // Or 0 if only the file or the build can tell.
  // Goes on with the build, and returns no words if keep_going(share done) stopped it.
  std::function<Words(const FileProgress& keep_going)> build;
  std::shared_ptr<const void> index = nullptr;  // Kept for as long as the table is.
};

// Times are in seconds of one core, on a typical machine. They only have to be in proportion to
// the price of searching, and are not measured, so that a run can be repeated exactly.
struct TableSpec {
  std::string name;
  double bytes;
  double scratch_bytes;  // Needed besides, while it is built.
  double build_seconds;
  std::function<Recipe()> recipe;  // Not asked for until the table is, since it may take a while.
  bool is_saved = true;
};

// The right to work on something that may take seconds. Unlike a mutex, its holder may try it too.
class Claim {
 public:
  bool try_lock() { return !is_taken_.exchange(true); }
  void unlock() { is_taken_ = false; }

 private:
  std::atomic<bool> is_taken_ = false;
};

struct Table {
  TableSpec spec;
  Lease lease;
  std::atomic<bool> is_ready = false;
  std::atomic<bool> has_damaged_file = false;
  Claim claim = {};  // For all that follows.
  Words words = {};
  Recipe recipe = {};
  std::optional<TableReader> reader = {};
  std::unique_ptr<TableWriter> writer = {};
};

// Hands the same table to all who want it, so that it is made and paid for once. It lives for as
// long as somebody holds it. Any number of threads may share a store.
class TableStore {
 public:
  enum class Source : std::uint8_t { Memory, Cache, Build };

  TableStore(const Options& options, Cores& shared_cores, MemoryBudget& shared_memory)
      : cores(shared_cores),
        memory(shared_memory),
        cache_(options.cache_dir),
        on_notice_(options.on_notice) {}

  Source source(const TableSpec& spec);

  // Null if there is no room for it.
  std::shared_ptr<Table> table(const TableSpec& spec, Budget& budget);

  // The same for what several tables need beside them.
  template <class Index, class Make>
  std::shared_ptr<const Index> index(const std::string& name, Make make) {
    std::unique_lock lock(mutex_);
    if (auto known = indexes_[name].lock()) return std::static_pointer_cast<const Index>(known);
    lock.unlock();  // Making one takes a while, and making it twice does no harm.
    auto made = std::make_shared<const Index>(make());
    lock.lock();
    indexes_[name] = made;
    return made;
  }

  // False if it was stopped, or has found its file damaged: the caller then knows the true price.
  bool obtain(Table& table, const TableProgress& report);

  // Makes sure of the file, if there is a cache. False if it was stopped; throws std::system_error.
  bool save(Table& table, const TableProgress& report);

  Cores& cores;
  MemoryBudget& memory;

 private:
  Words load(Table& table, const TableProgress& report);

  void notify(const std::string& message) const {
    if (on_notice_) on_notice_(message);
  }

  TableCache cache_;
  std::function<void(const std::string&)> on_notice_;
  std::atomic<bool> told_of_failed_save_ = false;
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<const void>> indexes_;
  std::map<std::string, std::weak_ptr<Table>> tables_;
};

}  // namespace npuzzle::detail
