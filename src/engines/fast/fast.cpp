// A short solution toward a whole goal in single moves, at any size.
#include "engines/fast/anytime_beam.hpp"
#include "engines/large/large.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace npuzzle::detail {
namespace {

Result run_large(const Job& job) {
  return solve_large(job, [&](const Remainder& rest) {
    return AnytimeBeam(job.with({rest.start, rest.goal, job.problem.metric})).run();
  });
}

// Ever wider beams gain less than luck does, so ample time goes to several runs. The first is the
// one that needs no limit, and so the limit can only shorten the answer.
Result best_of_runs(const Job& job) {
  Options options = job.options;
  options.time_limit.reset();
  Result best = run_large({job.problem, options, job.resources, job.budget, job.may_prove});
  const double each = std::max(5 * job.budget.seconds_used(), job.budget.seconds_left() / 12);
  while (best.status == Status::Solved && !job.budget.spent() &&
         job.budget.seconds_left() > each / 8 && job.budget.report(best)) {
    options.time_limit = std::min(each, job.budget.seconds_left());
    Budget part = job.budget.part(options.time_limit);
    Result next = run_large({job.problem, options, job.resources, part, job.may_prove});
    add(best.counters, next.counters);
    next.counters = best.counters;
    if (next.solved() && length_of(next.path, job.problem) < length_of(best.path, job.problem)) {
      best = std::move(next);
    }
  }
  return best;
}

}  // namespace

Result fast_toward_whole(const Job& job) {
  const Problem& problem = job.problem;
  const bool is_plain = problem.goal.is_whole() && problem.metric == Metric::Single;
  if (is_plain ? suits_learned_beam(problem.start, problem.goal.example())
               : job.shape().searchable()) {
    return AnytimeBeam(job).run();
  }
  constexpr double kAmpleSecondsPerMove = 50e-6;
  const auto distance = static_cast<double>(distance_bound({problem.start, problem.goal}));
  const bool has_ample_time = job.options.time_limit && distance < 1e6 &&
                              job.budget.seconds_left() > distance * kAmpleSecondsPerMove;
  return has_ample_time ? best_of_runs(job) : run_large(job);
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
  } else if (goal.is_whole()) {  // It was too long to keep.
    detail::retrace_large(start, goal.example(), emit, [&] { return wanted; });
  } else {
    const Problem problem = {start, goal};
    detail::Walk walk(problem);
    const auto until_solved = [&](Move move) {
      wanted = wanted && (!walk.step(move) || visit(move));
    };
    detail::construct(start, detail::completion(start, goal), until_solved,
                      [&] { return wanted && !walk.has_arrived(); });
  }
  return wanted;
}

}  // namespace npuzzle
