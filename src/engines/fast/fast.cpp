// A short solution of any problem, at any size.
#include "engines/fast/anytime_beam.hpp"
#include "engines/large/large.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace npuzzle::detail {
namespace {

constexpr std::uint64_t kMaxKeptMoves = 1 << 24;  // Beyond about this they are only counted.
constexpr std::uint64_t kNearNodes = 100000;
constexpr std::uint64_t kMovesWhenLate = 1 << 21;  // So many are still made after a stop.

Result unsolved(const Problem& problem, const char* algorithm, const char* heuristic) {
  Result result;
  result.algorithm = algorithm;
  result.heuristic = heuristic;
  result.lower_bound = distance_bound(problem);
  return result;
}

// One run on a board that is too large for the learned beam, toward `whole`. If the options have a
// time limit, the clock sets its widths; otherwise it is wide for some seconds. A huge board then
// has a width of one, and its moves are not kept, since they can be made again.
Result run_large(const Job& job, const Board& whole, bool gathers = true) {
  constexpr std::uint64_t kPositionsPerReport = 8192;
  constexpr std::uint64_t kMovesForRest = 20000;  // As the learned beam's share of the time.
  constexpr std::uint64_t kMostUnpaced = 6 * kMaxKeptMoves;  // A few far tiles can take more.
  constexpr std::uint64_t kBytesPerWidth = 1024;
  Budget& budget = job.budget;
  Result result = unsolved(job.problem, "beam", "squared-distance");
  const std::uint64_t distance = distance_bound({job.problem.start, whole});
  const bool is_paced = job.options.time_limit.has_value();
  std::size_t widest =
      is_paced ? 8192
               : std::min<std::size_t>(kMaxKeptMoves / (distance + job.shape().cells()), 128);
  Lease lease(job.resources.memory);
  while (is_paced && !lease.try_resize(2 * distance + widest * kBytesPerWidth)) {
    if ((widest /= 2) == 1) return result;
  }
  const bool is_kept = widest > 1;
  Walk walk(job.problem, is_kept ? kUnlimited : 0);
  walk.reserve(2 * distance);

  Pace pace;
  Stopwatch watch;
  std::uint64_t expanded = 0;
  bool gives_up = false;
  bool follows_clock = is_paced;
  Effort effort = {{}, [&](Move move) { walk.step(move); }};
  effort.cores = is_paced ? &job.resources.cores : nullptr;
  effort.counts_slides = job.problem.metric == Metric::Multi;
  effort.width = [&](std::uint64_t moves_left) -> std::size_t {
    const bool is_constructing =
        std::exchange(expanded, effort.work.expanded) == effort.work.expanded;
    if (is_constructing || effort.work.expanded >= kPositionsPerReport) {
      pace.record(effort.work.expanded, std::exchange(watch, {}).seconds());
      add(result.counters, std::exchange(effort.work, {}));
      budget.report(result);
    }
    gives_up = gives_up || (budget.spent() && moves_left > kMovesWhenLate);
    if (budget.spent()) return gives_up ? 0 : 1;
    if (!is_kept) return 1;
    const double seconds = budget.seconds_left();
    // A fixed width gives way only once it is plain that the time will not do.
    follows_clock = follows_clock || (seconds < 8 * budget.seconds_used() &&
                                      pace.width(moves_left, 2 * seconds) < widest);
    if (!follows_clock) return result.counters.expanded < kMostUnpaced ? widest : 1;
    return std::clamp<std::size_t>(pace.width(moves_left + kMovesForRest, seconds), 1, widest);
  };
  const std::optional<Remainder> rest =
      gathers ? shrink(job.problem.start, whole, effort)
              : construct_down_to(kMaxSearchCells, job.problem.start, whole, effort.emit);
  add(result.counters, effort.work);
  if (!rest) return result;
  if (!is_kept) {
    construct(rest->start, rest->goal, effort.emit);
    return walk.finish(result);
  }
  if (is_paced) lease.try_resize(2 * distance);
  budget.hold_bound(result);
  const Problem last = {rest->start, rest->goal, beam_metric(job.problem)};
  const Result finish = AnytimeBeam(job.with(last)).run();
  add(result.counters, finish.counters);
  for (const Move move : finish.path) walk.step(move);
  return walk.finish(result);
}

// The first run is the one without a limit, so that a limit can only shorten the answer. Ever wider
// beams gain less than luck does, so ample time then goes to several runs.
Result best_of_runs(const Job& job, const Board& whole) {
  constexpr double kAmpleSecondsPerMove = 100e-6;
  Budget& budget = job.budget;
  Options options = job.options;
  options.time_limit.reset();
  Result best = run_large({job.problem, options, job.resources, budget, job.may_prove}, whole);
  const double least = budget.seconds_used();
  const auto run_again = [&](bool gathers) {
    Budget part = budget.part(options.time_limit.value_or(budget.seconds_left()));
    Result next =
        run_large({job.problem, options, job.resources, part, job.may_prove}, whole, gathers);
    add(next.counters, best.counters);
    best.counters = next.counters;
    if (next.solved() && next.length < best.length) best = next;
    return next.solved();
  };
  const auto may_gain = [&] { return best.status == Status::Solved && budget.report(best); };
  // Gathering may stir up a board that is nearly solved.
  const auto distance = static_cast<double>(distance_bound({job.problem.start, whole}));
  if (distance < 6 * job.shape().cells() && may_gain()) run_again(false);
  const double each = std::max(distance * kAmpleSecondsPerMove, budget.seconds_left() / 12);
  while (job.options.time_limit && budget.seconds_left() > least && may_gain()) {
    options.time_limit = std::min(std::max(each, 5 * least), budget.seconds_left());
    if (!run_again(true)) break;
  }
  return best;
}

// Places lines until a goal that is not whole is met.
Result by_construction(const Job& job, const Board& whole) {
  const Result result = unsolved(job.problem, "construction", "none");
  Walk walk(job.problem, kMaxKeptMoves);
  const auto goes_on = [&] {
    return !walk.is_over() && (job.budget.report(result) || walk.length() < kMovesWhenLate);
  };
  construct(
      job.problem.start, whole, [&](Move move) { walk.step(move); }, goes_on);
  return walk.is_over() ? walk.finish(result) : result;
}

}  // namespace

