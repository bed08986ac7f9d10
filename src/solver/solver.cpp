// Takes each request through its plan and its turn, and says why it stopped if it did.
#include <algorithm>
#include <new>

#include "engines/bound.hpp"
#include "npuzzle/solver/front_door.hpp"
#include "solver/lookout.hpp"
#include "solver/plan.hpp"

namespace npuzzle {
namespace {

using detail::Budget;
using detail::Job;

// The short way for a small board, once a batch has earned the table of its whole space.
const DistanceTable* table_for(const Board& start, const Board& goal, const Options& options,
                               detail::Resources& resources) {
  if (!detail::is_small(goal.shape()) || start.shape() != goal.shape()) return nullptr;
  return detail::leaves_method_open(options) ? resources.whole_space(goal) : nullptr;
}

Result look_up(const DistanceTable& table, const Board& start, const Board& goal,
               std::uint64_t max_moves, bool want_path) {
  Result result;
  result.algorithm = "table";
  result.heuristic = "none";
  std::optional<Board> relabelled;
  if (goal != table.goal()) relabelled = detail::relabelled(start, goal, table.goal());
  const int distance = table.distance(relabelled ? *relabelled : start);
  if (distance < 0) {
    result.status = Status::Unsolvable;
  } else if ((result.lower_bound = distance) > max_moves) {
    result.stop = Stop::MoveLimit;
  } else {
    result.status = Status::Optimal;
    result.length = distance;
    if (want_path) result.path = table.path(relabelled ? *relabelled : start);
  }
  return result;
}

// Makes the engine's findings into an answer.
void settle(Result& result, const Job& job) {
  Budget& budget = job.budget;
  if (result.status != Status::Optimal) {
    result.lower_bound = std::max(
        {result.lower_bound, detail::distance_bound(job.problem), job.problem.range.at_least});
  }
  // The fast searches count only the states that wait their turn, and not the way to them.
  if (result.status == Status::Optimal && result.counters.expanded > 0 &&
      job.problem.metric != Metric::Cost) {
    result.counters.peak_states = std::max(result.counters.peak_states, result.length + 1);
  }
  if (result.solved() && result.length <= job.max_moves()) {
    result.stop = Stop::None;
    return;
  }
  if (result.solved() && !result.path.empty()) budget.offer(result.path, result.length);
  if (result.solved() || result.lower_bound > job.max_moves()) {
    result.stop = Stop::MoveLimit;
  } else if (budget.spent()) {
    result.stop = budget.stop();
  } else if (result.stop != Stop::MoveLimit && result.stop != Stop::DeadEnd) {
    result.stop = Stop::MemoryLimit;
  }
  result.status = Status::Limit;
  result.length = 0;
  result.path.clear();
  result.upper_bound = budget.progress().best_length.value_or(kUnlimited);
  result.best_path = budget.best_path();
}

// In company first. A board that has to give way starts again alone, with all of its time.
Result take_turns(const Problem& problem, const Options& options, detail::Resources& resources,
                  const Observer& observer, const std::function<Result(const Job&)>& work) {
  for (bool alone = false;; alone = true) {
    Budget waiting({}, observer);
    const detail::Turn turn(resources.memory, alone, waiting);
    const detail::Cores::Hold core = resources.cores.take();
    Budget budget(options.time_limit, observer);
    budget.may_give_way = !alone;
    budget.stop_for(waiting.stop());
    const Job job = {problem, options, resources, budget};
    Result result;
    try {
      if (turn.has_begun()) result = work(job);
    } catch (const std::bad_alloc&) {
      result.lower_bound = budget.progress().lower_bound;
      result.counters.generated = budget.progress().generated;
    }
    if (budget.stop() == Stop::MemoryLimit && result.status != Status::Optimal) continue;
    settle(result, job);
    return result;
  }
}

Result by_parity() {
  Result result = detail::unsolvable();
  result.algorithm = "parity";
  result.heuristic = "none";
  return result;
}

// On a small board the optimal search is the fastest too, unless it meets a limit.
Result search(detail::Engine engine, const Job& job) {
  if (job.options.fast && detail::is_small(job.shape())) {
    Options exact = job.options;
    exact.fast = false;
    Result result =
        detail::plan(job.problem, exact)({job.problem, exact, job.resources, job.budget});
    if (result.solved() || result.lower_bound > job.max_moves()) return result;
  }
  if (engine != detail::search_near) post_lookout(job);  // That one gives up too soon to need it.
  Result result = engine(job);
  // A search that was stopped may have proven the lookout's solution shortest.
  const std::optional<std::uint64_t> best = job.budget.progress().best_length;
  if (!result.solved() && best && job.options.algorithm == Algorithm::Auto &&
      is_optimal(job.options) &&
      *best <= std::max(result.lower_bound, detail::distance_bound(job.problem))) {
    detail::record_solution(result, job.budget.best_path(), *best, true);
  }
  return result;
}

}  // namespace

Solver::Solver(Options options)
    : options_(std::move(options)), resources_(std::make_unique<detail::Resources>(options_)) {
  validate(options_);
}

Solver::~Solver() = default;

Result Solver::solve(const Board& start, const Board& goal, const Observer& observer) {
  const DistanceTable* table = table_for(start, goal, options_, *resources_);
  return table != nullptr ? look_up(*table, start, goal, options_.max_moves, options_.want_path)
                          : solve({start, goal}, options_, observer);
}

Result Solver::solve(const Problem& problem, const Observer& observer) {
  return solve(problem, options_, observer);
}

Result Solver::solve(const Problem& problem, const Options& options, const Observer& observer) {
  if (problem.goal.is_whole() && problem.metric == Metric::Single) {
    const std::uint64_t max_moves = std::min(options.max_moves, problem.range.at_most);
    const Board& goal = problem.goal.example();
    if (const DistanceTable* table = table_for(problem.start, goal, options, *resources_)) {
      return look_up(*table, problem.start, goal, max_moves, options.want_path);
    }
  }
  if (!is_solvable(problem.start, problem.goal)) return by_parity();
  const detail::Engine engine = detail::plan(problem, options);
  return take_turns(problem, options, *resources_, observer,
                    [&](const Job& job) { return search(engine, job); });
}

Result Solver::solve_all(const Board& start, const Board& goal, std::vector<Path>& paths,
                         const Observer& observer) {
  const Problem problem = {start, goal};
  const detail::Engine engine = detail::plan(problem, options_, detail::Wanted::EveryShortest);
  paths.clear();
  if (!is_solvable(start, goal)) return by_parity();
  return take_turns(problem, options_, *resources_, observer, [&](const Job& job) {
    Result result = search(engine, job);
    if (!result.solved()) return result;
    detail::Lease lease(resources_->memory);
    std::vector<Path> found;
    const auto keep = [&](const Path& path) {
      found.push_back(path);
      return lease.claim_for_states(found.size() * (path.size() + 3 * sizeof(Path)), job.budget);
    };
    job.budget.offer(result.path, result.length);
    if (each_shortest(job, result, keep)) {
      std::sort(found.begin(), found.end());
      result.path = found.front();
      paths = std::move(found);
    } else {
      result.status = Status::Limit;
    }
    return result;
  });
}

bool Solver::build_tables(const Board& goal, Metric metric, const Observer& observer) {
  const Problem problem = {goal, goal, metric};
  const detail::Engine build = detail::plan(problem, options_, detail::Wanted::Tables);
  return take_turns(problem, options_, *resources_, observer, build).solved();
}

void Solver::spread(std::size_t count, const std::function<bool(std::size_t)>& work) {
  std::atomic<bool> wanted = true;
  const auto call = [&](std::size_t index) {
    if (wanted && !work(index)) wanted = false;
  };
  detail::parallel_for(count, resources_->cores.count(), call, [&] { return wanted.load(); });
}

}  // namespace npuzzle
