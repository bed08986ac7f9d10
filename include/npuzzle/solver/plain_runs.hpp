// One run of IDA* on a job, with given tables or with none.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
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
  std::vector<IterationCount> iterations = total.iterations;
  for (const IterationCount& later : part.iterations) {
    const auto same = std::find_if(iterations.begin(), iterations.end(), [&](IterationCount known) {
      return known.bound >= later.bound;
    });
    if (same != iterations.end() && same->bound == later.bound) {
      same->generated += later.generated;
    } else {
      iterations.insert(same, later);
    }
  }
  part.iterations = std::move(iterations);
  return part;
}

inline BatchedIda batched_ida(const PdbSet& set, const DuplicateFsm& fsm, const Job& job,
                              const Limits& limits) {
  return {set.catalogue,
          {&set.views, &set.index, &fsm, job.start.shape().cols, job.context.extensions},
          job.context.cores,
          limits};
}

inline Result search_with(const PdbSet& set, const Job& job, const Limits& limits,
                          std::uint64_t proven) {
  return batched_ida(set, set.fsm, job, limits).shortest(job.start, proven);
}

// Plain IDA* with linear conflict; found() is as for deepen().
inline Result search_without_tables(const Board& start, const Board& goal, const Limits& limits,
                                    const std::function<bool(const Path&)>& found) {
  const LinearConflict h(goal);
  return goal.shape().cells() <= 32
             ? deepen(sliding_puzzle<ByteState<32>>(goal, h), start, limits, GPlusH(), found)
             : deepen(sliding_puzzle<ByteState<>>(goal, h), start, limits, GPlusH(), found);
}

}  // namespace npuzzle::detail
