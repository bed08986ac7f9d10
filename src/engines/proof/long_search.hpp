// IDA* for iterations that take seconds or days. It gets a short solution from the beam search
// first: if that is a shortest one, the last and largest iteration is never run. And it
// searches from the end that has the smaller tree, which can be a tenth of the other's.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>

#include "engines/proof/sweep.hpp"

namespace npuzzle::detail {

constexpr double kSecondsPerNode = 25e-9;

class LongSearch {
 public:
  LongSearch(const PatternSearch& search, Proof& proof) : search_(search), proof_(proof) {}

  // A shard leaves the tally unsolved, and its findings are in the proof.
  void run() {
    Result& tally = search_.tally;
    proof_.raise_to(tally.lower_bound);
    tally.lower_bound = proof_.at_least();
    // Every machine can get the smallest set, so shards cut their shares by that.
    std::shared_ptr<const PdbSet> smallest;
    if (shard_ && job_.shape().cells() <= kMaxPatternCells) {
      const auto ladder = pattern_ladder(job_, own_.goal, Tables::Smallest);
      if (ladder->climb_to(0, job_.budget)) smallest = ladder->current<PdbSet>();
    }
    // Shards must share out the same tree, and tables that are fixed serve one goal.
    std::optional<PatternJob> reversed;
    if (search_.set != nullptr && !shard_ && !job_.is_repeatable() && !job_.options.patterns &&
        job_.options.tables == Tables::Auto) {
      reversed.emplace(job_, own_.goal, own_.start);
    }

    std::uint64_t latest = search_.nodes();  // The nodes of the iteration before.
    for (std::uint64_t bound = proof_.at_least(); is_open(bound);
         bound = shard_ ? std::max(bound + 2, proof_.at_least()) : proof_.at_least()) {
      // An iteration also meets the solutions that are two moves shorter than its bound, so the one
      // before the last is needless. But a search that may be cut short wants every bound.
      const bool may_skip = !job_.options.checkpoint && !job_.options.time_limit &&
                            bound + 2 <= search_.limits.max_moves && bound + 4 <= proof_.at_most();
      look_for_short_solution(may_skip ? kGrowth * latest : latest);
      if (may_skip && bound + 4 == proof_.at_most()) bound += 2;
      if (!is_open(bound)) break;
      job_.budget.progress().bound = bound;
      const std::uint64_t before = search_.nodes();
      const auto backwards = reversed ? set_for_less_work(*reversed, bound) : nullptr;
      const Pass pass = {bound, backwards ? Direction::Backwards : Direction::Forwards};
      const PatternJob& way = backwards ? *reversed : own_;
      const PdbSet* set = backwards ? backwards.get() : search_.set;
      std::optional<PdbSet> sorted;
      if (set != nullptr) {
        sorted.emplace(*set).views = Views(set->catalogue.sorted_for(way.start), set->shape);
        set = &*sorted;
      }
      Sweep({way, set, search_.limits, tally}, proof_, pass)
          .run(shard_ ? smallest.get() : set, shard_.value_or(Shard{1, 1}));
      const bool follows_on = !shard_ || bound == proof_.at_least();
      if (follows_on && proof_.cleared(pass).covers({})) proof_.raise_to(bound + 2);
      tally.lower_bound = proof_.at_least();
      latest = search_.nodes() - before;
      search_.add_iteration({bound, latest});
    }
    if (proof_.is_complete()) record_solution(tally, *proof_.best(), true);
  }

 private:
  static constexpr int kGrowth = 7;  // From one iteration to the next.

  // The reversed job's tables, if they are worth getting and leave less of this iteration to do.
  // A much smaller iteration is run both ways to tell.
  std::shared_ptr<const PdbSet> set_for_less_work(const PatternJob& reversed, std::uint64_t bound) {
    constexpr std::uint64_t kEnoughNodes = 3000000;
    constexpr double kLikelySaving = 0.25;
    Sweep forwards(search_, proof_, {bound, Direction::Forwards});
    const Catalogue& catalogue = search_.set->catalogue;
    std::uint64_t trial = catalogue.estimate(catalogue.distances(own_.start));
    std::uint64_t nodes = 0;
    while (trial + 8 <= bound && nodes < kEnoughNodes) {
      nodes = count_nodes(search_, trial += 2, kUnlimited);
    }
    const double left = static_cast<double>(nodes) * forwards.share_left();
    const double seconds =
        left * std::pow(kGrowth, static_cast<double>(bound - trial) / 2) * kSecondsPerNode;
    const std::size_t level = own_.ladder->climbed() - 1;
    const double seconds_left = job_.budget.seconds_left() * search_.cores().count();
    Budget aside = job_.budget.part({});  // So that a lack of room costs only these tables.
    if (reversed.ladder->seconds_to_get(level) > std::min(kLikelySaving * seconds, seconds_left) ||
        !reversed.ladder->climb_to(level, aside)) {
      return nullptr;
    }
    std::shared_ptr<const PdbSet> set = reversed.set();
    const PatternSearch other = {reversed, set.get(), search_.limits, search_.tally};
    Sweep backwards(other, proof_, {bound, Direction::Backwards});
    const auto most = static_cast<std::uint64_t>(left / std::max(backwards.share_left(), 0.01));
    return count_nodes(other, trial, most) < most ? set : nullptr;
  }

  // The nodes of an iteration that is known to hold no solution, or somewhat over `most`.
  static std::uint64_t count_nodes(const PatternSearch& way, std::uint64_t bound,
                                   std::uint64_t most) {
    const auto pass_on = [&, before = way.tally.counters](const Result& part) {
      way.tally.counters = before;
      add(way.tally.counters, part.counters);
      return way.report() && part.counters.generated <= most;
    };
    Result trial;
    trial.lower_bound = bound;
    BatchedIda({way.own, way.set, {bound, kUnlimited, pass_on}, trial}).shortest();
    return trial.counters.generated;
  }

  bool is_open(std::uint64_t bound) {
    return bound < proof_.at_most() && bound <= search_.limits.max_moves && search_.report();
  }

  // Spends a small share of what the next iteration will take, if that is worth a beam. More would
  // be wasted: the sweep soon finds what a short beam misses.
  void look_for_short_solution(std::uint64_t latest) {
    constexpr double kShare = 0.02;
    constexpr double kLeastSeconds = 0.01;
    constexpr double kMostSeconds = 30;
    if (job_.is_repeatable()) return;
    const int spare = std::max(0, search_.cores().count() - search_.cores().busy());
    const double seconds = kGrowth * static_cast<double>(latest) * kSecondsPerNode / (1 + spare);
    const auto look = [&](std::optional<double> limit) {
      if (const std::optional<Path> path = short_path(job_, limit)) proof_.offer(*path);
    };
    if (shard_ && !proof_.best()) look({});
    if (seconds < 10 * kLeastSeconds) return;
    look(std::min(kLeastSeconds + kShare * seconds, kMostSeconds));
  }

  const PatternSearch& search_;
  Proof& proof_;
  const PatternJob& own_ = search_.own;
  const Job& job_ = own_.job;
  const std::optional<Shard>& shard_ = job_.options.shard;
};

}  // namespace npuzzle::detail
