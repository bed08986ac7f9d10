// Runs the algorithm and heuristic that the options name, and settles what they leave open.
#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "npuzzle/core/astar.hpp"
#include "npuzzle/search/bfs.hpp"
#include "npuzzle/search/ranks.hpp"
#include "npuzzle/search/teaching_heuristics.hpp"
#include "npuzzle/solver/optimal.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace npuzzle::detail {

inline bool is_small(Shape shape) { return shape.cells() <= DistanceTable::kMaxCells; }

inline Algorithm algorithm_for(const Options& options, Shape shape) {
  if (options.algorithm != Algorithm::Auto) return options.algorithm;
  return is_small(shape) || !is_optimal(options) ? Algorithm::AStar : Algorithm::IdaStar;
}

inline HeuristicKind heuristic_for(const Options& options, Shape shape) {
  if (options.heuristic != HeuristicKind::Auto) return options.heuristic;
  return is_small(shape) ? HeuristicKind::Manhattan : HeuristicKind::LinearConflict;
}

// Calls search(state) with the most compact kind of state that holds the board.
template <class Search>
auto with_state(const Board& board, Search search) {
  if (board.shape().cells() <= PackedState::kMaxCells) return search(PackedState(board));
  if (board.shape().cells() <= 32) return search(ByteState<32>(board));
  return search(ByteState<>(board));
}

template <class Search>
Result with_heuristic(HeuristicKind kind, const Job& job, Search search) {
  switch (kind) {
    case HeuristicKind::Misplaced: return search(TileCosts(Misplaced(job.goal)));
    case HeuristicKind::ManhattanPenalty: return search(TileCosts(ManhattanPenalty(job.goal)));
    case HeuristicKind::LinearConflict: return search(LinearConflict(job.goal));
    case HeuristicKind::Pdb: return search(job.policy.tier()->views[0]);
    default: return search(TileCosts(Manhattan(job.goal)));
  }
}

// The closed set and the queue each double as they grow, and hold the old copy while they do.
template <class State>
Limits with_state_limit(Limits limits, const Options& options) {
  limits.max_states =
      std::min<std::uint64_t>(state_memory(options) / (2 * sizeof(State) + 32), 1 << 30);
  return limits;
}

inline Result run_named(const Job& job, const Options& options, Algorithm algorithm,
                        HeuristicKind kind) {
  Limits limits;
  limits.max_moves = options.max_moves;
  limits.keep_going = [&](const Result& so_far) { return job.budget.report(so_far); };
  if (algorithm == Algorithm::Bfs) {
    return with_state(job.start, [&]<class State>(const State&) {
      return bfs<State>(job.start, job.goal, with_state_limit<State>(limits, options));
    });
  }
  const LinearRank rank =
      algorithm == Algorithm::Greedy ? LinearRank(Greedy()) : Weighted(options.weight);
  return with_heuristic(kind, job, [&](const auto& heuristic) {
    if (algorithm == Algorithm::IdaStar) {
      return idastar(job.start, job.goal, heuristic, limits, rank);
    }
    return with_state(job.start, [&]<class State>(const State&) {
      return astar<State>(job.start, job.goal, heuristic, with_state_limit<State>(limits, options),
                          rank);
    });
  });
}

inline Result run_method(const Job& job, const Options& options) {
  const Shape shape = job.start.shape();
  const Algorithm algorithm = algorithm_for(options, shape);
  const HeuristicKind kind = heuristic_for(options, shape);
  if (kind == HeuristicKind::Pdb && shape.cells() > kMaxPatternCells) {
    throw std::invalid_argument("pattern databases exist for boards of up to 25 cells");
  }
  Result result;
  if (kind != HeuristicKind::Pdb || job.policy.first_tier(job.budget)) {
    const bool may_use_tables = kind == HeuristicKind::Pdb ||
                                (options.heuristic == HeuristicKind::Auto && !is_small(shape));
    if (algorithm == Algorithm::IdaStar && is_optimal(options) && may_use_tables) {
      return shortest(job, result, options.max_moves);
    }
    result = run_named(job, options, algorithm, kind);
  }
  result.algorithm = name(algorithm);
  result.heuristic = algorithm == Algorithm::Bfs ? "none" : name(kind);
  return result;
}

}  // namespace npuzzle::detail
