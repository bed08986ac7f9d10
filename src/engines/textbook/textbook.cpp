// Says any problem as a domain, and runs the search that the options name on it.
#include <map>

#include "engines/ida/pattern_tables.hpp"
#include "engines/textbook/any_heuristic.hpp"
#include "engines/textbook/beam.hpp"
#include "engines/textbook/dfs.hpp"
#include "engines/textbook/domains.hpp"
#include "engines/textbook/recorder.hpp"
#include "npuzzle/core/idastar.hpp"
#include "npuzzle/search/bfs.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle::detail {
namespace {

Result in_steps(Result result) { return result; }

Result in_steps(ResultWith<Stroke> result) {
  for (const Stroke stroke : result.moves) {
    result.path.insert(result.path.end(), stroke.steps, stroke.move);
  }
  return static_cast<Result>(result);
}

class Textbook {
 public:
  Textbook(const Job& job, Algorithm algorithm, const AnyHeuristic& heuristic)
      : job_(job), algorithm_(algorithm), heuristic_(heuristic) {}

  // With the most compact kind of state that holds the board. Speed is no concern for a record.
  Result run() const {
    if (job_.options.on_tree) return in_metric<ByteState<>, true>();
    if (job_.shape().cells() <= PackedState::kMaxCells) return in_metric<PackedState, false>();
    return job_.shape().cells() <= 32 ? in_metric<ByteState<32>, false>()
                                      : in_metric<ByteState<>, false>();
  }

 private:
  template <class Tiles, bool Records>
  Result in_metric() const {
    const MoveOrder order = job_.options.order.value_or(kUsualOrder);
    const SlidingPuzzle<Tiles, AnyHeuristic> usual(job_.problem.goal, heuristic_, order);
    typename decltype(usual)::State start(job_.problem.start);
    merge_alike(start.tiles);
    const auto search = [&](const auto& domain) {
      if constexpr (Records) {
        return record(domain, start);
      } else {
        return within_limits(domain, start, sizeof(Tiles));
      }
    };
    switch (job_.problem.metric) {
      case Metric::Multi: return search(MultiTile(usual, order));
      case Metric::Cost: return search(CostByTile(usual));
      default: return search(usual);
    }
  }

  // Boards that differ only in tiles which the problem cannot tell apart are one state.
  template <class Tiles>
  void merge_alike(Tiles& tiles) const {
    const Goal& goal = job_.problem.goal;
    std::map<Tile, Tile> first_alike;
    for (int cell = 0; cell < goal.shape().cells() && !goal.is_whole(); ++cell) {
      const Tile tile = tiles[cell];
      const Tile look = job_.problem.metric == Metric::Cost ? goal.number(tile) : goal.kind(tile);
      if (tile != kBlank) tiles.put(cell, first_alike.emplace(look, tile).first->second);
    }
  }

  LinearRank rank() const {
    const bool ignores_g = algorithm_ == Algorithm::Greedy || algorithm_ == Algorithm::Beam;
    return ignores_g ? LinearRank(Greedy()) : Weighted(job_.options.weight);
  }

  template <class Domain>
  Result record(const Domain& domain, const typename Domain::State& start) const {
    const bool cuts_off = algorithm_ == Algorithm::IdaStar || algorithm_ == Algorithm::Beam;
    SearchTree tree;
    const Recorder recorder(domain, rank(), cuts_off ? Fate::CutOff : Fate::Open, tree);
    Result result = within_limits(recorder, recorder.start(start), 2 * sizeof start);
    if (job_.budget.stop() != Stop::MemoryLimit) job_.options.on_tree(tree);  // Or it starts again.
    return result;
  }

  template <class Domain>
  Result within_limits(const Domain& domain, const typename Domain::State& start,
                       std::uint64_t state_bytes) const {
    constexpr std::uint64_t kUncountedBytes = 1 << 20;  // Enough for nearly any 3x3 board.
    // The lists double as they grow, and hold the old copy while they do. Depth-first search has
    // most of its states on its path too.
    const std::uint64_t bytes = (2 * state_bytes + 36) * (algorithm_ == Algorithm::Dfs ? 2 : 1);
    const bool keeps_states = algorithm_ != Algorithm::IdaStar || job_.options.on_tree;
    Lease lease(job_.resources.memory);
    Limits limits;
    limits.max_moves = job_.max_moves();
    limits.max_states = 1 << 30;  // They are numbered in 32 bits.
    limits.keep_going = [&](const Result& so_far) {
      // A search asks every 2,048 expansions, most of which add up to three states.
      const Counters& work = so_far.counters;
      const std::uint64_t held = job_.options.on_tree ? work.generated : work.peak_states;
      const std::uint64_t wanted = keeps_states ? (held + 3 * 2048) * bytes : 0;
      return (wanted <= kUncountedBytes || lease.claim_for_states(wanted, job_.budget)) &&
             job_.budget.report(so_far);
    };
    const std::size_t width = job_.options.width.value_or(kUsualBeamWidth);
    switch (algorithm_) {
      case Algorithm::IdaStar: return in_steps(idastar(domain, start, limits, rank()));
      case Algorithm::Bfs: return in_steps(bfs(domain, start, limits));
      case Algorithm::Dfs: return in_steps(dfs(domain, start, limits));
      case Algorithm::Beam: return in_steps(plain_beam(domain, start, width, limits));
      default: return in_steps(astar(domain, start, limits, rank()));
    }
  }

  const Job& job_;
  Algorithm algorithm_;
  const AnyHeuristic& heuristic_;
};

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
  const auto run = [&](const Job& own, const PdbSet* set) {
    const AnyHeuristic heuristic(kind, own.problem.goal, own.problem.metric, set);
    return Textbook(own, algorithm, heuristic).run();
  };
  Result result;
  if (kind != HeuristicKind::Pdb) {
    result = run(job, nullptr);
  } else if (const PatternJob own(job); own.ladder->climb_to(0, job.budget)) {
    const std::shared_ptr<const PdbSet> set = own.set();
    result = run(job.with({own.start, own.goal, job.problem.metric, job.problem.range}), set.get());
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
