// One account of memory for all of a solver's searches and tables, on whatever threads they run.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "npuzzle/core/result.hpp"
#include "npuzzle/platform/resources.hpp"

namespace npuzzle::detail {

class MemoryBudget {
 public:
  explicit MemoryBudget(std::optional<std::uint64_t> limit_mb)
      : has_limit_(limit_mb.has_value()),
        total_(std::min(limit_mb.value_or(0), kUnlimited >> 20) << 20) {}

  // In bytes. The machine is not asked before it matters, since one easy board is solved sooner.
  std::uint64_t total() const {
    if (!has_limit_ && total_ == 0) total_ = usable_memory() / 2;
    return total_;
  }

  // The most for one search's states.
  std::uint64_t per_search() const {
    return has_limit_ ? total() : std::min(total(), kUsualPerSearch);
  }

  std::uint64_t unused() const { return total() - std::min<std::uint64_t>(used_, total()); }
  std::uint64_t held_by_searches() const { return held_by_searches_; }

  // Of the searches that are short of memory, the one that holds this waits for it, and the others
  // give theirs up.
  std::mutex& right_of_way() { return right_of_way_; }

 private:
  friend class Lease;
  static constexpr std::uint64_t kUsualPerSearch = std::uint64_t{1} << 30;

  bool has_limit_;
  mutable std::atomic<std::uint64_t> total_;
  std::atomic<std::uint64_t> used_ = 0;
  std::atomic<std::uint64_t> held_by_searches_ = 0;
  std::mutex right_of_way_;
};

// A share of the budget, given back on destruction.
class Lease {
 public:
  enum class For : std::uint8_t { Search, Tables };

  Lease(MemoryBudget& budget, For use) : budget_(budget), use_(use) {}
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease() { try_resize(0); }

  std::uint64_t bytes() const { return bytes_; }

  // Shrinking always succeeds.
  bool try_resize(std::uint64_t bytes) {
    const std::uint64_t change = bytes - bytes_;  // Modulo 2^64.
    std::uint64_t used = budget_.used_;
    do {
      if (bytes > bytes_ && used + change > budget_.total()) return false;
    } while (!budget_.used_.compare_exchange_weak(used, used + change));
    if (use_ == For::Search) budget_.held_by_searches_ += change;
    bytes_ = bytes;
    return true;
  }

 private:
  MemoryBudget& budget_;
  For use_;
  std::uint64_t bytes_ = 0;
};

using BytesByName = std::map<std::string, std::uint64_t>;

// A lease for each table, so that one which several sets hold is paid for once.
class TableLeases {
 public:
  using Held = std::vector<std::shared_ptr<const Lease>>;

  explicit TableLeases(MemoryBudget& budget) : budget_(budget) {}

  // All of them, or none.
  std::optional<Held> take(const BytesByName& tables) {
    const std::lock_guard lock(mutex_);
    Held held;
    for (const auto& [name, bytes] : tables) {
      std::shared_ptr<Lease> lease = leases_[name].lock();
      if (!lease) leases_[name] = lease = std::make_shared<Lease>(budget_, Lease::For::Tables);
      if (!lease->try_resize(bytes)) return std::nullopt;
      held.push_back(lease);
    }
    return held;
  }

 private:
  MemoryBudget& budget_;
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<Lease>> leases_;
};

}  // namespace npuzzle::detail
