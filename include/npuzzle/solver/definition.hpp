// Solver's members: inline, or compiled once into npuzzle::compiled.
#pragma once

#include <atomic>
#include <memory>
#include <utility>

#include "npuzzle/solver/dispatch.hpp"

#if defined(NPUZZLE_COMPILED)
#define NPUZZLE_DETAIL_LINKAGE
#else
#define NPUZZLE_DETAIL_LINKAGE inline
#endif

namespace npuzzle {

NPUZZLE_DETAIL_LINKAGE Solver::Solver(Options options)
    : impl_(std::make_unique<detail::Dispatcher>(std::move(options))) {}

NPUZZLE_DETAIL_LINKAGE Solver::~Solver() = default;

NPUZZLE_DETAIL_LINKAGE Result Solver::solve(const Board& start, const Board& goal,
                                            const Observer& observer) {
  return impl_->solve(start, goal, observer);
}

NPUZZLE_DETAIL_LINKAGE Result Solver::solve_all(const Board& start, const Board& goal,
                                                std::vector<Path>& paths,
                                                const Observer& observer) {
  return impl_->solve_all(start, goal, paths, observer);
}

NPUZZLE_DETAIL_LINKAGE Stop Solver::prepare_tables(const Board& goal, bool large,
                                                   const Observer& observer) {
  return impl_->build_tables(goal, large, observer);
}

NPUZZLE_DETAIL_LINKAGE void Solver::spread(std::size_t count,
                                           const std::function<bool(std::size_t)>& work) {
  std::atomic<bool> wanted = true;
  const auto call = [&](std::size_t index) {
    if (wanted && !work(index)) wanted = false;
  };
  detail::parallel_for(count, impl_->cores().count(), call, [&] { return wanted.load(); });
}

}  // namespace npuzzle
