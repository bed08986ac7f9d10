// The fastest optimal search: IDA* with the best tables that the policy has, or else with linear
// conflict. It moves up in mid-search, and keeps the bound that it has proven.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "npuzzle/solver/long_search.hpp"

namespace npuzzle::detail {

// Goes on from `so_far` with one set of tables, or none, until it is done or is_over() says so.
inline Result search_on(const PdbSet* set, const Job& job, Result so_far, std::uint64_t max_moves,
                        const std::function<bool(std::uint64_t generated)>& is_over) {
  std::uint64_t charged = 0;
  Result all;  // Reused, since this is asked often.
  const auto keep_going = [&](const Result& part) {
    job.budget.charge(static_cast<double>(part.counters.generated -
                                          std::exchange(charged, part.counters.generated)) *
                      kSecondsPerNode);
    all.lower_bound = std::max(so_far.lower_bound, part.lower_bound);
    all.counters.generated = so_far.counters.generated + part.counters.generated;
    return job.budget.report(all) && !is_over(all.counters.generated);
  };
  const auto take = [&](const Result& part) {
    const bool goes_on = keep_going(part);
    so_far = combined(so_far, part);
    charged = 0;
    return goes_on && !so_far.solved() && so_far.lower_bound <= max_moves;
  };

  Limits limits;
  limits.max_moves = max_moves;
  bool goes_on = !so_far.solved();
  if (goes_on && !is_long(job, so_far.counters.generated)) {
    // It hands over between two iterations.
    limits.keep_going = [&, bound = std::uint64_t{0}](const Result& part) mutable {
      const bool is_new = std::exchange(bound, part.lower_bound) != part.lower_bound;
      return keep_going(part) && !(is_new && is_long(job, all.counters.generated));
    };
    goes_on = take(set != nullptr ? search_with(*set, job, limits, so_far.lower_bound)
                                  : search_without_tables(job.start, job.goal, limits,
                                                          [](const Path&) { return false; }));
  }
  if (goes_on && is_long(job, so_far.counters.generated)) {
    limits.keep_going = keep_going;
    take(LongSearch(job, set, limits).run(so_far));
  }
  so_far.algorithm = name(Algorithm::IdaStar);
  so_far.heuristic = name(set != nullptr ? HeuristicKind::Pdb : HeuristicKind::LinearConflict);
  so_far.tables = set != nullptr ? set->name : "";
  so_far.stop = Stop::None;  // The budget knows the reason, if there is one.
  return so_far;
}

// With these tables and no others.
inline Result shortest_with(const PdbSet& set, const Job& job, std::uint64_t max_moves) {
  return search_on(&set, job, {}, max_moves, [](std::uint64_t) { return false; });
}

// Goes on from `so_far`, and gives up once it counts more than `max_generated` states.
inline Result shortest(const Job& job, Result so_far, std::uint64_t max_moves,
                       std::uint64_t max_generated = kUnlimited) {
  for (bool moves_up = true; moves_up && !so_far.solved();) {
    job.policy.climb_if_due(job.budget);
    const std::shared_ptr<const PdbSet> set = job.policy.current();
    moves_up = false;
    so_far = search_on(set.get(), job, so_far, max_moves, [&](std::uint64_t generated) {
      moves_up =
          generated <= max_generated && (moves_up || job.policy.is_outgrown(set, job.budget));
      return moves_up || generated > max_generated;
    });
    moves_up = moves_up && !job.budget.spent() && so_far.lower_bound <= max_moves;
  }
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
    const DuplicateFsm fsm(builder.finish());
    BatchedIda search = batched_ida(*set, fsm, job, limits);
    const bool complete = search.each_shortest(job.start, static_cast<int>(result.length), found);
    add(result.counters, search.counters());
    return complete;
  }
  bool wanted = true;
  const Result listing = search_without_tables(
      job.start, job.goal, limits, [&](const Path& path) { return wanted = found(path); });
  add(result.counters, listing.counters);
  return wanted && listing.solved();
}

}  // namespace npuzzle::detail
