// Runs the algorithm and heuristic that the options name, and settles what they leave open.
#pragma once

#include <memory>
#include <stdexcept>

#include "npuzzle/core/astar.hpp"
#include "npuzzle/search/bfs.hpp"
#include "npuzzle/search/ranks.hpp"
#include "npuzzle/search/recorder.hpp"
#include "npuzzle/search/teaching_heuristics.hpp"
#include "npuzzle/solver/optimal.hpp"
#include "npuzzle/solver/within_memory.hpp"
#include "npuzzle/tables/distance_table.hpp"

namespace npuzzle::detail {

inline bool is_small(Shape shape) { return shape.cells() <= DistanceTable::kMaxCells; }

// A shard's method is an optimal one, though it does only part of the proof.
inline bool is_exact(const Options& options) { return options.shard || is_optimal(options); }

inline Algorithm algorithm_for(const Options& options, Shape shape) {
  if (options.algorithm != Algorithm::Auto) return options.algorithm;
  return is_small(shape) || !is_exact(options) ? Algorithm::AStar : Algorithm::IdaStar;
}

inline HeuristicKind heuristic_for(const Options& options, Shape shape) {
  if (options.algorithm == Algorithm::Bfs) return HeuristicKind::None;
  if (options.tables != Tables::Auto) return HeuristicKind::Pdb;
  if (options.heuristic != HeuristicKind::Auto) return options.heuristic;
  return is_small(shape) ? HeuristicKind::Manhattan : HeuristicKind::LinearConflict;
}

template <class Search>
auto with_heuristic(HeuristicKind kind, const Board& goal, const PdbSet* set, Search search) {
  switch (kind) {
    case HeuristicKind::None: return search(TileCosts(NoEstimate(goal)));
    case HeuristicKind::MisplacedWithBlank: return search(WithBlank(MisplacedWithBlank(goal)));
    case HeuristicKind::ManhattanWithBlank: return search(WithBlank(ManhattanWithBlank(goal)));
    case HeuristicKind::Misplaced: return search(TileCosts(Misplaced(goal)));
    case HeuristicKind::ManhattanPenalty: return search(TileCosts(ManhattanPenalty(goal)));
    case HeuristicKind::LinearConflict: return search(LinearConflict(goal));
    case HeuristicKind::Pdb: return search(set->catalogue.additive(0));
    default: return search(TileCosts(Manhattan(goal)));
  }
}

// The closed list and the open list each double as they grow, and hold the old copy while they do.
template <class State>
constexpr std::uint64_t kBytesPerState = 2 * sizeof(State) + 36;

// The searches of run_named(), with a Recorder around their domain. The heuristic goes in as a
// function, so that they are compiled only once more.
inline Result run_recorded(const Job& job, Algorithm algorithm, const FunctionHeuristic& h,
                           const Limits& limits, LinearRank f, SearchTree& tree) {
  const auto puzzle = sliding_puzzle<ByteState<>>(job.goal, h);
  const auto search = [&](const Limits& bounded) {
    tree = {};
    const bool deepens = algorithm == Algorithm::IdaStar;
    const Recorder recorder(puzzle, f, deepens ? Fate::CutOff : Fate::Open, tree);
    const auto start = recorder.start(job.start);
    if (algorithm == Algorithm::Bfs) return bfs(recorder, start, bounded);
    return deepens ? idastar(recorder, start, bounded, f) : astar(recorder, start, bounded, f);
  };
  return within_memory(job, limits, 2 * kBytesPerState<ByteState<>>, search);
}

inline Result run_named(const Job& job, const Options& options, Algorithm algorithm,
                        HeuristicKind kind, const PdbSet* set) {
  Limits limits;
  limits.max_moves = options.max_moves;
  limits.keep_going = [&](const Result& so_far) { return job.budget.report(so_far); };
  const LinearRank f =
      algorithm == Algorithm::Greedy ? LinearRank(Greedy()) : Weighted(options.weight);
  if (options.on_tree) {
    const auto as_function = [&](const auto& h) {
      const auto estimate = [h](const Board& board) { return h.estimate(ByteState<>(board)); };
      return FunctionHeuristic(job.goal, estimate, h.admissible());
    };
    SearchTree tree;
    Result result = run_recorded(job, algorithm, with_heuristic(kind, job.goal, set, as_function),
                                 limits, f, tree);
    options.on_tree(tree);
    return result;
  }
  if (algorithm == Algorithm::IdaStar) {
    return with_heuristic(kind, job.goal, set, [&](const auto& h) {
      return idastar(job.start, job.goal, h, limits, f);
    });
  }
  return with_state(job.start, [&]<class State>(const State&) {
    return within_memory(job, limits, kBytesPerState<State>, [&](const Limits& bounded) {
      if (algorithm == Algorithm::Bfs) return bfs<State>(job.start, job.goal, bounded);
      return with_heuristic(kind, job.goal, set, [&](const auto& h) {
        return astar<State>(job.start, job.goal, h, bounded, f);
      });
    });
  });
}

inline std::shared_ptr<const PdbSet> named_set(const Job& job, Tables choice) {
  if (job.goal.shape().cells() > kMaxPatternCells) {
    throw std::invalid_argument("pattern databases exist for boards of up to 25 cells");
  }
  const std::shared_ptr<const PdbSet> set = choice == Tables::Auto ? job.policy.current() : nullptr;
  return set ? set : job.policy.insist_on(choice, job.budget);
}

inline Result run_method(const Job& job, const Options& options) {
  const Shape shape = job.start.shape();
  const Algorithm algorithm = algorithm_for(options, shape);
  const HeuristicKind kind = heuristic_for(options, shape);
  const bool is_plain_ida = algorithm == Algorithm::IdaStar && is_exact(options);
  if (options.on_tree && is_plain_ida && kind == HeuristicKind::Pdb) {
    throw std::invalid_argument(
        "idastar with pdb expands its nodes in batches, which cannot be recorded; astar with pdb "
        "can be, and so can idastar with any other heuristic");
  }
  const std::shared_ptr<const PdbSet> set =
      kind == HeuristicKind::Pdb ? named_set(job, options.tables) : nullptr;
  Result result;
  if (kind == HeuristicKind::Pdb && !set) {
    result.stop = Stop::MemoryLimit;
  } else if (is_plain_ida && options.tables != Tables::Auto) {
    result = shortest_with(*set, job, options.max_moves);
  } else if (is_plain_ida && !options.on_tree &&
             (set || (options.heuristic == HeuristicKind::Auto && !is_small(shape)))) {
    return shortest(job, result, options.max_moves);
  } else {
    result = run_named(job, options, algorithm, kind, set.get());
  }
  result.algorithm = name(algorithm);
  result.heuristic = name(kind);
  if (set) result.tables = set->name;
  return result;
}

}  // namespace npuzzle::detail
