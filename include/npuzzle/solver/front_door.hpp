// Solver, what it is asked, and how it is followed. Programs include npuzzle/solver.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "npuzzle/partial/goal.hpp"
#include "npuzzle/solver/options.hpp"

namespace npuzzle {
namespace detail {
class Resources;
}

// What a caller knows and wants of a solution's length.
struct MoveRange {
  std::uint64_t at_least = 0;  // The caller vouches that no solution is shorter.
  std::uint64_t at_most = kUnlimited;
};

struct Problem {
  Board start;
  Goal goal;  // A Board, a PartialGoal or EqualTiles.
  Metric metric = Metric::Single;
  MoveRange range = {};
};

// The length of a path from the start, in the problem's metric. O(steps).
inline std::uint64_t length_of(const Path& path, const Problem& problem) {
  if (problem.metric != Metric::Cost) return count_moves(path, problem.metric);
  Board board = problem.start;
  std::uint64_t cost = 0;
  for (const Move move : path) cost += problem.goal.number(board.move(move));
  return cost;
}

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

// A board that only Options::fast can solve, for its size.
struct TooLargeToSearch : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

// Keep one for many boards: it builds tables as they begin to pay. Any number of threads may call
// it at once, and each call gets the time and memory that it would get alone. Every member throws
// std::invalid_argument at a request that it cannot serve.
class Solver {
 public:
  explicit Solver(Options options = {});
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  const Options& options() const { return options_; }

  // With the method and limits of `options`. The result's lengths are in the problem's metric, and
  // its paths list single steps.
  Result solve(const Problem& problem, const Options& options, const Observer& observer = {});
  // With the solver's own.
  Result solve(const Problem& problem, const Observer& observer = {});
  Result solve(const Board& start, const Board& goal, const Observer& observer = {});

  // Fills `paths` with every shortest solution, in alphabetical order, or with none if a limit cuts
  // the list short. The method must be an optimal one.
  Result solve_all(const Board& start, const Board& goal, std::vector<Path>& paths,
                   const Observer& observer = {});

  // Builds a goal's pattern databases now, and saves them in the cache, if there is one. False if a
  // limit or the observer stopped that; throws std::system_error if saving failed.
  bool build_tables(const Board& goal, Metric metric, const Observer& observer = {});
  bool build_tables(const Board& goal, const Observer& observer = {}) {
    return build_tables(goal, Metric::Single, observer);
  }

  // For a batch: starts work(0), work(1) and so on below `count`, on as many threads as the options
  // allow, until one returns false or throws.
  void spread(std::size_t count, const std::function<bool(std::size_t)>& work);

  detail::Resources& resources() { return *resources_; }  // For the library.

 private:
  Options options_;
  std::unique_ptr<detail::Resources> resources_;
};

// Calls visit(move) for each step of a solver's result, also of one that holds only their number.
// Returning false stops it, soon but not at once; then this returns false too.
bool for_each_move(const Board& start, const Goal& goal, const Result& result,
                   const std::function<bool(Move)>& visit);

}  // namespace npuzzle
