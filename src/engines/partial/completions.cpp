// A goal with few open cells is a few whole goals, and the nearest of those is the answer. All are
// searched to a rising bound, so that a far one costs no more than the nearest.
#include <algorithm>
#include <vector>

#include "engines/bound.hpp"
#include "engines/job.hpp"

namespace npuzzle::detail {
namespace {

// Those that the start can reach, each with what is known of its distance.
std::vector<Problem> completions_of(const Problem& problem) {
  std::vector<Tile> tiles = problem.goal.example().tiles();
  std::vector<int> open;
  std::vector<Tile> order;
  for (int cell = 0; cell < std::ssize(tiles); ++cell) {
    if (problem.goal[cell] == kAnyTile) order.push_back(tiles[open.emplace_back(cell)]);
  }
  std::sort(order.begin(), order.end());
  std::vector<Problem> all;
  do {
    for (std::size_t i = 0; i < open.size(); ++i) tiles[open[i]] = order[i];
    Problem whole = {problem.start, Board(problem.start.shape(), tiles), problem.metric};
    whole.range.at_least = std::max(problem.range.at_least, distance_bound(whole));
    if (is_solvable(whole.start, whole.goal)) all.push_back(std::move(whole));
  } while (std::next_permutation(order.begin(), order.end()));
  return all;
}

}  // namespace

Result search_completions(const Job& job) {
  const bool is_multi = job.problem.metric == Metric::Multi;
  const std::uint64_t stride = is_multi ? 1 : 4;
  std::vector<Problem> all = completions_of(job.problem);
  Result result;
  result.algorithm = name(Algorithm::IdaStar);
  result.heuristic = name(HeuristicKind::Auto);
  const auto best = [&] { return job.budget.progress().best_length.value_or(kUnlimited); };
  for (;;) {
    Problem& nearest = *std::min_element(all.begin(), all.end(), [](const auto& a, const auto& b) {
      return a.range.at_least < b.range.at_least;
    });
    result.lower_bound = nearest.range.at_least;
    if (result.lower_bound >= best()) record_solution(result, job.budget.best_path(), best(), true);
    if (result.solved() || result.lower_bound > job.max_moves()) return result;
    nearest.range.at_most =
        std::min({result.lower_bound + stride - 1, best() - 1, job.max_moves()});
    job.budget.hold_bound(result);
    const Result part = (is_multi ? search_multi : search_patterns)(job.with(nearest));
    add(result.counters, part.counters);
    if (part.solved()) job.budget.offer(part.path, part.length);
    if (!part.solved() && part.lower_bound <= nearest.range.at_most) return result;
    nearest.range.at_least = part.lower_bound;
  }
}

}  // namespace npuzzle::detail
