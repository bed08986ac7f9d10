// One set of pattern databases for a goal, and the search with it alone.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "engines/ida/search.hpp"

inline npuzzle::Options with_threads(int threads) {
  npuzzle::Options options;
  options.threads = threads;
  options.tables = npuzzle::Tables::Smallest;
  return options;
}

struct PdbFixture {
  using Extensions = npuzzle::detail::Extensions;

  // With the set that the options choose, unless a layout is given.
  explicit PdbFixture(npuzzle::Board target, npuzzle::Options given = with_threads(1),
                      Extensions extensions = npuzzle::detail::available_extensions(),
                      const std::optional<npuzzle::detail::Layout>& layout = {})
      : goal(std::move(target)), options(std::move(given)), resources(options, extensions) {
    const npuzzle::detail::PatternJob own(job);
    ladder = !layout ? own.ladder
                     : std::make_shared<npuzzle::detail::Ladder>(
                           std::vector{pattern_level(*layout, own.goal, resources)},
                           resources.tables, false);
    ladder->climb_to(0, budget);
    set = ladder->current<npuzzle::detail::PdbSet>();
  }

  // Its start has the numbers that the set knows.
  npuzzle::detail::PatternJob from(const npuzzle::Board& start) const { return {job, start, goal}; }

  // With `bound`, that one iteration.
  npuzzle::Result solve(const npuzzle::Board& start,
                        std::optional<std::uint64_t> bound = {}) const {
    npuzzle::Limits limits;
    limits.max_moves = bound.value_or(npuzzle::kUnlimited);
    npuzzle::Result tally;
    tally.lower_bound = bound.value_or(0);
    npuzzle::detail::BatchedIda({from(start), set.get(), limits, tally}).shortest();
    return tally;
  }

  npuzzle::Board goal;
  npuzzle::Options options;
  npuzzle::detail::Resources resources;
  npuzzle::detail::Cores::Hold core = resources.cores.take();
  npuzzle::detail::Budget budget;
  npuzzle::Problem problem = {goal, goal};
  npuzzle::detail::Job job = {problem, options, resources, budget};
  std::shared_ptr<npuzzle::detail::Ladder> ladder;
  std::shared_ptr<const npuzzle::detail::PdbSet> set;
};
