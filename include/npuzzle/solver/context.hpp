// What all the boards and goals of one solver share.
#pragma once

#include <functional>

#include "npuzzle/solver/budget.hpp"
#include "npuzzle/solver/memory_budget.hpp"
#include "npuzzle/solver/table_repository.hpp"

namespace npuzzle::detail {

struct SolverContext {
  explicit SolverContext(const Options& options, Extensions cpu = available_extensions())
      : cores(options.threads),
        memory(options.memory_limit_mb),
        extensions(cpu),
        tables(options, cores, cpu),
        fixed_tables(options.tables != Tables::Auto),
        repeatable(options.threads == 1 && options.algorithm != Algorithm::Auto &&
                   options.heuristic != HeuristicKind::Auto) {}

  // Takes a lock that may be held for seconds. The core is free for the holder's use meanwhile.
  bool wait_for(std::unique_lock<std::mutex>& lock, Budget& budget) {
    if (lock.try_lock()) return true;
    struct Lent {
      Cores& cores;
      ~Lent() { cores.take(); }
    } const lent{cores};
    cores.release();
    return budget.wait_until([&] { return lock.try_lock(); }, Progress::Task::BuildingTables);
  }

  Cores cores;
  MemoryBudget memory;
  TableLeases table_leases{memory};
  Extensions extensions;
  TableRepository tables;
  bool fixed_tables;
  bool repeatable;  // Neither the cache nor the clock may change what a search does.
  // Lets go of the tables of the goals that no board is using, to make room.
  std::function<void()> release_idle_tables = [] {};
};

}  // namespace npuzzle::detail
