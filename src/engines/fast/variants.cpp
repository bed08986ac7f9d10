// A short solution of any problem. One that is not a whole goal in single moves is solved as such,
// and counted in its own way.
#include "engines/bound.hpp"
#include "engines/job.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace npuzzle::detail {
namespace {

// Up to the first board that matches the goal. O(cells + steps).
Path until_solved(const Problem& problem, Path path) {
  Board board = problem.start;
  const auto is_wrong = [&](int cell) {
    return int{problem.goal.kind(board[cell]) != problem.goal[cell]};
  };
  int wrong = 0;
  for (int cell = 0; cell < board.shape().cells(); ++cell) wrong += is_wrong(cell);
  std::size_t steps = 0;
  for (; wrong > 0; ++steps) {
    const int to = board.blank();
    const int from = neighbour(board.shape(), to, path[steps]);
    wrong -= is_wrong(to) + is_wrong(from);
    board.move(path[steps]);
    wrong += is_wrong(to) + is_wrong(from);
  }
  path.resize(steps);
  return path;
}

}  // namespace

Result search_fast(const Job& job) {
  const Problem& problem = job.problem;
  if (problem.goal.is_whole() && problem.metric == Metric::Single) return fast_toward_whole(job);
  Result bound;
  bound.lower_bound = distance_bound(problem);
  job.budget.hold_bound(bound);
  Options options = job.options;
  options.max_moves = kUnlimited;
  const Problem whole = {problem.start, reachable_example(problem.start, problem.goal)};
  Result result = fast_toward_whole({whole, options, job.resources, job.budget, false});
  result.lower_bound = bound.lower_bound;
  if (!result.solved()) return result;
  Path path;
  for_each_move(whole.start, whole.goal, result, [&](Move move) {
    path.push_back(move);
    return true;
  });
  path = until_solved(problem, std::move(path));
  const std::uint64_t length = length_of(path, problem);
  record_solution(result, path, length, length == bound.lower_bound);
  return result;
}

std::optional<Path> short_path(const Job& job, std::optional<double> seconds) {
  Budget budget = job.budget.part(seconds);
  Options options;
  options.time_limit = seconds;
  const Problem problem = {job.problem.start, job.problem.goal, job.problem.metric};
  Result result = search_fast({problem, options, job.resources, budget, false});
  return result.solved() ? std::optional(std::move(result.path)) : std::nullopt;
}

}  // namespace npuzzle::detail
