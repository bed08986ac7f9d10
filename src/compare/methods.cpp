#include "compare/methods.hpp"

#include <array>
#include <cstdint>
#include <stdexcept>

#include "npuzzle/platform/stopwatch.hpp"

namespace compare {
namespace {

using npuzzle::Algorithm;
using npuzzle::HeuristicKind;

enum class Shown : std::uint8_t { Always, InSurveys, IfNamed };

struct Entry {
  Algorithm algorithm;
  HeuristicKind heuristic;
  Shown shown = Shown::Always;
  bool weighted = false;
};

constexpr auto kEntries = std::to_array<Entry>({
    {Algorithm::Bfs, HeuristicKind::None},
    {Algorithm::AStar, HeuristicKind::None, Shown::IfNamed},
    {Algorithm::AStar, HeuristicKind::Misplaced},
    {Algorithm::AStar, HeuristicKind::Manhattan},
    {Algorithm::AStar, HeuristicKind::LinearConflict},
    {Algorithm::AStar, HeuristicKind::Pdb},
    {Algorithm::IdaStar, HeuristicKind::None, Shown::InSurveys},
    {Algorithm::IdaStar, HeuristicKind::Misplaced, Shown::IfNamed},
    {Algorithm::IdaStar, HeuristicKind::Manhattan},
    {Algorithm::IdaStar, HeuristicKind::LinearConflict},
    {Algorithm::IdaStar, HeuristicKind::Pdb},
    {Algorithm::AStar, HeuristicKind::ManhattanPenalty},
    {Algorithm::AStar, HeuristicKind::MisplacedWithBlank, Shown::IfNamed},
    {Algorithm::AStar, HeuristicKind::ManhattanWithBlank, Shown::IfNamed},
    {Algorithm::AStar, HeuristicKind::Manhattan, Shown::Always, true},
    {Algorithm::IdaStar, HeuristicKind::Manhattan, Shown::Always, true},
    {Algorithm::Greedy, HeuristicKind::Manhattan},
});

npuzzle::Options options_for(const Entry& entry, npuzzle::Options options) {
  constexpr double kUsualWeight = 2;
  constexpr double kUsualSeconds = 2;
  options.algorithm = entry.algorithm;
  options.heuristic = entry.heuristic;
  if (entry.heuristic != HeuristicKind::Pdb) {
    options.tables = npuzzle::Tables::Auto;
  } else if (options.tables == npuzzle::Tables::Auto) {
    options.tables = npuzzle::Tables::Smallest;  // The same in every row, whatever the cache holds.
  }
  if (!entry.weighted || options.weight == 1) options.weight = entry.weighted ? kUsualWeight : 1;
  options.time_limit = options.time_limit.value_or(kUsualSeconds);
  if (options.threads == 0) options.threads = 1;
  return options;
}

}  // namespace

bool Method::takes(npuzzle::Shape shape) const {
  return options_.heuristic != HeuristicKind::Pdb || shape.cells() <= npuzzle::kMaxPatternCells;
}

cli::Answer Method::run(const npuzzle::Board& start, const npuzzle::Board& goal,
                        const npuzzle::Observer& observer) {
  if (!solver_) solver_ = std::make_unique<npuzzle::Solver>(options_);
  solver_->solve(goal, goal, observer);
  const npuzzle::Stopwatch watch;
  cli::Answer answer;
  answer.result = solver_->solve(start, goal, observer);
  answer.seconds = watch.seconds();
  // Each method holds a copy of its tables, so only small ones stay for the next board.
  if (options_.memory_limit_mb || options_.tables == npuzzle::Tables::Best) solver_.reset();
  return answer;
}

std::vector<Method> methods_for(const npuzzle::Options& given, bool survey) {
  const bool names_algorithm = given.algorithm != Algorithm::Auto;
  const bool names_heuristic = given.heuristic != HeuristicKind::Auto;
  std::vector<Method> methods;
  if (names_algorithm && names_heuristic) {
    const npuzzle::Solver refuses_nonsense(given);
    methods.emplace_back(
        options_for({given.algorithm, given.heuristic, Shown::Always, given.weight != 1}, given));
    return methods;
  }
  bool uses_weight = given.weight == 1;
  bool uses_tables = given.tables == npuzzle::Tables::Auto;
  for (const Entry& entry : kEntries) {
    const bool is_usual =
        entry.shown == Shown::Always || (survey && entry.shown == Shown::InSurveys);
    if (names_algorithm   ? entry.algorithm == given.algorithm
        : names_heuristic ? entry.heuristic == given.heuristic
                          : is_usual) {
      methods.emplace_back(options_for(entry, given));
      uses_weight |= entry.weighted;
      uses_tables |= entry.heuristic == HeuristicKind::Pdb;
    }
  }
  if (!uses_weight) {
    throw std::invalid_argument(
        "none of these methods is weighted; name both --algorithm and --heuristic for --weight");
  }
  if (!uses_tables) throw std::invalid_argument("none of these methods uses --tables");
  return methods;
}

}  // namespace compare
