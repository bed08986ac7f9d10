// Runs the search that the options name, on any problem.
#include "engines/ida/pattern_tables.hpp"
#include "engines/textbook/beam.hpp"
#include "engines/textbook/dfs.hpp"
#include "engines/textbook/puzzle.hpp"
#include "engines/textbook/recorder.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/search/bfs.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle::detail {
namespace {

LinearRank rank_for(const Job& job, Algorithm algorithm) {
  const bool ignores_g = algorithm == Algorithm::Greedy || algorithm == Algorithm::Beam;
  return ignores_g ? LinearRank(Greedy()) : Weighted(job.options.weight);
}

template <class Domain>
Result run_named(const Job& job, Algorithm algorithm, const Domain& domain) {
  const typename Domain::State start = domain.start();
  const bool keeps_states = algorithm != Algorithm::IdaStar || job.options.on_tree;
  Lease lease(job.resources.memory);
  Limits limits = job.limits();
  limits.keep_going = [&](const Result& so_far) {
    // A record has a node for each state that was generated. Depth-first search has most of its
    // states on its path too.
    const Counters& work = so_far.counters;
    const std::uint64_t held = job.options.on_tree ? 2 * work.generated : work.peak_states;
    const std::uint64_t states = held * (algorithm == Algorithm::Dfs ? 2 : 1);
    return (!keeps_states || job.has_room(lease, states, sizeof start)) &&
           job.budget.report(so_far);
  };
  const std::size_t width = job.options.width.value_or(kUsualBeamWidth);
  const LinearRank rank = rank_for(job, algorithm);
  switch (algorithm) {
    case Algorithm::IdaStar: return in_steps(idastar(domain, start, limits, rank));
    case Algorithm::Bfs: return in_steps(bfs(domain, start, limits));
    case Algorithm::Dfs: return in_steps(dfs(domain, start, limits));
    case Algorithm::Beam: return in_steps(plain_beam(domain, start, width, limits));
    default: return in_steps(astar(domain, start, limits, rank));
  }
}

// With the most compact kind of state that holds the board. Speed is no concern for a record.
Result run_textbook(const Job& job, Algorithm algorithm, HeuristicKind kind, const PdbSet* set) {
  const AnyHeuristic heuristic(kind, job.problem.goal, job.problem.metric, set);
  const auto run = [&](const auto& domain) { return run_named(job, algorithm, domain); };
  if (job.options.on_tree) {
    const bool cuts_off = algorithm == Algorithm::IdaStar || algorithm == Algorithm::Beam;
    SearchTree tree;
    Result result = run(Recorder({job, heuristic}, rank_for(job, algorithm),
                                 cuts_off ? Fate::CutOff : Fate::Open, tree));
    if (job.budget.stop() != Stop::MemoryLimit) job.options.on_tree(tree);  // Or it starts again.
    return result;
  }
  const int cells = job.shape().cells();
  if (cells <= PackedState::kMaxCells) return run(Puzzle<PackedState>(job, heuristic));
  if (cells <= 32) return run(Puzzle<ByteState<32>>(job, heuristic));
  return run(Puzzle<ByteState<>>(job, heuristic));
}

// A* where it keeps few enough states, and where IDA* would have too many ways to each.
Algorithm algorithm_for(const Job& job) {
  if (job.options.algorithm != Algorithm::Auto) return job.options.algorithm;
  if (job.options.width) return Algorithm::Beam;
  const bool is_usual = job.problem.goal.is_whole() && job.problem.metric != Metric::Cost;
  const bool deepens = is_usual && !is_small(job.shape()) && is_optimal(job.options);
  return deepens ? Algorithm::IdaStar : Algorithm::AStar;
}

HeuristicKind heuristic_for(const Job& job, Algorithm algorithm) {
  if (algorithm == Algorithm::Bfs || algorithm == Algorithm::Dfs) return HeuristicKind::None;
  if (names_tables(job.options)) return HeuristicKind::Pdb;
  if (job.options.heuristic != HeuristicKind::Auto) return job.options.heuristic;
  const bool is_plain = is_small(job.shape()) || job.problem.metric == Metric::Cost;
  return is_plain ? HeuristicKind::Manhattan : HeuristicKind::LinearConflict;
}

}  // namespace

Result search_textbook(const Job& job) {
  const Algorithm algorithm = algorithm_for(job);
  const HeuristicKind kind = heuristic_for(job, algorithm);
  Result result;
  if (kind != HeuristicKind::Pdb) {
    result = run_textbook(job, algorithm, kind, nullptr);
  } else if (const PatternJob own(job); own.ladder->climb_to(0, job.budget)) {
    const std::shared_ptr<const PdbSet> set = own.set();
    const Problem relabelled = {own.start, own.goal, job.problem.metric, job.problem.range};
    result = run_textbook(job.with(relabelled), algorithm, kind, set.get());
    result.tables = set->name;
  }
  result.algorithm = name(algorithm);
  result.heuristic = name(kind);
  return result;
}

// The table of the whole space is a ladder's only level, which a batch earns by its A*.
Result search_small(const Job& job) {
  constexpr double kSecondsPerBoard = 100e-9;  // To expand it, or at most to enter it in the table.
  const Board& goal = job.problem.goal.example();
  const auto levels = [&] {
    const double boards = factorial(goal.shape().cells()) / 2.0;
    const auto build = [goal](const std::vector<Words>&) {
      return std::make_shared<const DistanceTable>(goal);
    };
    return std::vector<Level>{{{}, build, 8 * boards, boards * kSecondsPerBoard, 1.0 / 8}};
  };
  const auto ladder = job.resources.ladder(
      to_text(goal.shape()) + " whole " + std::to_string(goal.blank()), false, levels);
  Result result = search_textbook(job);
  job.budget.charge(static_cast<double>(result.counters.expanded) * kSecondsPerBoard);
  ladder->contribute(job.budget);
  if (const auto table = ladder->current<DistanceTable>()) {
    job.resources.keep_whole_space(goal, table);
  }
  return result;
}

}  // namespace npuzzle::detail
