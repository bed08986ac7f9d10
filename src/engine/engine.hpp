// npuzzle::Solver behind a pointer, so that its searches are compiled once and not in every
// command.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/solver/options.hpp"
#include "npuzzle/solver/progress.hpp"

namespace npuzzle {
class Solver;
}

namespace engine {

using npuzzle::Board;
using npuzzle::Observer;
using npuzzle::Result;

class Engine {
 public:
  explicit Engine(const npuzzle::Options& options);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  Result solve(const Board& start, const Board& goal, const Observer& observer = {});
  Result solve_all(const Board& start, const Board& goal, std::vector<npuzzle::Path>& paths,
                   const Observer& observer);
  bool build_tables(const Board& goal, bool large, const Observer& observer);

 private:
  std::unique_ptr<npuzzle::Solver> solver_;
};

}  // namespace engine
