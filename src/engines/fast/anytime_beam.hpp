// Finds ever shorter solutions, of any problem on up to kMaxSearchCells cells. Each round runs
// a wider beam, and then the optimal search may try for a proof.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <new>
#include <optional>
#include <utility>

#include "engines/beam/beam.hpp"
#include "engines/beam/orientation.hpp"
#include "engines/beam/pace.hpp"
#include "engines/beam/trained.hpp"
#include "engines/bound.hpp"
#include "engines/fast/walk.hpp"
#include "engines/job.hpp"
#include "engines/large/reduction.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/game/apply.hpp"
#include "npuzzle/platform/stopwatch.hpp"

namespace npuzzle::detail {

// Costs are only counted along a solution in single moves.
inline Metric beam_metric(const Problem& problem) {
  return problem.metric == Metric::Cost ? Metric::Single : problem.metric;
}

// The guide knows single moves toward a whole goal, and errs more on other problems.
inline bool is_trained_for(const Problem& problem) {
  return problem.goal.is_whole() && problem.metric != Metric::Multi;
}

class AnytimeBeam {
 public:
  explicit AnytimeBeam(const Job& job) : job_(job) {
    tally_.lower_bound = job.problem.metric == Metric::Single
                             ? LinearConflict(job.problem.goal).estimate(start_)
                             : distance_bound(job.problem);
  }

  // Always has a solution, however little time there is. A time limit only adds rounds.
  Result run() {
    finish_by_construction({}, {start_, goal_}, {});
    try_for_proof(kFirstProofNodes);
    round({kNarrowest});
    if (!is_plain_ && !is_over()) try_plain_solution();
    const std::uint64_t width = std::min(kUsualWidest, kUsualPositions / (best_.path.size() + 1));
    if (width >= 2 * kNarrowest) round({width});
    // On a long board the guide is erratic, so the other direction often does better.
    const bool is_long = std::max(job_.shape().rows, job_.shape().cols) > 10;
    if (!is_plain_ || is_long) round({width, true});
    if (is_plain_ && job_.shape().cells() <= kProvableCells) round({4 * width, true});
    if (job_.options.time_limit) use_the_time(std::max(width, kNarrowest));
    best_.counters = tally_.counters;
    best_.lower_bound = tally_.lower_bound;
    best_.status = is_proven() ? Status::Optimal : Status::Solved;
    return best_;
  }

 private:
  static constexpr std::uint64_t kNarrowest = 8;
  static constexpr std::uint64_t kGrowth = 6;
  static constexpr std::uint64_t kUsualWidest = 600;
  static constexpr std::uint64_t kUsualPositions = 250000;
  static constexpr std::uint64_t kFirstProofNodes = 20000;
  static constexpr int kProvableCells = 16;

  // A width of 0 stands for construction alone.
  struct Round {
    std::uint64_t width = 0;
    bool backwards = false;  // From the goal to the start.
    bool transposed = false;
    std::optional<double> seconds_kept = {};  // If the clock sets the width: for later rounds.
  };

  std::uint64_t moves() const { return count_moves(best_.path, metric_); }
  // Toward a whole goal, all solutions have the same parity of single moves. Not once it is_over().
  std::uint64_t longest_useful() const { return moves() - (is_plain_ ? 2 : 1); }
  bool is_proven() const { return tally_.lower_bound >= best_.length; }
  bool is_over() const {
    return is_proven() || job_.budget.spent() || tally_.lower_bound > job_.max_moves();
  }

  // A whole solution in single moves can be the better one, above all if few cells are open.
  void try_plain_solution() {
    Budget budget = job_.budget.part(job_.budget.seconds_left() / 4);
    const Result plain = AnytimeBeam({{start_, goal_}, {}, job_.resources, budget, false}).run();
    add(tally_.counters, plain.counters);
    finish_by_construction(plain.path, {goal_, goal_}, {kNarrowest});
  }

  // One wide beam does better than several narrow ones, so the early rounds, which are there for
  // a caller who stops us, get a small share of the time. But the two directions err so differently
  // that a good network does better with half of the time for each.
  void use_the_time(std::uint64_t widest_so_far) {
    const Shape shape = job_.shape();
    const int ways = network::is_practised(shape) || !is_plain_ ? 2 : 1;
    const auto seconds = [&] { return job_.budget.seconds_left(); };
    const auto widest = [&] { return std::min(useful_width(), affordable_width()); };
    for (std::uint64_t width = widest_so_far * kGrowth;
         width * 2 * kGrowth <= pace_.width(moves() + 1, seconds() / ways) && 2 * width <= widest();
         width *= kGrowth) {
      round({width});
    }
    // A beam that memory holds back is run again in the other ways.
    for (int way = 0; way < (shape.rows == shape.cols ? 4 : 2); ++way) {
      if (way >= ways && affordable_width() >= useful_width()) break;
      const double own_seconds = seconds() / std::max(1, ways - way);
      const std::uint64_t width = 2 * pace_.tapered_width(moves(), own_seconds);
      round({std::min(widest(), width), way % 2 == 1, way >= 2, seconds() - own_seconds});
    }
    try_for_proof(kUnlimited - tally_.counters.generated);
    if (is_whole_ && !is_plain_ && shape.cells() <= kProvableCells) prove_slides();
  }

  // A beam as wide as this seldom misses the shortest solution: time is better spent on a proof.
  std::uint64_t useful_width() const {
    constexpr double kMovesPerDoubling = 5.5;
    const double doublings = static_cast<double>(best_.path.size()) / kMovesPerDoubling;
    return static_cast<std::uint64_t>(std::exp2(std::clamp(doublings, 10.0, 28.0))) *
           (is_plain_ ? 1 : 16);
  }

