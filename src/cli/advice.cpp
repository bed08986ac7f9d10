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

std::string ways_out(const npuzzle::Board& goal) {
  const npuzzle::Shape shape = goal.shape();
  std::string text = "--fast gives a short solution quickly";
  if (shape.cells() <= npuzzle::DistanceTable::kMaxCells ||
      shape.cells() > npuzzle::kMaxPatternCells) {
    return text;
  }
  return text + ", and the search is fastest after 'npuzzle tables build " + to_text(shape) + "'" +
         (goal == npuzzle::standard_goal(shape) ? "" : " with the same --goal");
}

}  // namespace cli