Result search_fast(const Job& job) {
  const Problem& problem = job.problem;
  if (is_trained_for(problem) && suits_learned_beam(problem.start, problem.goal.example())) {
    return AnytimeBeam(job).run();
  }
  // The other ways can be far off on a board that is a few moves from its goal.
  if (Result near = try_near(job, kNearNodes); near.solved()) return near;
  if (!is_trained_for(problem) && job.shape().searchable()) return AnytimeBeam(job).run();
  const Board whole = completion(problem.start, problem.goal);
  if (problem.goal.is_whole()) return best_of_runs(job, whole);
  Result first = by_construction(job, whole);
  const std::uint64_t steps = first.path.empty() ? first.length : first.path.size();
  // A beam stirs the free tiles too, so it pays only if construction costs more than moving them
  // all.
  if (steps <= distance_bound({problem.start, problem.goal.example()})) return first;
  const Result second = best_of_runs(job, whole);
  return second.solved() && second.length < first.length ? second : first;
}

std::optional<Path> short_path(const Job& job, std::optional<double> seconds) {
  Budget budget = job.budget.part(seconds);
  Options options;
  options.time_limit = seconds;
  const Problem problem = {job.problem.start, job.problem.goal, job.problem.metric};
  Result result = search_fast({problem, options, job.resources, budget, false});
  return result.solved() ? std::optional(std::move(result.path)) : std::nullopt;
}

// The network is told the last move, and assumes that the next does not undo it. The least over all
// last moves is free of that.
std::function<int(const Board&)> learned_estimate(const Board& goal) {
  const network::Layout layout = Orientation(goal, goal, false).layout();
  const auto guide = std::make_shared<const network::Guide>(network::weights_for(layout), layout);
  return [goal, guide, layout](const Board& board) {
    if (board == goal) return 0;
    const std::vector<std::uint8_t> tiles = Orientation(board, goal, false).tiles();
    const auto blank =
        static_cast<int>(std::find(tiles.begin(), tiles.end(), layout.home) - tiles.begin());
    std::vector<std::uint8_t> position(guide->position_bytes());
    const network::Totals totals =
        guide->set_up<PortableWords>(tiles.data(), position.data()).totals;
    std::int32_t least = INT32_MAX;
    for (const Move move : kMoves) {
      const int from = neighbour(layout.shape, blank, opposite(move));
      if (from == kNoCell) continue;
      least = std::min(least,
                       guide->estimate<PortableWords>(position.data(), totals, from, blank, move));
    }
    return std::max(1, (least + network::kOneMove / 2) / network::kOneMove);
  };
}

}  // namespace npuzzle::detail

namespace npuzzle {

bool for_each_move(const Board& start, const Goal& goal, const Result& result,
                   const std::function<bool(Move)>& visit) {
  bool wanted = true;
  const auto emit = [&](Move move) { wanted = wanted && visit(move); };
  if (!result.path.empty() || result.length == 0) {
    for (const Move move : result.path) emit(move);
  } else if (detail::is_small(goal.shape())) {  // The path was not wanted.
    for (const Move move : astar(start, goal.example(), Manhattan(goal)).path) emit(move);
  } else {  // It was too long to keep.
    const Problem problem = {start, goal};
    detail::Walk walk(problem, 0);
    const auto until_solved = [&](Move move) {
      if (!walk.is_over()) emit(move);
      walk.step(move);
    };
    const auto goes_on = [&] { return wanted && !walk.is_over(); };
    detail::Effort effort = {[&](std::uint64_t) { return goes_on() ? 1 : 0; }, until_solved};
    std::optional rest = detail::Remainder{start, detail::completion(start, goal)};
    if (result.algorithm == std::string("beam")) rest = shrink(start, rest->goal, effort);
    if (rest) detail::construct(rest->start, rest->goal, until_solved, goes_on);
  }
  return wanted;
}

}  // namespace npuzzle
