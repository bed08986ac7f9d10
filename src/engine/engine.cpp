#include "engine/engine.hpp"

#include "npuzzle/solver.hpp"

namespace engine {

Engine::Engine(const npuzzle::Options& options)
    : solver_(std::make_unique<npuzzle::Solver>(options)) {}

Engine::~Engine() = default;

Result Engine::solve(const Board& start, const Board& goal, const Observer& observer) {
  return solver_->solve(start, goal, observer);
}

Result Engine::solve_all(const Board& start, const Board& goal, std::vector<npuzzle::Path>& paths,
                         const Observer& observer) {
  return solver_->solve_all(start, goal, paths, observer);
}

bool Engine::build_tables(const Board& goal, bool large, const Observer& observer) {
  return solver_->build_tables(goal, large, observer);
}

}  // namespace engine
