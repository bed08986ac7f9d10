// A goal's smallest set of pattern databases, built in memory, and searches that use it at once.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "npuzzle/solver/optimal.hpp"

inline npuzzle::Options with_threads(int threads) {
  npuzzle::Options options;
  options.threads = threads;
  return options;
}

struct PdbFixture {
  explicit PdbFixture(
      npuzzle::Board target, int threads = 1,
      npuzzle::detail::Extensions extensions = npuzzle::detail::available_extensions(),
      const std::optional<npuzzle::detail::Layout>& layout = {})
      : goal(std::move(target)),
        context(with_threads(threads), extensions),
        policy(goal, {layout.value_or(npuzzle::detail::layouts_for(goal.shape()).front())},
               context),
        set(policy.smallest(budget)) {}

  npuzzle::detail::Job job(const npuzzle::Board& start) {
    return {start, goal, policy, context, budget};
  }

  npuzzle::Result solve(const npuzzle::Board& start) {
    return shortest(job(start), {}, npuzzle::kUnlimited);
  }

  npuzzle::Board goal;
  npuzzle::Observer nobody;
  npuzzle::detail::Budget budget{{}, nobody};
  npuzzle::detail::SolverContext context;
  npuzzle::detail::CoreInUse core{context.cores};
  npuzzle::detail::TablePolicy policy;
  std::shared_ptr<const npuzzle::detail::PdbSet> set;
};
