// Finds ever shorter solutions of a board of up to kMaxSearchCells cells. Each round runs a wider
// beam, and then lets the optimal search try for a proof, if that has a chance.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <new>
#include <utility>

#include "engines/beam/beam.hpp"
#include "engines/beam/orientation.hpp"
#include "engines/beam/pace.hpp"
#include "engines/beam/trained.hpp"
#include "engines/job.hpp"
#include "engines/large/reduction.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/game/apply.hpp"
#include "npuzzle/platform/stopwatch.hpp"

namespace npuzzle::detail {

class AnytimeBeam {
 public:
  explicit AnytimeBeam(const Job& job)
      : job_(job),
        options_(job.options),
        start_(job.problem.start),
        goal_(job.problem.goal.example()),
        beam_cells_(job.shape().cells()) {
    tally_.lower_bound = LinearConflict(goal_).estimate(start_);
  }

  // Always has a solution, however little time there is.
  Result run() {
    finish_by_construction({}, {start_, goal_}, {});
    try_for_proof(kFirstProofNodes);
    // A very long board can be too much for a beam, which then gets only the last part of it.
    const std::uint64_t constructed = best_.length;
    for (round({kNarrowest}); best_.length == constructed && beam_cells_ > kSureCells;) {
      beam_cells_ /= 2;
      round({kNarrowest});
    }
    if (options_.time_limit) {
      use_the_time();
    } else {
      const std::uint64_t width = std::min(kDefaultWidest, kDefaultPositions / (best_.length + 1));
      if (width >= 2 * kNarrowest) round({width});
      if (job_.shape().cells() <= kProvableCells) round({4 * width, true});
    }
    best_.counters = tally_.counters;
    best_.lower_bound = tally_.lower_bound;
    if (is_proven()) best_.status = Status::Optimal;
    return best_;
  }

 private:
  static constexpr std::uint64_t kNarrowest = 8;
  static constexpr std::uint64_t kGrowth = 6;
  static constexpr std::uint64_t kDefaultWidest = 600;
  static constexpr std::uint64_t kDefaultPositions = 250000;
  static constexpr std::uint64_t kFirstProofNodes = 20000;
  static constexpr int kProvableCells = 16;
  static constexpr int kSureCells = 64;

  // A width of 0 stands for construction alone.
  struct Round {
    std::uint64_t width = 0;
    bool backwards = false;  // From the goal to the start.
    bool transposed = false;
    double seconds_kept = 0;  // For later rounds.
  };

  bool is_proven() const { return tally_.lower_bound >= best_.length; }
  bool is_over() const {
    return is_proven() || job_.budget.spent() || tally_.lower_bound > job_.max_moves();
  }

  // One wide beam does better than several narrow ones, so the early rounds, which are there for
  // a caller who stops us, get a small share of the time. But the two directions err so differently
  // that a good network does better with half of the time for each.
  void use_the_time() {
    const Shape shape = job_.shape();
    const int ways = network::is_practised(shape) ? 2 : 1;
    const auto seconds = [&] { return job_.budget.seconds_left(); };
    const auto widest = [&] { return std::min(useful_width(), affordable_width()); };
    for (std::uint64_t width = kNarrowest * kGrowth;
         width * 2 * kGrowth <= pace_.width(best_.length + 1, seconds() / ways) &&
         2 * width <= widest();
         width *= kGrowth) {
      round({width});
    }
    // A beam that memory holds back is run again in the other ways.
    for (int way = 0; way < (shape.rows == shape.cols ? 4 : 2); ++way) {
      if (way >= ways && affordable_width() >= useful_width()) break;
      const double own_seconds = seconds() / std::max(1, ways - way);
      const std::uint64_t width = 2 * pace_.tapered_width(best_.length, own_seconds);
      round({std::min(widest(), width), way % 2 == 1, way >= 2, seconds() - own_seconds});
    }
    try_for_proof(kUnlimited - tally_.counters.generated);
  }

  // A beam as wide as this seldom misses the shortest solution: time is better spent on a proof.
  std::uint64_t useful_width() const {
    constexpr double kMovesPerDoubling = 5.5;
    return static_cast<std::uint64_t>(
        std::exp2(std::clamp(static_cast<double>(best_.length) / kMovesPerDoubling, 10.0, 28.0)));
  }

