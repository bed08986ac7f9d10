#include "cli/solvers.hpp"

#include "npuzzle/review/variants.hpp"

namespace cli {

Solvers::Solvers(const npuzzle::Options& options, Metric metric)
    : options_(options),
      usual_(options),
      multi_(metric == Metric::Multi ? std::make_unique<npuzzle::MultiSolver>(options) : nullptr) {}

Solvers::~Solvers() = default;

npuzzle::PartialSolver& Solvers::partial() {
  std::call_once(partial_made_, [&] {
    partial_ = multi_ ? std::make_unique<npuzzle::PartialSolver>(*multi_, options_)
                      : std::make_unique<npuzzle::PartialSolver>(usual_, options_);
  });
  return *partial_;
}

Result Solvers::solve(const Puzzle& puzzle, const npuzzle::Observer& observer) {
  const Board& start = *puzzle.start;
  if (puzzle.partial != nullptr) return partial().solve(start, *puzzle.partial, observer);
  return multi_ ? multi_->solve(start, *puzzle.goal, observer)
                : usual_.solve(start, *puzzle.goal, observer);
}

npuzzle::Review Solvers::review(const Puzzle& puzzle, const npuzzle::Path& played,
                                const npuzzle::Observer& observer) {
  const auto with = [&](auto& solver, const auto& goal) {
    return npuzzle::review(solver, *puzzle.start, goal, played, options_, observer);
  };
  if (puzzle.partial != nullptr) return with(partial(), *puzzle.partial);
  return multi_ ? with(*multi_, *puzzle.goal) : with(usual_, *puzzle.goal);
}

npuzzle::Stop Solvers::prepare_tables(const Board& goal, bool large,
                                      const npuzzle::Observer& observer) {
  if (!multi_) return usual_.prepare_tables(goal, large, observer);
  if (large || options_.patterns) {
    throw std::invalid_argument(
        "--metric multi has tables of its own, and takes no --large or --patterns");
  }
  return multi_->prepare_tables(goal, observer);
}

}  // namespace cli
