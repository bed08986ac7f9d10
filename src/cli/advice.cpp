#include "cli/advice.hpp"

#include <vector>

#include "npuzzle/core/goals.hpp"
#include "npuzzle/pdb/cell_set.hpp"
#include "npuzzle/tables/distance_table.hpp"
#include "npuzzle/text/write.hpp"

namespace cli {

std::string describe(npuzzle::Stop stop) {
  switch (stop) {
    case npuzzle::Stop::MoveLimit: return "no solution within --max-moves";
    case npuzzle::Stop::MemoryLimit: return "the memory limit was reached";
    case npuzzle::Stop::TimeLimit: return "the time limit was reached";
    default: return "interrupted";
  }
}

std::string ways_out(const Board& goal, const Arguments& arguments) {
  const npuzzle::Options& options = arguments.solver;
  const Shape shape = goal.shape();
  const bool is_multi = arguments.metric == Metric::Multi;
  std::vector<const char*> same;
  if (goal != npuzzle::standard_goal(shape)) same.push_back("--goal");
  if (options.patterns) same.push_back("--patterns");
  const std::string tables = " search is fastest after 'npuzzle tables build " + to_text(shape) +
                             (is_multi ? " --metric multi'" : "'") +
                             (same.empty() ? "" : " with the same " + listed(same, "and")) +
                             (arguments.no_cache ? ", and without --no-cache" : "");
  if (is_multi) return "The" + tables;
  const bool has_tables = shape.cells() > npuzzle::DistanceTable::kMaxCells &&
                          shape.cells() <= npuzzle::kMaxPatternCells;
  const bool is_named = options.algorithm != npuzzle::Algorithm::Auto ||
                        options.heuristic != npuzzle::HeuristicKind::Auto ||
                        options.tables == npuzzle::Tables::Smallest;
  return "--fast gives a short solution quickly" +
         (!has_tables ? "" : (is_named ? ", and the default" : ", and the") + tables);
}

}  // namespace cli
