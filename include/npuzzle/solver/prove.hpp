// An optimal method, with what a checkpoint knows of the board and a beam search at its call.
#pragma once

#include <optional>

#include "npuzzle/solver/anytime_beam.hpp"
#include "npuzzle/solver/methods.hpp"

namespace npuzzle::detail {

// On a clock of its own, which also stops when the job's does.
inline Path find_short(const Job& job, std::optional<double> seconds) {
  constexpr std::uint64_t kMostBytes = 800000000;  // With the 5x5 tables, that is under 1.5 GB.
  const Observer pass_on = [&](const Progress&) {
    return job.budget.report(Progress::Task::Searching, 0);
  };
  Budget budget(seconds, pass_on);
  Options options;
  options.fast = true;
  options.time_limit = seconds;
  return AnytimeBeam({job.start, job.goal, job.policy, job.context, budget}, options, kMostBytes)
      .run()
      .path;
}

// `start` and `goal` are the job's, with the tiles' numbers that the user gave them.
inline Result prove(Job job, const Board& start, const Board& goal, const Options& options,
                    const WithReversed& with_reversed) {
  Proof proof(start, goal, options.checkpoint.get());
  LongHaul haul = {proof, options.shard, {}, {}};
  // Shards must share out the same tree, and tables that are fixed serve one goal.
  if (!options.shard && !job.context.repeatable && !job.context.fixed_tables) {
    haul.with_reversed = with_reversed;
  }
  if (!job.context.repeatable) {
    haul.find_short = [bare = job](std::optional<double> seconds) {
      return find_short(bare, seconds);
    };
  }
  job.long_haul = &haul;

  Result result;
  result.algorithm = "checkpoint";
  result.heuristic = "none";
  if (!proof.is_complete() && proof.at_least() <= options.max_moves) {
    result = run_method(job, options);
  }
  if (!result.solved()) result.upper_bound = proof.at_most();
  if (!options.checkpoint) return result;

  if (result.solved()) proof.offer(result.path);
  proof.raise_to(result.lower_bound);
  result.lower_bound = proof.at_least();
  if (proof.is_complete() || (options.shard && proof.best() && !job.budget.spent())) {
    record_solution(result, *proof.best(), !options.shard);
  }
  return result;
}

}  // namespace npuzzle::detail
