// A layout's tables for one goal: what they would cost, and the work of getting them.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <utility>
#include <vector>

#include "npuzzle/solver/context.hpp"
#include "npuzzle/solver/pdb_set.hpp"
#include "npuzzle/solver/price.hpp"

namespace npuzzle::detail {

class PdbSetPlan {
 public:
  PdbSetPlan(const Layout& layout, const Board& goal, SolverContext& context)
      : layout_(layout),
        goal_(goal),
        context_(context),
        partitions_(layout, goal.shape(), goal.blank()) {}

  Price price(bool from_nothing = false) const {
    const auto source = [&](const std::string& name) {
      return from_nothing ? TableRepository::Source::Build : context_.tables.source(name);
    };
    Price price;
    for (const TableKey& key : partitions_.tables) price.add_database(key, source(table_name(key)));
    const std::string fsm = fsm_name(goal_.shape(), layout_.fsm_depth);
    price.add_fsm(fsm, layout_, source(fsm));
    return price;
  }

  // Whoever calls the members below holds this.
  std::mutex& mutex() { return mutex_; }

  // Null if it was stopped, or if there is no room. What was done is kept for the next call.
  std::shared_ptr<const PdbSet> obtain(Budget& budget) {
    if (auto set = set_.lock()) return set;
    try {
      if (!parts_) parts_ = std::make_shared<Parts>(context_.memory);
      // A damaged file ends a round, since building its table needs more room than loading it.
      for (std::size_t round = 0; round <= partitions_.tables.size() + 1 && !budget.spent();
           ++round) {
        if (!make_room(price())) break;
        if (each_table(budget, &Table::obtain)) return assemble();
      }
    } catch (const std::bad_alloc&) {
      // The system has less to give than the budget allows. Searches go on without these tables.
    }
    if (!budget.spent()) release();
    return nullptr;
  }

  // For a set that is held. False if it was stopped; throws std::system_error.
  bool save(Budget& budget) {
    parts_ = assembled_.lock();
    const bool saved = each_table(budget, &Table::save);
    release();
    return saved;
  }

  void release() { parts_.reset(); }

 private:
  struct Parts {
    explicit Parts(MemoryBudget& memory) : lease(memory, Lease::For::Tables) {}

    Lease lease;  // For what is the set's own.
    TableLeases::Held table_leases;
    std::shared_ptr<Table> fsm;
    std::map<TableKey, std::pair<std::shared_ptr<const PatternIndex>, std::shared_ptr<Table>>>
        databases;
  };

  bool make_room(const Price& price) {
    const auto take_room = [&] {
      auto held = context_.table_leases.take(price.tables);
      if (!held || !parts_->lease.try_resize(price.bytes_beside_tables())) return false;
      parts_->table_leases = std::move(*held);
      return true;
    };
    if (take_room()) return true;
    context_.release_idle_tables();
    return take_room();
  }

  // Takes each table through a step, and reports their progress as one.
  bool each_table(Budget& budget, bool (Table::*step)(const TableProgress&)) {
    double total = 0;
    for (const TableKey& key : partitions_.tables) total += estimated_bytes(key);
    double before = 0;
    const auto take = [&](Table& table, double share) {
      std::unique_lock lock(table.mutex(), std::defer_lock);
      const auto report = [&](Progress::Task task, double done) {
        return budget.report(task, before + share * done);
      };
      if (!context_.wait_for(lock, budget) || !(table.*step)(report)) return false;
      before += share;
      return true;
    };
    if (!parts_->fsm) parts_->fsm = context_.tables.fsm(goal_.shape(), layout_.fsm_depth);
    if (!take(*parts_->fsm, 0)) return false;
    for (const TableKey& key : partitions_.tables) {
      auto& [index, table] = parts_->databases[key];
      if (!index) index = context_.tables.index(key);
      if (!table) table = context_.tables.database(key, index);
      if (!take(*table, estimated_bytes(key) / total)) return false;
    }
    return true;
  }

  std::shared_ptr<const PdbSet> assemble() {
    Catalogue catalogue = {{}, partitions_.views};
    for (const Group& group : partitions_.groups) {
      const auto& [index, table] = parts_->databases[group.key];
      catalogue.patterns.emplace_back(
          PatternDatabase{index, table->words().data, group.key.homes, group.key.indexing},
          group.map, goal_);
    }
    const Words& fsm = parts_->fsm->words();
    auto set = std::make_shared<const PdbSet>(
        std::move(catalogue), goal_.shape(),
        std::span(reinterpret_cast<const FsmRow*>(fsm.data.get()), fsm.count / 2), parts_);
    parts_->lease.try_resize(price().bytes_beside_tables());
    assembled_ = std::exchange(parts_, nullptr);
    set_ = set;
    return set;
  }

  Layout layout_;
  const Board& goal_;
  SolverContext& context_;
  Partitions partitions_;

  std::mutex mutex_;
  std::shared_ptr<Parts> parts_;  // While they are under way; then the set holds them.
  std::weak_ptr<Parts> assembled_;
  std::weak_ptr<const PdbSet> set_;
};

}  // namespace npuzzle::detail
