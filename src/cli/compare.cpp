#include <array>
#include <cstdio>

#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "cli/json.hpp"
#include "cli/monitor.hpp"
#include "cli/values.hpp"
#include "npuzzle/core/solvability.hpp"
#include "npuzzle/pdb/cell_set.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace cli {
namespace {

using npuzzle::Algorithm;
using npuzzle::HeuristicKind;

struct Method {
  Algorithm algorithm;
  HeuristicKind heuristic;
  bool weighted = false;
};

constexpr auto kMethods = std::to_array<Method>({
    {Algorithm::Bfs, HeuristicKind::Auto},
    {Algorithm::AStar, HeuristicKind::Misplaced},
    {Algorithm::AStar, HeuristicKind::Manhattan},
    {Algorithm::AStar, HeuristicKind::LinearConflict},
    {Algorithm::AStar, HeuristicKind::Pdb},
    {Algorithm::IdaStar, HeuristicKind::Manhattan},
    {Algorithm::IdaStar, HeuristicKind::LinearConflict},
    {Algorithm::IdaStar, HeuristicKind::Pdb},
    {Algorithm::AStar, HeuristicKind::ManhattanPenalty},
    {Algorithm::AStar, HeuristicKind::Manhattan, true},
    {Algorithm::IdaStar, HeuristicKind::Manhattan, true},
    {Algorithm::Greedy, HeuristicKind::Manhattan},
});

npuzzle::Options options_for(const Method& method, npuzzle::Options options) {
  constexpr double kUsualWeight = 2;
  constexpr double kUsualSeconds = 2;
  options.algorithm = method.algorithm;
  options.heuristic = method.heuristic;
  if (method.heuristic != HeuristicKind::Pdb) {
    options.tables = npuzzle::Tables::Auto;
  } else if (options.tables == npuzzle::Tables::Auto) {
    options.tables = npuzzle::Tables::Smallest;  // The same in every row, whatever the cache holds.
  }
  if (!method.weighted || options.weight == 1) options.weight = method.weighted ? kUsualWeight : 1;
  options.time_limit = options.time_limit.value_or(kUsualSeconds);
  if (options.threads == 0) options.threads = 1;
  return options;
}

Answer run_method(const Puzzle& puzzle, const npuzzle::Options& options, Monitor& monitor) {
  npuzzle::Solver solver(options);
  Monitor::Work work;
  // Gets the tables, off the clock.
  solver.solve(*puzzle.goal, *puzzle.goal, monitor.observer(work));
  const npuzzle::Stopwatch watch;
  Answer answer;
  answer.result = solver.solve(*puzzle.start, *puzzle.goal, monitor.observer(work));
  answer.seconds = watch.seconds();
  return answer;
}

std::string row(const std::array<std::string, 9>& cells) {
  constexpr std::array<std::size_t, 9> kWidths = {10, 17, 7, 8, 7, 13, 13, 12, 10};
  std::string line;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string padding(kWidths[column] - std::min(kWidths[column], cells[column].size()),
                              ' ');
    line += column < 2 ? cells[column] + padding : padding + cells[column];
  }
  return line + "\n";
}

std::string row(const Answer& answer, double weight) {
  const Result& result = answer.result;
  return row({result.algorithm, result.heuristic, weight == 1 ? "" : fixed(weight, 2),
              result.solved() ? std::to_string(result.length) : "unknown",
              result.status == Status::Optimal ? "yes" : "no",
              std::to_string(result.counters.expanded), std::to_string(result.counters.generated),
              std::to_string(result.counters.peak_states), fixed(answer.seconds, 4)});
}

void compare_on(const Puzzle& puzzle, const Arguments& arguments, Console& console) {
  if (!puzzle.start) throw std::invalid_argument(puzzle.located(puzzle.fault));
  const bool solvable = is_solvable(*puzzle.start, *puzzle.goal);
  GoalHint(arguments, console).consider(puzzle, solvable);
  if (!solvable && !arguments.json) {
    return console.print("unsolvable: parity shows it, so no method has to search\n");
  }
  Monitor monitor(console);
  std::string tables;
  for (const Method& method : kMethods) {
    if (method.heuristic == HeuristicKind::Pdb &&
        puzzle.goal->shape().cells() > npuzzle::kMaxPatternCells) {
      continue;
    }
    const npuzzle::Options options = options_for(method, arguments.solver);
    const Answer answer = run_method(puzzle, options, monitor);
    if (console.must_stop()) return;
    if (arguments.json) {
      print_json(puzzle, answer, Notation::Blank, console,
                 ",\"weight\":" + fixed(options.weight, 3));
      if (!solvable) return;
    } else {
      if (&method == kMethods.data()) {
        console.print(row({"algorithm", "heuristic", "weight", "length", "proven", "expanded",
                           "generated", "peak states", "seconds"}));
      }
      console.print(row(answer, options.weight));
    }
    console.flush();
    if (!answer.result.tables.empty()) tables = answer.result.tables;
  }
  if (!tables.empty() && !arguments.json) console.note("pdb is the " + tables + " set of tables");
}

void compare(const Arguments& arguments, Console& console) {
  read_one_puzzle(arguments, console, "compare",
                  [&](const Puzzle& puzzle) { compare_on(puzzle, arguments, console); });
}

}  // namespace

constexpr Command kCompare = {"compare", "algorithms and heuristics side by side",
                              R"(npuzzle compare [OPTION...] [BOARD | FILE]

Solves one board by each method, and prints a table. A method gets one thread and 2 seconds, and the
weighted ones a weight of 2, unless options say otherwise. One that meets a limit shows unknown.)",
                              R"(  npuzzle compare 567408321
  npuzzle generate --size 4 --distance 40 | npuzzle compare --time-limit 5 --json
)",
                              compare};

}  // namespace cli
