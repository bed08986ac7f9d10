// A goal's lowest tier of pattern databases, built in memory, and searches that use it at once.
#pragma once

#include <memory>
#include <utility>

#include "npuzzle/solver/optimal.hpp"

struct PdbFixture {
  explicit PdbFixture(
      npuzzle::Board target, int threads = 1,
      npuzzle::detail::Extensions extensions = npuzzle::detail::available_extensions())
      : goal(std::move(target)),
        context({}, threads, extensions),
        policy(goal, {npuzzle::detail::layouts_for(goal.shape()).front()}, context),
        tier(policy.first_tier(budget)) {}

  npuzzle::detail::Job job(const npuzzle::Board& start) {
    return {start, goal, policy, context, budget};
  }

  npuzzle::Result solve(const npuzzle::Board& start) {
    const npuzzle::detail::CoreInUse core(context.cores);
    return shortest(job(start), {}, npuzzle::kUnlimited);
  }

  npuzzle::Board goal;
  npuzzle::Observer nobody;
  npuzzle::detail::Budget budget{{}, nobody};
  npuzzle::detail::SolverContext context;
  npuzzle::detail::TablePolicy policy;
  std::shared_ptr<const npuzzle::detail::PdbSet> tier;
};
