// A goal's lowest tier of pattern databases, built in memory, and searches that use it at once.
#pragma once

#include <memory>
#include <utility>

#include "npuzzle/solver/optimal.hpp"

struct TierFixture {
  explicit TierFixture(
      npuzzle::Board target, int threads = 1,
      npuzzle::detail::Extensions extensions = npuzzle::detail::available_extensions())
      : goal(std::move(target)),
        workshop({}, threads, extensions),
        ladder(goal, {npuzzle::detail::layouts_for(goal.shape()).front()}, workshop),
        tier(ladder.first_tier(budget)) {}

  npuzzle::detail::Job job(const npuzzle::Board& start) {
    return {start, goal, ladder, workshop, budget};
  }

  npuzzle::Result solve(const npuzzle::Board& start) {
    const npuzzle::detail::CoreInUse core(workshop.cores);
    return shortest(job(start), {}, npuzzle::kUnlimited);
  }

  npuzzle::Board goal;
  npuzzle::Observer nobody;
  npuzzle::detail::Budget budget{{}, nobody};
  npuzzle::detail::Workshop workshop;
  npuzzle::detail::Ladder ladder;
  std::shared_ptr<const npuzzle::detail::Tier> tier;
};
