// Solver's declaration. Programs include npuzzle/solver.hpp.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <stdexcept>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/solver/options.hpp"
#include "npuzzle/solver/progress.hpp"

namespace npuzzle {
namespace detail {
class Dispatcher;
}

// A board of over kMaxSearchCells cells, without Options::fast.
struct TooLargeToSearch : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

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
  // there is one. Returns what stopped that, if anything; throws std::system_error if saving
  // failed. `large` is for 5x5 only, whose sets are all built with it or without.
  Stop prepare_tables(const Board& goal, bool large = false, const Observer& observer = {});
  bool build_tables(const Board& goal, bool large = false, const Observer& observer = {}) {
    return prepare_tables(goal, large, observer) == Stop::None;
  }

  // For a batch: starts work(0), work(1) and so on below `count`, on as many threads as the options
  // allow, until one returns false or throws.
  void spread(std::size_t count, const std::function<bool(std::size_t)>& work);

 private:
  std::unique_ptr<detail::Dispatcher> impl_;
};

}  // namespace npuzzle
