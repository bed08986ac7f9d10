// The fastest optimal search: IDA* with the best tables that the ladder has, or else with linear
// conflict. It moves up in mid-search, and keeps the bound that it has proven.
#include <algorithm>
#include <utility>

#include "engines/bound.hpp"
#include "engines/proof/long_search.hpp"

namespace npuzzle::detail {
namespace {

// `total` followed by `part`, a later search of the same board.
Result combined(const Result& total, Result part) {
  add(part.counters, total.counters);
  part.lower_bound = std::max(part.lower_bound, total.lower_bound);
  std::vector<IterationCount> iterations = total.iterations;
  for (const IterationCount& later : part.iterations) {
    const auto same =
        std::partition_point(iterations.begin(), iterations.end(),
                             [&](const IterationCount& one) { return one.bound < later.bound; });
    if (same != iterations.end() && same->bound == later.bound) {
      same->generated += later.generated;
    } else {
      iterations.insert(same, later);
    }
  }
  part.iterations = std::move(iterations);
  return part;
}

// Goes on from `so_far` with one set of tables, or none, until it is done or is_over() says so.
// With a proof to keep, it becomes a LongSearch after a while.
Result search_on(const PdbSet* set, const PatternJob& own, Proof* proof, Result so_far,
                 std::uint64_t max_moves,
                 const std::function<bool(std::uint64_t generated)>& is_over) {
  Budget& budget = own.job.budget;
  std::uint64_t charged = 0;
  Result all;  // Reused, since this is asked often.
  const auto keep_going = [&](const Result& part) {
    const std::uint64_t nodes = part.counters.generated;
    budget.charge(static_cast<double>(nodes - std::exchange(charged, nodes)) * kSecondsPerNode);
    all.lower_bound = std::max(so_far.lower_bound, part.lower_bound);
    all.counters.generated = so_far.counters.generated + nodes;
    return budget.report(all) && !is_over(all.counters.generated);
  };
  const auto take = [&](const Result& part) {
    const bool goes_on = keep_going(part);
    so_far = combined(so_far, part);
    charged = 0;
    return goes_on && !so_far.solved() && so_far.lower_bound <= max_moves;
  };
  // On 5x5 a beam and the choice of an end pay early, since plain IDA*'s probes seldom hit there.
  const bool is_early = own.goal.shape() == Shape{5, 5} && !own.job.is_repeatable();
  const auto is_long = [&](const Result& work) {
    const std::uint64_t nodes = own.job.options.shard ? 20000 : is_early ? 1000000 : 20000000;
    return proof != nullptr && (proof->is_resumed() || work.counters.generated > nodes);
  };

  Limits limits;
  limits.max_moves = max_moves;
  bool goes_on = true;
  if (!is_long(so_far)) {
    // It hands over between two iterations.
    limits.keep_going = [&, bound = std::uint64_t{0}](const Result& part) mutable {
      const bool is_new = std::exchange(bound, part.lower_bound) != part.lower_bound;
      return keep_going(part) && !(is_new && is_long(all));
    };
    goes_on = take(set != nullptr ? search_with(*set, own, limits, so_far.lower_bound)
                                  : search_without_tables(own.start, own.goal, limits,
                                                          [](const Path&) { return false; }));
  }
  if (goes_on && is_long(so_far)) {
    limits.keep_going = keep_going;
    take(LongSearch(own, *proof, set, limits).run(so_far));
  }
  so_far.algorithm = name(Algorithm::IdaStar);
  so_far.heuristic = name(set != nullptr ? HeuristicKind::Pdb : HeuristicKind::LinearConflict);
  so_far.tables = set != nullptr ? set->name : "";
  so_far.stop = Stop::None;  // The budget knows the reason, if there is one.
  return so_far;
}

Result shortest(const Job& job, Proof* proof, Result so_far, std::uint64_t max_moves,
                std::uint64_t max_generated) {
  const PatternJob own(job);
  if (names_tables(job.options) && !own.ladder->climb_to(0, job.budget)) {
    so_far.algorithm = name(Algorithm::IdaStar);
    so_far.heuristic = name(HeuristicKind::Pdb);
    return so_far;
  }
  for (bool moves_up = true; moves_up && !so_far.solved();) {
    own.ladder->climb_if_due(job.budget);
    const std::shared_ptr<const PdbSet> set = own.set();
    moves_up = false;
    so_far = search_on(set.get(), own, proof, so_far, max_moves, [&](std::uint64_t generated) {
      moves_up = generated <= max_generated &&
                 (moves_up || own.ladder->is_outgrown(set.get(), job.budget));
      return moves_up || generated > max_generated;
    });
    moves_up = moves_up && !job.budget.spent() && so_far.lower_bound <= max_moves;
  }
  own.ladder->contribute(job.budget);
  return so_far;
}

}  // namespace

Result try_to_prove(const Job& job, Result so_far, std::uint64_t max_moves,
                    std::uint64_t max_generated) {
  return shortest(job, nullptr, std::move(so_far), max_moves, max_generated);
}

Result search_patterns(const Job& job) {
  const Options& options = job.options;
  Proof proof(job.problem.start, job.problem.goal.example(), options.checkpoint.get(), job.budget);
  Result result;
  result.algorithm = "checkpoint";
  result.heuristic = "none";
  if (const std::uint64_t known = job.problem.range.at_least; known > 0) {
    // All solutions have the parity of the Manhattan distance.
    result.lower_bound = known + (known + distance_bound(job.problem)) % 2;
  }
  if (!proof.is_complete() && proof.at_least() <= job.max_moves()) {
    result = shortest(job, &proof, result, job.max_moves(), kUnlimited);
  }
  if (!options.checkpoint) return result;

  if (result.solved()) proof.offer(result.path);
  proof.raise_to(result.lower_bound);
  result.lower_bound = proof.at_least();
  if (proof.is_complete() || (options.shard && proof.best() && !job.budget.spent())) {
    record_solution(result, *proof.best(), !options.shard);
  }
  if (options.shard && !result.solved() && !job.budget.spent() && !result.iterations.empty()) {
    result.stop = Stop::MoveLimit;
  }
  return result;
}

bool each_shortest(const Job& job, Result& result, const std::function<bool(const Path&)>& found) {
  const PatternJob own(job);
  Limits limits;
  limits.keep_going = [&](const Result& part) { return job.budget.report(combined(result, part)); };
  if (const std::shared_ptr<const PdbSet> set = own.set(); set && result.length > 0) {
    // The set's own machine drops all but one of the paths that differ by a twin.
    DuplicateFsmBuilder builder(job.shape(), 2);
    for (int cell = 0; cell < job.shape().cells(); ++cell) builder.learn_from(cell);
    const DuplicateFsm fsm(builder.finish());
    BatchedIda search = batched_ida(*set, fsm, own, limits);
    const bool complete = search.each_shortest(own.start, static_cast<int>(result.length), found);
    add(result.counters, search.counters());
    return complete;
  }
  bool wanted = true;
  const Result listing = search_without_tables(
      own.start, own.goal, limits, [&](const Path& path) { return wanted = found(path); });
  add(result.counters, listing.counters);
  return wanted && listing.solved();
}

}  // namespace npuzzle::detail
