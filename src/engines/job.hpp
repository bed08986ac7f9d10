// A solvable problem with the means to solve it, and the engines that take one.
//
// An engine returns a solution, or else the bound that it has proven. It need not say why it
// stopped, unless the budget does not know and the cause is no lack of memory.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engines/resources.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace npuzzle::detail {

struct Job {
  const Problem& problem;
  const Options& options;
  Resources& resources;
  Budget& budget;
  bool may_prove = true;  // If not, a fast search leaves the tables alone.

  Shape shape() const { return problem.start.shape(); }
  std::uint64_t max_moves() const { return std::min(options.max_moves, problem.range.at_most); }
  Job with(const Problem& other) const { return {other, options, resources, budget, may_prove}; }

  // For the searches of core/ and search/, which number their states in 32 bits.
  Limits limits() const { return {max_moves(), 1 << 30, {}}; }

  // Whether one of those may go on from so many states until it asks again.
  bool has_room(Lease& lease, std::uint64_t states, std::size_t state_bytes) const {
    constexpr std::uint64_t kUncountedBytes = 1 << 20;  // Enough for nearly any 3x3 board.
    constexpr std::uint64_t kStatesToCome = 6144;       // Three for each of 2,048 expansions.
    // The lists double as they grow, and hold the old copy while they do.
    const std::uint64_t bytes = (states + kStatesToCome) * (2 * state_bytes + 20);
    return bytes <= kUncountedBytes || lease.claim_for_states(bytes, budget);
  }

  // Neither the cache nor the clock may then change what a search does.
  bool is_repeatable() const {
    return options.threads == 1 && options.algorithm != Algorithm::Auto &&
           options.heuristic != HeuristicKind::Auto;
  }
};

inline bool is_small(Shape shape) { return shape.cells() <= DistanceTable::kMaxCells; }

// Whether the search is to have tables from its first node on.
inline bool names_tables(const Options& options) {
  return options.heuristic == HeuristicKind::Pdb || options.tables != Tables::Auto ||
         options.patterns;
}

// Tiles' numbers are only names, so goals with the blank on the same cell are the same puzzle, and
// share their tables. This is the board that the same moves take to `new_goal`.
inline Board relabelled(const Board& board, const Board& goal, const Board& new_goal) {
  const std::vector<int> home = goal.cells();
  std::vector<Tile> tiles = board.tiles();
  for (Tile& tile : tiles) tile = new_goal[home[tile]];
  return {board.shape(), std::move(tiles)};
}

// solver/plan.cpp says which jobs each of these takes.
Result search_small(const Job& job);
Result search_textbook(const Job& job);
Result search_patterns(const Job& job);
Result search_multi(const Job& job);
Result search_completions(const Job& job);
Result search_partial(const Job& job);
Result search_near(const Job& job);
Result search_fast(const Job& job);

// Goes on from `so_far` as search_patterns() would, until it counts `max_generated` states.
Result try_to_prove(const Job& job, Result so_far, std::uint64_t max_moves,
                    std::uint64_t max_generated);

// As search_near(), for about so many nodes.
Result try_near(const Job& job, std::uint64_t nodes);

// Calls found(path) for every solution as short as `result`, until it returns false. Adds the work
// to `result`, and returns whether the list is complete.
bool each_shortest(const Job& job, Result& result, const std::function<bool(const Path&)>& found);

// A solution by search_fast() after about so many seconds, or quickly. It uses no tables, so an
// engine may ask for one at any point. None if it was stopped too soon.
std::optional<Path> short_path(const Job& job, std::optional<double> seconds);

// The network's estimates of the moves to a goal. They are no bounds.
std::function<int(const Board&)> learned_estimate(const Board& goal);

// For Solver::build_tables(), toward the job's goal.
bool build_pattern_tables(const Job& job);
bool build_multi_tables(const Job& job);

}  // namespace npuzzle::detail
