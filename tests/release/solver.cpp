// Everything that the manual of release 1.0.0 says of Solver, from that one header and nothing
// built.
#include "npuzzle/solver.hpp"

#include <cstdio>
#include <stdexcept>
#include <system_error>
#include <vector>

// These paths were released too.
#include "npuzzle/cache/location.hpp"
#include "npuzzle/solver/each_move.hpp"
#include "npuzzle/solver/options.hpp"
#include "npuzzle/solver/progress.hpp"

namespace {

using namespace npuzzle;

void summarise(const Result& result) {
  const bool known = result.status == Status::Optimal || result.status == Status::Solved ||
                     result.status == Status::Unsolvable || result.status == Status::Limit;
  std::printf("%d %zu %s %s\n", known ? static_cast<int>(result.status) : -1, result.path.size(),
              result.algorithm, result.heuristic);
}

Options every_option() {
  Options options;
  options.algorithm = Algorithm::Auto;
  options.heuristic = HeuristicKind::Auto;
  options.weight = 1;
  options.fast = false;
  options.want_path = true;
  options.time_limit = 600;
  options.memory_limit_mb = 500;
  options.max_moves = kUnlimited;
  options.threads = 2;
  options.cache_dir = default_cache_dir();
  options.on_notice = [](const std::string&) {};
  return options;
}

}  // namespace

int main() {
  const Board start = parse_board("283104765");
  const Board goal = snail_goal({3, 3});
  Solver solver(every_option());
  const Result result = solver.solve(start, goal);
  summarise(result);
  for_each_move(start, goal, result, [](Move move) { return std::putchar(letter(move)) != EOF; });
  std::vector<Path> paths;
  solver.solve_all(parse_board("23415x768"), standard_goal({3, 3}), paths);
  for (const Path& path : paths) std::printf(" %s", letters(path).c_str());
  std::puts(solver.build_tables(goal, false) ? " built" : " not built");

  const Observer stop = [](const Progress& progress) {
    return progress.task == Progress::Task::Searching && progress.fraction <= 1 &&
           progress.lower_bound + progress.generated == 0;
  };
  summarise(solver.solve(parse_board("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2"),
                         standard_goal({4, 4}), stop));

  for (const Algorithm algorithm :
       {Algorithm::AStar, Algorithm::IdaStar, Algorithm::Bfs, Algorithm::Greedy}) {
    for (const HeuristicKind kind :
         {HeuristicKind::Misplaced, HeuristicKind::Manhattan, HeuristicKind::LinearConflict,
          HeuristicKind::Pdb, HeuristicKind::ManhattanPenalty}) {
      Options options;
      options.algorithm = algorithm;
      options.heuristic = kind;
      try {
        summarise(Solver(options).solve(start, goal));
      } catch (const std::invalid_argument&) {
        std::puts("refused");
      }
    }
  }

  Options options;
  options.fast = true;
  summarise(Solver(options).solve(start, goal));
  options.cache_dir = "/dev/null/cache";
  try {
    Solver(options).build_tables(goal);
  } catch (const std::system_error&) {
    std::puts("not saved");
  }
  summarise(astar(start, goal, Manhattan(goal)));  // The header brings the core with it.
}
