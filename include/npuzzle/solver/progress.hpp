// How a caller follows long work, and stops it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace npuzzle {

struct Progress {
  enum class Task : std::uint8_t { Searching, LoadingTables, BuildingTables, SavingTables };

  Task task = Task::Searching;
  double fraction = 0;  // Of the work on tables, roughly.
  std::uint64_t lower_bound = 0;
  std::uint64_t generated = 0;
  // A long search knows these after a while.
  std::optional<std::uint64_t> best_length;  // Of a solution in hand.
  std::optional<std::uint64_t> bound;  // Of this iteration; in a shard it runs ahead of the proof.
  std::optional<double> seconds_left;  // In this iteration, roughly.
};

// Called often, on the thread that asked for the work. Returning false stops it, as a limit would.
using Observer = std::function<bool(const Progress&)>;

}  // namespace npuzzle