  std::uint64_t bytes_per_place() const { return Beam::bytes(job_.shape(), metric_, moves()); }

  // The boards in progress get equal shares of the memory.
  std::uint64_t affordable_width() const {
    constexpr std::uint64_t kBytesBesideProof = 800000000;  // With the 5x5 tables, under 1.5 GB.
    const MemoryBudget& memory = job_.resources.memory;
    const std::uint64_t share = memory.total() / std::max(1, job_.resources.cores.busy());
    return std::min({memory.per_search(), memory.unused(), share,
                     job_.may_prove ? kUnlimited : kBytesBesideProof}) /
           bytes_per_place();
  }

  void round(Round how) {
    constexpr std::uint64_t kProofNodesPerBeamNode = 8;  // About half of its time.
    constexpr std::uint64_t kProvableGap = 8;
    if (is_over()) return;
    // A partial goal is no position to start from.
    if (!is_whole_ && std::exchange(how.backwards, false)) how.transposed = !how.transposed;
    const std::uint64_t before = tally_.counters.generated;
    for (how.width = std::min(how.width, affordable_width()); how.width > 0; how.width /= 2) {
      if (try_descent(how)) break;
    }
    if (job_.shape().cells() <= kProvableCells ||
        best_.length <= tally_.lower_bound + kProvableGap) {
      try_for_proof(kProofNodesPerBeamNode * (tally_.counters.generated - before));
    }
  }

  // A beam that loses its way gets one line solved for it, and goes on with the rest. False if the
  // memory is not to be had.
  bool try_descent(const Round& how) try {
    Lease lease(job_.resources.memory);
    if (!lease.try_resize(how.width * bytes_per_place())) return false;
    Path path;
    const auto keep = [&](Move move) { path.push_back(move); };
    Remainder rest = how.backwards ? Remainder{goal_, start_} : Remainder{start_, goal_};
    while (!is_small(rest.goal.shape()) && count_moves(path, metric_) < longest_useful()) {
      for (const Move move : beam(rest, how, longest_useful() - count_moves(path, metric_))) {
        rest.start.move(move);
        keep(move);
      }
      finish_by_construction(path, rest, how);
      if (rest.start == rest.goal || job_.budget.spent()) break;
      rest = construct_down_to(rest.goal.shape().cells() - 1, rest.start, rest.goal, keep);
    }
    return true;
  } catch (const std::bad_alloc&) {
    return false;
  }

  Path beam(const Remainder& rest, const Round& how, std::uint64_t max_moves) {
    constexpr double kShareOfTime = 0.97;
    constexpr double kBenefitOfDoubt = 1.5;
    Orientation orientation(rest.start, rest.goal, how.transposed);
    if (rest.goal.shape() == job_.shape()) orientation.leave_open(job_.problem.goal);
    const network::Layout& layout = orientation.layout();
    BeamSettings settings = {
        how.width, max_moves, job_.resources.extensions, &job_.resources.cores, {}, {}, metric_};
    Stopwatch watch;
    settings.keep_going = [&](const Counters& work) {
      if (work.expanded > 0) pace_.record(work.expanded, std::exchange(watch, {}).seconds());
      add(tally_.counters, work);
      return job_.budget.report(tally_);
    };
    settings.width = [&](std::size_t made) {
      // A fixed width gives way only once it is plain that the time will not do.
      const double left = job_.budget.seconds_left();
      const double seconds =
          how.seconds_kept ? kShareOfTime * (left - *how.seconds_kept) : kBenefitOfDoubt * left;
      // The last moves get so little time that any delay would leave them none.
      return std::max<std::size_t>(how.width / 200, pace_.tapered_width(max_moves - made, seconds));
    };
    Path path = Beam(network::weights_for(layout), layout, settings).run(orientation.tiles());
    for (Move& move : path) move = orientation.turned_back(move);
    return path;
  }

  void finish_by_construction(Path path, const Remainder& rest, const Round& how) {
    construct(rest.start, rest.goal, [&](Move move) { path.push_back(move); });
    Walk walk(job_.problem);
    for (const Move move : how.backwards ? undoing(path) : path) walk.step(move);
    if (best_.solved() && best_.length <= walk.length()) return;
    best_ = walk.finish({});
    best_.algorithm = how.width > 0 ? "beam" : "construction";
    best_.heuristic = how.width > 0 ? "learned" : "none";
  }

  void try_for_proof(std::uint64_t nodes) {
    if (is_over() || !job_.may_prove || !is_plain_ || job_.problem.metric == Metric::Cost) return;
    tally_ = try_to_prove(job_, tally_, longest_useful(), tally_.counters.generated + nodes);
    if (tally_.solved()) best_ = tally_;
  }

  // This search cannot be given a number of nodes, so it gets only the time that is left over.
  void prove_slides() {
    if (is_over() || !job_.may_prove) return;
    const MoveRange range = {tally_.lower_bound, std::min(longest_useful(), job_.max_moves())};
    const Counters before = tally_.counters;
    tally_ = search_multi(job_.with({start_, goal_, metric_, range}));
    add(tally_.counters, before);
    if (tally_.solved()) best_ = tally_;
  }

  const Job& job_;
  const Board& start_ = job_.problem.start;
  Board goal_ = completion(start_, job_.problem.goal);
  Metric metric_ = beam_metric(job_.problem);
  bool is_whole_ = job_.problem.goal.is_whole();
  bool is_plain_ = is_trained_for(job_.problem);
  Pace pace_;
  Result tally_;  // The work so far, and the bound that it has proven.
  Result best_;
};

}  // namespace npuzzle::detail