  std::uint64_t bytes_per_place() const { return Beam::bytes(job_.shape(), best_.length); }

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
    const std::uint64_t before = tally_.counters.generated;
    for (how.width = std::min(how.width, affordable_width()); how.width > 0 && !try_descent(how);) {
      how.width /= 2;
    }
    if (job_.shape().cells() <= kProvableCells ||
        best_.length <= tally_.lower_bound + kProvableGap) {
      try_for_proof(kProofNodesPerBeamNode * (tally_.counters.generated - before));
    }
  }

  // False if the memory is not to be had.
  bool try_descent(const Round& how) try {
    Lease lease(job_.resources.memory);
    if (!lease.try_resize(how.width * bytes_per_place())) return false;
    descend(how);
    return true;
  } catch (const std::bad_alloc&) {
    return false;
  }

  // A beam that loses its way gets one line solved for it, and goes on with the rest.
  void descend(const Round& how) {
    Path path;
    const auto keep = [&](Move move) { path.push_back(move); };
    const auto reduced = [&](const Board& start, const Board& goal, int cells) {
      return *Reduction(start, goal).down_to(cells, keep, [] { return true; });
    };
    Remainder rest =
        how.backwards ? reduced(goal_, start_, beam_cells_) : reduced(start_, goal_, beam_cells_);
    while (!is_small(rest.goal.shape()) && path.size() + 2 < best_.length) {
      for (const Move move : beam(rest, how, best_.length - path.size() - 2)) {
        rest.start.move(move);
        keep(move);
      }
      finish_by_construction(path, rest, how);
      if (rest.start == rest.goal || job_.budget.spent()) return;
      rest = reduced(rest.start, rest.goal, rest.goal.shape().cells() - 1);
    }
  }

  Path beam(const Remainder& rest, const Round& how, std::uint64_t max_moves) {
    constexpr double kShareOfTime = 0.97;
    const Orientation orientation(rest.start, rest.goal, how.transposed);
    const network::Layout& layout = orientation.layout();
    BeamSettings settings = {how.width, max_moves, job_.resources.extensions, &job_.resources.cores,
                             {},        {}};
    Stopwatch watch;
    settings.keep_going = [&](const Counters& work) {
      if (work.expanded > 0) pace_.record(work.expanded, std::exchange(watch, {}).seconds());
      add(tally_.counters, work);
      return job_.budget.report(tally_);
    };
    if (options_.time_limit) {
      settings.width = [&](std::size_t moves) {
        const double seconds = kShareOfTime * (job_.budget.seconds_left() - how.seconds_kept);
        // The last moves get so little time that any delay would leave them none.
        return std::max<std::size_t>(how.width / 200,
                                     pace_.tapered_width(max_moves - moves, seconds));
      };
    }
    Path path = Beam(network::weights_for(layout), layout, settings).run(orientation.tiles());
    for (Move& move : path) move = orientation.turned_back(move);
    return path;
  }

  void finish_by_construction(Path path, const Remainder& rest, const Round& how) {
    construct(
        rest.start, rest.goal, [&](Move move) { path.push_back(move); }, [] { return true; });
    if (best_.solved() && best_.length <= path.size()) return;
    record_solution(best_, how.backwards ? undoing(path) : path, false);
    best_.algorithm = how.width > 0 ? "beam" : "construction";
    best_.heuristic = how.width > 0 ? "learned" : "none";
  }

  // All solutions have the same parity, so a better one is at least two moves shorter.
  void try_for_proof(std::uint64_t nodes) {
    if (is_over() || !job_.may_prove) return;
    tally_ = try_to_prove(job_, tally_, best_.length - 2, tally_.counters.generated + nodes);
    if (tally_.solved()) best_ = tally_;
  }

  const Job& job_;
  const Options& options_;
  const Board& start_;
  const Board& goal_;
  int beam_cells_;
  Pace pace_;
  Result tally_;  // The work so far, and the bound that it has proven.
  Result best_;
};

}  // namespace npuzzle::detail
