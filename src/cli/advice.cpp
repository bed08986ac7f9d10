#include "cli/advice.hpp"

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

std::string ways_out(const npuzzle::Board& goal, npuzzle::Metric metric) {
  const npuzzle::Shape shape = goal.shape();
  const bool is_multi = metric == npuzzle::Metric::Multi;
  const std::string tables = " search is fastest after 'npuzzle tables build " + to_text(shape) +
                             (is_multi ? " --metric multi'" : "'") +
                             (goal == npuzzle::standard_goal(shape) ? "" : " with the same --goal");
  if (is_multi) return "The" + tables;
  const bool has_tables = shape.cells() > npuzzle::DistanceTable::kMaxCells &&
                          shape.cells() <= npuzzle::kMaxPatternCells;
  return "--fast gives a short solution quickly" + (has_tables ? ", and the" + tables : "");
}

}  // namespace cli
