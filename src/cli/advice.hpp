// What to tell a user whose search is slow, or has met a limit.
#pragma once

#include "cli/arguments.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/tables/distance_table.hpp"
#include "wording.hpp"

namespace cli {

using npuzzle::Stop;

inline std::string describe(Stop stop) {
  switch (stop) {
    case Stop::MoveLimit: return "no solution within --max-moves";
    case Stop::MemoryLimit: return "the memory limit was reached";
    case Stop::TimeLimit: return "the time limit was reached";
    case Stop::OutOfReach: return "out of reach: a proof would take over a month";
    case Stop::DeadEnd: return "the beam died out; a larger --width may get through";
    default: return "interrupted";
  }
}

// As in "91 moves" or "a cost of 140".
inline std::string measured(std::uint64_t length, Metric metric) {
  return metric == Metric::Cost ? filled("a cost of {}", length) : counted(length, "move");
}

// Why it stopped, and what it has proven.
inline std::string describe_limit(const Result& result, const Arguments& arguments) {
  const npuzzle::Options& options = arguments.solver;
  std::string message = describe(result.stop) + "; the proven lower bound is " +
                        measured(result.lower_bound, arguments.metric);
  if (result.upper_bound != npuzzle::kUnlimited) {
    const char* verb = arguments.metric == Metric::Cost || result.upper_bound == 1 ? "is" : "are";
    message += filled(", and {} {} enough", result.upper_bound, verb);
  }
  if (result.stop != Stop::MoveLimit || result.lower_bound > options.max_moves) return message;
  return filled("this {} found {}{}", options.shard ? "shard" : "method", message,
                options.fast ? "; a longer --time-limit lets it look on" : "");
}

// How to get an answer sooner toward this goal.
inline std::string ways_out(const npuzzle::Goal& goal, const Arguments& arguments) {
  const Shape shape = goal.shape();
  const bool is_multi = arguments.metric == Metric::Multi;
  const auto with_the_same = [](const std::vector<const char*>& options) {
    return options.empty() ? "" : " with the same " + listed(options, "and");
  };
  std::vector<const char*> same;
  if (arguments.goal) same.push_back("--goal");
  if (arguments.pairs) same.push_back("--pairs");
  if (arguments.metric != Metric::Single) same.push_back("--metric");
  std::string fast =
      "'npuzzle --fast --steps'" + with_the_same(same) + " gives a short solution at once";
  if (!goal.is_whole() || arguments.metric == Metric::Cost ||
      shape.cells() <= npuzzle::DistanceTable::kMaxCells ||
      shape.cells() > (is_multi ? 16 : npuzzle::kMaxPatternCells)) {
    return fast;
  }
  same.clear();
  if (goal.example() != npuzzle::standard_goal(shape)) same.push_back("--goal");
  if (arguments.solver.patterns) same.push_back("--patterns");
  return fast + ". The default search is fastest with the tables of 'npuzzle tables build " +
         to_text(shape) + (is_multi ? " --metric multi'" : "'") + with_the_same(same) +
         (arguments.no_cache ? ", and without --no-cache" : "");
}

}  // namespace cli
