// Finds ever shorter solutions of a board of up to kMaxSearchCells cells. Each round runs a wider
// beam, and then lets the optimal search try for a proof.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

#include "npuzzle/solver/methods.hpp"
#include "npuzzle/suboptimal/beam.hpp"
#include "npuzzle/suboptimal/guides.hpp"
#include "npuzzle/suboptimal/reduction.hpp"

namespace npuzzle::detail {

class AnytimeBeam {
 public:
  AnytimeBeam(const Job& job, const Options& options) : job_(job), options_(options) {
    tally_.lower_bound = LinearConflict(job.goal).estimate(job.start);
    limits_.keep_going = [this](const Result& so_far) { return job_.budget.report(so_far); };
  }

  // Always has a solution, however little time there is.
  Result run() {
    finish_by_construction({}, {job_.start, job_.goal});
    const std::uint64_t widest = widest_beam();
    std::uint64_t width = widest;
    while (width >= kGrowth * kNarrowest) width /= kGrowth;
    try_for_proof(kFirstProofNodes);
    for (; width <= widest && !is_over(); width *= kGrowth) {
      const std::uint64_t before = tally_.counters.generated;
      descend(width);
      const std::uint64_t nodes = tally_.counters.generated - before;
      job_.budget.charge(static_cast<double>(nodes) * kSecondsPerBeamNode);
      try_for_proof(nodes);
    }
    if (options_.time_limit) try_for_proof(kUnlimited - tally_.counters.generated);
    best_.counters = tally_.counters;
    best_.lower_bound = tally_.lower_bound;
    if (is_proven()) best_.status = Status::Optimal;
    return best_;
  }

 private:
  static constexpr std::uint64_t kGrowth = 3;
  static constexpr std::uint64_t kNarrowest = 20;
  static constexpr std::uint64_t kWidest = 150000;  // One move of it is quick enough for a limit.
  static constexpr std::uint64_t kDefaultWidest = 2000;
  static constexpr std::uint64_t kDefaultNodes = 2000000;
  static constexpr std::uint64_t kFirstProofNodes = 20000;
  static constexpr double kSecondsPerBeamNode = 80e-9;

  bool is_proven() const { return tally_.lower_bound >= best_.length; }
  bool is_over() const {
    return is_proven() || job_.budget.spent() || tally_.lower_bound > options_.max_moves;
  }

  std::uint64_t widest_beam() const {
    const std::uint64_t moves = best_.length + 1;
    const std::uint64_t wanted =
        options_.time_limit ? kWidest : std::min(kDefaultWidest, kDefaultNodes / moves);
    const std::uint64_t bytes = Beam<ByteState<>, TileCosts>::bytes(1, moves);
    return std::max<std::uint64_t>(
        1, std::min(wanted, job_.context.memory.per_search() / job_.context.cores.count() / bytes));
  }

  // On a large board a beam stalls, with the tiles near home but not in order. It then gets one
  // line solved for it, and goes on with the rest.
  void descend(std::uint64_t width) {
    Path path;
    const auto keep = [&](Move move) { path.push_back(move); };
    job_.policy.climb_if_due(job_.budget);
    std::shared_ptr<const PdbSet> tier = job_.policy.current();
    for (Remainder rest = {job_.start, job_.goal}; !is_small(rest.goal.shape()); tier = nullptr) {
      for (const Move move : beam(rest, tier.get(), width)) {
        rest.start.move(move);
        keep(move);
      }
      finish_by_construction(path, rest, tier ? name(HeuristicKind::Pdb) : "squared-distance");
      if (rest.start == rest.goal || job_.budget.spent()) return;
      rest = *Reduction(rest.start, rest.goal).down_to(rest.goal.shape().cells() - 1, keep, [] {
        return true;
      });
    }
  }

  Path beam(const Remainder& rest, const PdbSet* tier, std::uint64_t width) {
    if (tier != nullptr) {
      const SumOfViews guide(tier->views);
      return Beam<ByteState<32>, SumOfViews>(rest.start, guide, width).run(limits_, tally_);
    }
    const SquaredDistance guide(rest.goal);
    return with_state(rest.start, [&]<class State>(const State&) {
      return Beam<State, TileCosts>(rest.start, guide, width).run(limits_, tally_);
    });
  }

  void finish_by_construction(Path path, const Remainder& rest, const char* guide = nullptr) {
    construct(
        rest.start, rest.goal, [&](Move move) { path.push_back(move); }, [] { return true; });
    if (best_.solved() && best_.length <= path.size()) return;
    record_solution(best_, path, false);
    best_.algorithm = guide != nullptr ? "beam" : "construction";
    best_.heuristic = guide != nullptr ? guide : "none";
  }

  // All solutions have the same parity, so a better one is at least two moves shorter.
  void try_for_proof(std::uint64_t nodes) {
    if (is_over()) return;
    tally_ = shortest(job_, tally_, best_.length - 2, tally_.counters.generated + nodes);
    if (tally_.solved()) best_ = tally_;
  }

  const Job& job_;
  const Options& options_;
  Limits limits_;
  Result tally_;  // The work so far, and the bound that it has proven.
  Result best_;
};

}  // namespace npuzzle::detail
