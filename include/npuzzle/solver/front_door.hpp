// Solver's declaration. Programs include npuzzle/solver.hpp.
#pragma once

#include <memory>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/solver/options.hpp"
#include "npuzzle/solver/progress.hpp"

#if defined(NPUZZLE_COMPILED)
#define NPUZZLE_DETAIL_LINKAGE
#else
#define NPUZZLE_DETAIL_LINKAGE inline
#endif

namespace npuzzle {

// Keep one for many boards: it builds tables as they begin to pay. Any number of threads may call
// it at once. Every member throws std::invalid_argument at a request that it cannot serve.
class Solver {
 public:
  explicit Solver(Options options = {});
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  // Up to kMaxSearchCells cells, or any size with Options::fast.
  Result solve(const Board& start, const Board& goal, const Observer& observer = {});

  // Fills `paths` with every shortest solution, in alphabetical order, or with none if a limit cuts
  // the list short. The method must be an optimal one.
  Result solve_all(const Board& start, const Board& goal, std::vector<Path>& paths,
                   const Observer& observer = {});

  // Builds the pattern databases for a goal of up to 25 cells now, and saves them in the cache, if
  // there is one. False if a limit stopped that; throws std::system_error if saving failed.
  bool build_tables(const Board& goal, bool large = false, const Observer& observer = {});

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace npuzzle
