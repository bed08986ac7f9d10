// IDA* for iterations that take seconds or days. It gets a short solution from the beam search
// first: if that is a shortest one, the last and largest iteration is never run. And it
// searches from the end that has the smaller tree, which can be a tenth of the other's.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>

#include "npuzzle/solver/sweep.hpp"

namespace npuzzle::detail {

// Whether a search that has come this far should go on as a LongSearch.
inline bool is_long(const Job& job, std::uint64_t generated) {
  if (job.long_haul == nullptr) return false;
  return job.long_haul->proof.is_resumed() || generated > (job.long_haul->shard ? 20000 : 20000000);
}

class LongSearch {
 public:
  LongSearch(const Job& job, const PdbSet* set, const Limits& limits)
      : job_(job), haul_(*job.long_haul), proof_(haul_.proof), set_(set), limits_(limits) {}

  // Returns its own work only. A shard ends with Status::Limit, and its findings are in the proof.
  Result run(const Result& so_far) {
    if (haul_.with_reversed && set_ != nullptr) {
      haul_.with_reversed([&](const Job& reversed) { deepen(so_far, &reversed); });
    } else {
      deepen(so_far, nullptr);
    }
    if (proof_.is_complete()) record_solution(tally_, *proof_.best(), true);
    return tally_;
  }

 private:
  static constexpr double kGrowth = 7;  // From one iteration to the next.

  void deepen(const Result& so_far, const Job* reversed) {
    proof_.raise_to(so_far.lower_bound);
    tally_.lower_bound = proof_.at_least();
    // Every machine can get the smallest set, so shards cut their shares by that.
    const bool cuts_by_smallest = haul_.shard && job_.goal.shape().cells() <= kMaxPatternCells;
    const std::shared_ptr<const PdbSet> smallest =
        cuts_by_smallest ? job_.policy.smallest(job_.budget) : nullptr;

    std::uint64_t latest = so_far.counters.generated;  // The nodes of the iteration before.
    for (std::uint64_t bound = proof_.at_least(); is_open(bound);
         bound = std::max(bound + 2, proof_.at_least())) {
      const bool has_looked = look_for_short_solution(latest);
      if (!is_open(bound)) break;
      job_.budget.progress().bound = bound;
      tally_.iterations.push_back({bound, 0});
      Pass pass = {bound, Direction::Forwards};
      const std::shared_ptr<const PdbSet> backwards =
          reversed != nullptr ? set_for_less_work(*reversed, bound) : nullptr;
      if (backwards) pass.direction = Direction::Backwards;
      Sweep sweep(backwards ? *reversed : job_, backwards ? backwards.get() : set_, proof_, pass,
                  limits_, tally_);
      if (!has_looked && may_probe(pass, latest)) sweep.probe();
      haul_.shard ? sweep.run(smallest.get(), *haul_.shard) : sweep.run();
      if (bound == proof_.at_least() && proof_.cleared(pass).covers({})) proof_.raise_to(bound + 2);
      tally_.lower_bound = proof_.at_least();
      latest = tally_.iterations.back().generated;
    }
  }

  // The reversed job's tables, if they are worth getting and leave less of this iteration to do.
  // A much smaller iteration is run both ways to tell.
  std::shared_ptr<const PdbSet> set_for_less_work(const Job& reversed, std::uint64_t bound) {
    constexpr std::uint64_t kEnoughNodes = 3000000;
    constexpr double kLikelySaving = 0.25;
    Sweep forwards(job_, set_, proof_, {bound, Direction::Forwards}, limits_, tally_);
    std::uint64_t trial = set_->catalogue.estimate(set_->catalogue.distances(job_.start));
    std::uint64_t nodes = 0;
    while (trial + 6 <= bound && nodes < kEnoughNodes) {
      nodes = forwards.count_nodes(trial += 2, kUnlimited);
    }
    const double left = static_cast<double>(nodes) * forwards.share_left();
    const double seconds =
        left * std::pow(kGrowth, static_cast<double>(bound - trial) / 2) * kSecondsPerNode;
    std::shared_ptr<const PdbSet> set =
        reversed.policy.match(job_.policy, kLikelySaving * seconds, job_.budget);
    if (!set) return nullptr;
    Sweep backwards(reversed, set.get(), proof_, {bound, Direction::Backwards}, limits_, tally_);
    const auto most = static_cast<std::uint64_t>(left / std::max(backwards.share_left(), 0.01));
    return backwards.count_nodes(trial, most) < most ? set : nullptr;
  }

  bool is_open(std::uint64_t bound) {
    if (proof_.best()) job_.budget.progress().best_length = proof_.at_most();
    return bound < proof_.at_most() && bound <= limits_.max_moves && may_go_on(limits_, tally_);
  }

  // Spends a small share of what the next iteration will take, if that is worth a beam.
  bool look_for_short_solution(std::uint64_t latest) {
    constexpr double kShare = 0.1;
    constexpr double kLeastSeconds = 0.15;
    constexpr double kMostSeconds = 30;
    if (!haul_.find_short) return false;
    const double seconds = kShare * kGrowth * static_cast<double>(latest) * kSecondsPerNode /
                           job_.context.cores.count();
    if (haul_.shard && !proof_.best()) proof_.offer(haul_.find_short({}));
    if (seconds < kLeastSeconds) return false;
    proof_.offer(haul_.find_short(std::min(seconds, kMostSeconds)));
    return true;
  }

  // A probe cannot be recorded or shared out, so it is only for iterations that are soon over.
  bool may_probe(Pass pass, std::uint64_t latest) {
    constexpr std::uint64_t kMostNodes = 500000000;
    return set_ != nullptr && !haul_.shard && !proof_.is_resumed() && latest < kMostNodes &&
           proof_.cleared(pass).empty();
  }

  const Job& job_;
  const LongHaul& haul_;
  Proof& proof_;
  const PdbSet* set_;
  const Limits& limits_;
  Result tally_;
};

}  // namespace npuzzle::detail
