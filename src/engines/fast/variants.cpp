// A short solution of any problem. One that the beam cannot take is made simpler, and the solution
// of that is cut short and counted in the problem's own way.
#include "engines/fast/completion.hpp"
#include "engines/job.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace npuzzle::detail {
namespace {

// Takes a solution toward `goal`, whose path may be one that is made as it is needed.
Result recounted(const Job& job, const Goal& goal, const Result& found) {
  constexpr int kStepsPerReport = 1 << 16;
  Walk walk(job.problem, found.path);
  std::uint64_t steps = 0;
  for_each_move(job.problem.start, goal, found, [&](Move move) {
    const bool reports = found.path.empty() && ++steps % kStepsPerReport == 0;
    return walk.step(move) && (!reports || job.budget.report(found));
  });
  return walk.result(found);
}

Result by_way_of(const Job& job, const Board& whole) {
  Options options = job.options;
  options.max_moves = kUnlimited;
  const Metric metric = job.problem.metric == Metric::Cost ? Metric::Single : job.problem.metric;
  const Problem simpler = {job.problem.start, whole, metric};
  const Result found = fast_toward_whole({simpler, options, job.resources, job.budget, false});
  return recounted(job, whole, found);
}

}  // namespace

Result search_fast(const Job& job) {
  const Problem& problem = job.problem;
  const bool is_large = !job.shape().searchable();
  const bool is_plain = problem.goal.is_whole() && problem.metric == Metric::Single;
  if (is_large ? is_plain : problem.metric != Metric::Cost) return fast_toward_whole(job);
  Result unmade = Walk(problem).result({});
  job.budget.hold_bound(unmade);
  const Board whole = completion(problem.start, problem.goal);
  if (problem.goal.is_whole() || !is_large) return by_way_of(job, whole);
  // Toward such a goal, a path that is not kept is a construction that stops once it is there.
  unmade.length = kUnlimited;
  unmade.algorithm = "construction";
  unmade.heuristic = "none";
  Result first = recounted(job, problem.goal, unmade);
  if (first.path.size() <= distance_bound({problem.start, whole})) return first;
  const Result second = by_way_of(job, whole);
  return !second.path.empty() && second.length < first.length ? second : first;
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
