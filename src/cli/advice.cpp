#include "cli/advice.hpp"

#include <vector>

#include "npuzzle/core/goals.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace cli {

using npuzzle::Stop;

std::string describe(Stop stop) {
  switch (stop) {
    case Stop::MoveLimit: return "no solution within --max-moves";
    case Stop::MemoryLimit: return "the memory limit was reached";
    case Stop::TimeLimit: return "the time limit was reached";
    case Stop::OutOfReach: return "out of reach: a proof would take over a month";
    case Stop::DeadEnd: return "the beam died out; a larger --width may get through";
    default: return "interrupted";
  }
}

std::string measured(std::uint64_t length, Metric metric) {
  if (metric == Metric::Cost) return "a cost of " + std::to_string(length);
  return counted(length, "move");
}

std::string describe_limit(const Result& result, const Arguments& arguments) {
  const npuzzle::Options& options = arguments.solver;
  const bool is_unproven =
      result.stop == Stop::MoveLimit && result.lower_bound <= options.max_moves;
  std::string message = (!is_unproven    ? ""
                         : options.shard ? "this shard found "
                                         : "this method found ") +
                        describe(result.stop) + "; the proven lower bound is " +
                        measured(result.lower_bound, arguments.metric);
  if (result.upper_bound != npuzzle::kUnlimited) {
    message += ", and " + std::to_string(result.upper_bound) +
               (arguments.metric == Metric::Cost ? " is enough" : " are enough");
  }
  return message + (is_unproven && options.fast ? "; a longer --time-limit lets it look on" : "");
}

std::string ways_out(const npuzzle::Goal& goal, const Arguments& arguments) {
  const Shape shape = goal.shape();
  const bool is_multi = arguments.metric == Metric::Multi;
  const auto with_the_same = [](const std::vector<const char*>& options) {
    return options.empty() ? "" : " with the same " + listed(options, "and");
  };
  std::vector<const char*> same;
  if (arguments.goal) same.push_back("--goal");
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
