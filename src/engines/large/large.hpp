// A short solution for a board that is too large for the learned beam.
#pragma once

#include "engines/beam/pace.hpp"
#include "engines/bound.hpp"
#include "engines/job.hpp"
#include "engines/large/gather.hpp"
#include "engines/large/line_search.hpp"
#include "engines/large/reduction.hpp"

namespace npuzzle::detail {

// Beyond about this a solution is counted but not kept.
constexpr std::uint64_t kMaxKeptMoves = 1 << 24;

// The learned beam loses its way on a long board, unless that is nearly solved.
inline bool suits_learned_beam(const Board& start, const Board& goal) {
  const Shape shape = start.shape();
  return shape.searchable() && (std::max(shape.rows, shape.cols) <= 40 ||
                                distance_bound({start, goal}) < 8U * shape.cells());
}

// Gathers the tiles, and then places outer lines until the rest is small. None if it was stopped.
inline std::optional<Remainder> shrink(const Board& start, const Board& goal, Effort& effort) {
  constexpr int kLongestRest = 24;
  Reduction reduction(start, goal);
  reduction.peel(kMaxSearchCells, [](const LineFrame&) { return false; });  // The solved lines.
  const Remainder open = reduction.remainder();
  if (suits_learned_beam(open.start, open.goal)) return open;
  reduction = Reduction(open.start, open.goal);
  HomedBoard& board = reduction.board();
  const bool are_near =
      gather(board, effort) < 12;  // Construction is better at fetching far tiles.
  const auto solve_line = [&](const LineFrame& side) {
    if (effort.width(kFinishingMoves * side.length * side.depth) == 0) return false;
    const LineFrame frame = from_better_end(board, side);
    if (are_near) search_line(board, frame, effort);
    LineSolver(board, frame, effort.emit).solve();
    return true;
  };
  const int cells = kLongestRest * std::min(board.shape.rows, board.shape.cols);
  if (!reduction.peel(std::min(cells, kMaxSearchCells), solve_line)) return {};
  return reduction.remainder();
}

// Makes again the moves that solve_large() counted and did not keep.
inline void retrace_large(const Board& start, const Board& goal, std::function<void(Move)> emit,
                          const std::function<bool()>& keep_going) {
  Effort effort = {[&](std::uint64_t) { return keep_going() ? 1 : 0; }, std::move(emit)};
  const std::optional<Remainder> rest = shrink(start, goal, effort);
  if (rest) construct(rest->start, rest->goal, effort.emit, keep_going);
}

// Solves all but a part that suits solve_rest(), in single moves.
inline Result solve_large(const Job& job,
                          const std::function<Result(const Remainder&)>& solve_rest) {
  constexpr std::uint64_t kPositionsPerReport = 8192;
  constexpr std::uint64_t kMovesWhenLate = 1 << 21;  // So many are still made after a stop.
  constexpr std::uint64_t kMovesForRest = 20000;     // As the learned beam's share of the time.
  constexpr std::uint64_t kBytesPerWidth = 1024;
  const Board& goal = job.problem.goal.example();
  Result result;
  result.algorithm = "beam";
  result.heuristic = "squared-distance";
  const std::uint64_t distance = result.lower_bound = distance_bound({job.problem.start, goal});

  // Without a clock the beam takes two seconds at most, and on a huge board its width is one.
  const std::uint64_t fixed_width =
      std::min<std::uint64_t>(kMaxKeptMoves / (distance + job.shape().cells()), 128);
  const bool is_huge = fixed_width <= 1;

  // Widths that follow the clock cannot be repeated, so their moves need memory, however many.
  // That is worth it only with time for a beam, at some ten million positions a second.
  const std::uint64_t path_bytes = is_huge ? 2 * distance : 0;
  const bool has_time = !is_huge || job.budget.seconds_left() * 1e7 > static_cast<double>(distance);
  std::size_t widest = job.options.time_limit && has_time ? 8192 : 0;
  Lease lease(job.resources.memory);
  while (widest > 0 && !lease.try_resize(path_bytes + widest * kBytesPerWidth)) widest /= 2;
  const bool is_paced = widest > 0;
  const bool is_kept = is_paced || !is_huge;

  Path path;
  path.reserve(is_kept ? 2 * distance : 0);
  std::uint64_t unkept = 0;
  std::uint64_t expanded = 0;
  bool gives_up = false;
  Pace pace;
  Stopwatch watch;
  Effort effort = {{}, [&](Move move) { is_kept ? path.push_back(move) : void(++unkept); }};
  effort.cores = is_paced ? &job.resources.cores : nullptr;
  effort.counts_slides = job.problem.metric == Metric::Multi;
  effort.width = [&](std::uint64_t moves_left) -> std::size_t {
    const bool is_constructing =
        std::exchange(expanded, effort.work.expanded) == effort.work.expanded;
    if (is_constructing || effort.work.expanded >= kPositionsPerReport) {
      pace.record(effort.work.expanded, std::exchange(watch, {}).seconds());
      add(result.counters, std::exchange(effort.work, {}));
      job.budget.report(result);
    }
    gives_up = gives_up || (job.budget.spent() && moves_left > kMovesWhenLate);
    if (job.budget.spent()) return gives_up ? 0 : 1;
    if (!is_paced) return is_huge ? 1 : fixed_width;
    const std::size_t paced = pace.width(moves_left + kMovesForRest, job.budget.seconds_left());
    return std::clamp<std::size_t>(paced, 1, widest);
  };
  const std::optional<Remainder> rest = shrink(job.problem.start, goal, effort);
  add(result.counters, effort.work);
  if (!rest) return result;
  if (is_kept) {
    lease.try_resize(path_bytes);
    job.budget.hold_bound(result);
    const Result finish = solve_rest(*rest);
    if (!finish.solved()) return result;
    add(result.counters, finish.counters);
    path.insert(path.end(), finish.path.begin(), finish.path.end());
  } else {
    construct(rest->start, rest->goal, effort.emit, [] { return true; });
  }
  result.length = path.size() + unkept;
  result.path = std::move(path);
  result.status = result.length == distance ? Status::Optimal : Status::Solved;
  return result;
}

}  // namespace npuzzle::detail
