// The fastest optimal search: IDA* with the best tables that the ladder has, or else with linear
// conflict. It moves up in mid-search, and keeps the bound that it has proven.
#include <utility>

#include "engines/bound.hpp"
#include "engines/proof/long_search.hpp"

namespace npuzzle::detail {
namespace {

// Goes on from the tally. With a proof to keep, it becomes a LongSearch after a while.
void search_on(const PatternSearch& search, Proof* proof) {
  const Job& job = search.own.job;
  Result& tally = search.tally;
  // On 5x5 a beam and the choice of an end pay early, since plain IDA*'s probes seldom hit there.
  const bool is_early = job.shape() == Shape{5, 5} && !job.is_repeatable();
  const auto is_long = [&] {
    const std::uint64_t nodes = job.options.shard ? 20000 : is_early ? 1000000 : 20000000;
    return proof != nullptr && (proof->is_resumed() || search.nodes() > nodes);
  };
  if (!is_long()) {
    // It hands over between two iterations.
    PatternSearch until_long = search;
    until_long.limits.keep_going = [&, bound = std::uint64_t{0}](const Result&) mutable {
      const bool is_new = std::exchange(bound, tally.lower_bound) != tally.lower_bound;
      return search.report() && !(is_new && is_long());
    };
    if (search.set != nullptr) {
      BatchedIda(until_long).shortest();
    } else {
      const Result plain = search_without_tables(until_long, {search.own.start, ""});
      for (const IterationCount done : plain.iterations) search.add_iteration(done);
      if (plain.solved()) record_solution(tally, plain.path, true);
    }
    tally.stop = Stop::None;  // Any reason but the hand-over still holds.
    if (!search.report() || tally.solved() || tally.lower_bound > search.limits.max_moves) return;
  }
  if (is_long()) LongSearch(search, *proof).run();
}

Result shortest(const Job& job, Proof* proof, Result tally, std::uint64_t max_moves,
                std::uint64_t max_generated) {
  const PatternJob own(job);
  tally.algorithm = name(Algorithm::IdaStar);
  tally.heuristic = name(HeuristicKind::Pdb);
  if (names_tables(job.options) && !own.ladder->climb_to(0, job.budget)) return tally;
  std::shared_ptr<const PdbSet> set;
  bool moves_up = false;
  std::uint64_t charged = tally.counters.generated;
  const auto keep_going = [&](const Result&) {
    const std::uint64_t nodes = tally.counters.generated;
    job.budget.charge(static_cast<double>(nodes - std::exchange(charged, nodes)) * kSecondsPerNode);
    moves_up = job.budget.report(tally) && nodes <= max_generated &&
               (moves_up || own.ladder->is_outgrown(set.get(), job.budget));
    return !moves_up && !job.budget.spent() && nodes <= max_generated;
  };
  do {
    own.ladder->climb_if_due(job.budget);
    set = own.set();
    moves_up = false;
    tally.stop = Stop::None;
    search_on({own, set.get(), {max_moves, kUnlimited, keep_going}, tally}, proof);
  } while (moves_up && !job.budget.spent() && !tally.solved() && tally.lower_bound <= max_moves);
  if (!set) tally.heuristic = name(HeuristicKind::LinearConflict);
  tally.tables = set ? set->name : "";
  tally.stop = Stop::None;  // The budget knows the reason, if there is one.
  own.ladder->contribute(job.budget);
  return tally;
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
  PatternSearch search = {own, nullptr, {}, result};
  search.limits.keep_going = [&](const Result& tally) { return job.budget.report(tally); };
  if (const std::shared_ptr<const PdbSet> set = own.set(); set && result.length > 0) {
    // The set's own machine drops all but one of the paths that differ by a twin.
    PdbSet with_twins = *set;
    with_twins.fsm =
        DuplicateFsm(DuplicateFsmBuilder(job.shape(), 2).run([](double) { return true; }));
    search.set = &with_twins;
    return BatchedIda(search).each_shortest(static_cast<int>(result.length), found);
  }
  bool wanted = true;
  const auto offer = [&](const Path& path) { return wanted = found(path); };
  return search_without_tables(search, {own.start, ""}, offer).solved() && wanted;
}

}  // namespace npuzzle::detail
