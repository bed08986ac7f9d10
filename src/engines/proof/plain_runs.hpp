// One run of IDA* on a job, with given tables or with none.
#pragma once

#include <cstdint>
#include <functional>

#include "engines/ida/pattern_tables.hpp"
#include "engines/ida/search.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/core/linear_conflict.hpp"

namespace npuzzle::detail {

constexpr double kSecondsPerNode = 25e-9;

inline BatchedIda batched_ida(const PdbSet& set, const DuplicateFsm& fsm, const PatternJob& own,
                              const Limits& limits) {
  Resources& resources = own.job.resources;
  return {set.catalogue,
          {&set.views, &set.index, &fsm, own.goal.shape().cols, resources.extensions},
          resources.cores,
          limits};
}

inline Result search_with(const PdbSet& set, const PatternJob& own, const Limits& limits,
                          std::uint64_t proven) {
  return batched_ida(set, set.fsm, own, limits).shortest(own.start, proven);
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
