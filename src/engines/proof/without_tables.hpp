// Plain IDA* with linear conflict, for boards that have no tables or have not earned any.
#pragma once

#include <algorithm>
#include <functional>

#include "engines/ida/frontier.hpp"
#include "npuzzle/core/idastar.hpp"

namespace npuzzle::detail {

// Adds its nodes to the tally, and its bound too if the subtree is the whole tree. found() is as
// for deepen(), whose result it returns.
inline Result search_without_tables(
    const PatternSearch& search, const Subtree& from,
    const std::function<bool(const Path&)>& found = [](const Path&) { return false; }) {
  Result& tally = search.tally;
  const auto pass_on = [&, before = tally.counters](const Result& part) {
    tally.counters = before;
    add(tally.counters, part.counters);
    if (from.prefix.empty()) tally.lower_bound = std::max(tally.lower_bound, part.lower_bound);
    return search.report();
  };
  const Limits limits = {search.limits.max_moves - from.prefix.size(), kUnlimited, pass_on};
  const Board& goal = search.own.goal;
  const LinearConflict h(goal);
  Result result =
      goal.shape().cells() <= 32
          ? deepen(sliding_puzzle<ByteState<32>>(goal, h), from.board, limits, GPlusH(), found)
          : deepen(sliding_puzzle<ByteState<>>(goal, h), from.board, limits, GPlusH(), found);
  pass_on(result);
  return result;
}

}  // namespace npuzzle::detail
