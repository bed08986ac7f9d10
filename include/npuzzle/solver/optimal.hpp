// The fastest optimal search: IDA* with the best tables that the policy has, or else with linear
// conflict. It moves up in mid-search, and keeps the bound that it has proven.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "npuzzle/core/idastar.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/ida/search.hpp"
#include "npuzzle/solver/job.hpp"

namespace npuzzle::detail {

constexpr double kSecondsPerNode = 25e-9;

// `total` followed by `part`, a later search of the same board.
inline Result combined(const Result& total, Result part) {
  add(part.counters, total.counters);
  part.lower_bound = std::max(part.lower_bound, total.lower_bound);
  return part;
}

inline Expander::Setup expander_setup(const Job& job, const PdbSet& set, const FsmRow* fsm) {
  return {&set.index, fsm, job.start.shape().cols, job.context.extensions};
}

inline Result search_with(const PdbSet& set, const Job& job, const Limits& limits,
                          std::uint64_t proven) {
  return BatchedIda(set.views, expander_setup(job, set, set.fsm.get()), job.context.cores, limits)
      .shortest(job.start, proven);
}

// With these tables and no others.
inline Result shortest_with(const PdbSet& set, const Job& job, std::uint64_t max_moves) {
  Limits limits;
  limits.max_moves = max_moves;
  limits.keep_going = [&](const Result& so_far) { return job.budget.report(so_far); };
  return search_with(set, job, limits, 0);
}

// Plain IDA* with linear conflict; found() is as for deepen().
inline Result search_without_tables(const Job& job, const Limits& limits,
                                    const std::function<bool(const Path&)>& found) {
  const LinearConflict h(job.goal);
  return job.goal.shape().cells() <= 32
             ? deepen(sliding_puzzle<ByteState<32>>(job.goal, h), job.start, limits, GPlusH(),
                      found)
             : deepen(sliding_puzzle<ByteState<>>(job.goal, h), job.start, limits, GPlusH(), found);
}

// One partition can need five times the nodes of another, either way, and a board's early
// iterations show which. This runs those, and adds what they prove to `so_far`.
inline const PdbSet& better_for_board(const PdbSet& large, const PdbSet& rival, const Job& job,
                                      Result& so_far, std::uint64_t max_moves) {
  constexpr std::uint64_t kTellingNodes = 200000;
  Limits limits;
  limits.keep_going = [&](const Result& part) { return job.budget.report(combined(so_far, part)); };
  std::uint64_t nodes = 0;
  while (nodes < kTellingNodes) {
    limits.max_moves = so_far.lower_bound;
    if (limits.max_moves > max_moves) return rival;
    const Result iteration = search_with(rival, job, limits, so_far.lower_bound);
    nodes = iteration.counters.generated;
    so_far = combined(so_far, iteration);
    if (so_far.solved() || job.budget.spent()) return rival;
  }
  const Counters again = search_with(large, job, limits, limits.max_moves).counters;
  add(so_far.counters, again);
  return 3 * again.generated < 2 * nodes ? large : rival;  // Large tables are slower to read.
}

// Goes on from `so_far`, and gives up once it counts more than `max_generated` states.
inline Result shortest(const Job& job, Result so_far, std::uint64_t max_moves,
                       std::uint64_t max_generated = kUnlimited) {
  for (bool moves_up = true; moves_up;) {
    job.policy.climb_if_due(job.budget);
    const std::shared_ptr<const PdbSet> set = job.policy.current();
    const std::shared_ptr<const PdbSet> rival = job.policy.rival();
    const PdbSet* chosen = set && rival && max_generated == kUnlimited
                               ? &better_for_board(*set, *rival, job, so_far, max_moves)
                               : set.get();
    moves_up = false;
    std::uint64_t charged = 0;
    const auto charge = [&](const Result& part) {
      const std::uint64_t fresh =
          part.counters.generated - std::exchange(charged, part.counters.generated);
      job.budget.charge(static_cast<double>(fresh) * kSecondsPerNode);
    };
    Limits limits;
    limits.max_moves = max_moves;
    limits.keep_going = [&](const Result& part) {
      charge(part);
      const Result all = combined(so_far, part);
      if (!job.budget.report(all) || all.counters.generated > max_generated) return false;
      moves_up = moves_up || job.policy.is_outgrown(set, job.budget);
      return !moves_up;
    };
    if (!so_far.solved()) {
      const Result part =
          chosen != nullptr ? search_with(*chosen, job, limits, so_far.lower_bound)
                            : search_without_tables(job, limits, [](const Path&) { return false; });
      charge(part);
      so_far = combined(so_far, part);
    }
    so_far.algorithm = name(Algorithm::IdaStar);
    so_far.heuristic = name(set ? HeuristicKind::Pdb : HeuristicKind::LinearConflict);
    so_far.tables = set ? chosen->name : "";
    if (so_far.solved()) break;
  }
  so_far.stop = Stop::None;  // The budget knows the reason, if there is one.
  return so_far;
}

// Calls found(path) for every solution as short as `result`, until it returns false. Adds the work
// to `result`, and returns whether the list is complete.
inline bool each_shortest(const Job& job, Result& result,
                          const std::function<bool(const Path&)>& found) {
  Limits limits;
  limits.keep_going = [&](const Result& part) { return job.budget.report(combined(result, part)); };
  if (const std::shared_ptr<const PdbSet> set = job.policy.current()) {
    // The set's own machine drops all but one of the paths that differ by a twin.
    DuplicateFsmBuilder builder(job.start.shape(), 2);
    for (int cell = 0; cell < job.start.shape().cells(); ++cell) builder.learn_from(cell);
    const std::vector<FsmRow> fsm = builder.finish();
    BatchedIda search(set->views, expander_setup(job, *set, fsm.data()), job.context.cores, limits);
    const bool complete = search.each_shortest(job.start, static_cast<int>(result.length), found);
    add(result.counters, search.counters());
    return complete;
  }
  bool wanted = true;
  const Result listing =
      search_without_tables(job, limits, [&](const Path& path) { return wanted = found(path); });
  add(result.counters, listing.counters);
  return wanted && listing.solved();
}

}  // namespace npuzzle::detail
