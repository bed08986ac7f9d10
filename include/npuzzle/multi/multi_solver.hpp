// Shortest solutions in the multi-tile metric, where a slide of any tiles of one line is one move.
#pragma once

#include <algorithm>
#include <map>
#include <mutex>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "npuzzle/core/metric.hpp"
#include "npuzzle/core/solvability.hpp"
#include "npuzzle/multi/ending.hpp"
#include "npuzzle/solver/move_range.hpp"
#include "npuzzle/solver/variant.hpp"

namespace npuzzle {

// Keep one for many boards: it builds tables as they begin to pay. Any number of threads may call
// it at once. Every member throws std::invalid_argument at a request that it cannot serve.
class MultiSolver {
 public:
  static constexpr int kMaxCells = 16;

  // It takes the limits, the threads and the cache, and no choice of method.
  explicit MultiSolver(Options options = {})
      : options_(detail::for_variant(std::move(options), "the multi-tile metric")),
        cores_(options_.threads),
        memory_(options_.memory_limit_mb),
        services_{TableCache(options_.cache_dir), options_.on_notice, cores_} {}

  static void check_size(Shape shape) {
    if (shape.cells() <= kMaxCells) return;
    throw std::invalid_argument("a " + to_text(shape) +
                                " board is too large for the multi-tile metric, which is solved on "
                                "up to 16 cells (4x4)");
  }

  // The result's lengths count slides. Its path lists single steps, as any other does.
  Result solve(const Board& start, const Board& goal, const Observer& observer = {},
               MoveRange range = {}) {
    check_size(goal.shape());
    Result result = detail::by_parity(is_solvable(start, goal), start == goal);
    if (result.status != Status::Limit) return result;
    result.heuristic = name(HeuristicKind::Pdb);
    result.counters.peak_states = 1;
    result.lower_bound = std::max<std::uint64_t>(range.at_least, 1);
    detail::Budget budget(options_.time_limit, observer);
    deepen(endings(start, goal), std::min(range.at_most, options_.max_moves), budget, result);
    return result;
  }

  // Builds the best tables for a goal now, and saves them in the cache, if there is one. Returns
  // what stopped that, if anything; throws std::system_error if saving failed.
  Stop prepare_tables(const Board& goal, const Observer& observer = {}) {
    check_size(goal.shape());
    const detail::CoreInUse core(cores_);
    detail::Budget budget(options_.time_limit, observer);
    for (const Ending& ending : endings(goal, goal)) {
      if (!sets_for(ending).prepare(budget)) {
        return budget.spent() ? budget.stop() : Stop::MemoryLimit;
      }
    }
    return Stop::None;
  }

 private:
  using Ending = detail::multi::Ending;
  using Endings = std::array<Ending, 2>;
  using TableSets = detail::multi::TableSets;

  static Endings endings(const Board& start, const Board& goal) {
    return {Ending(start, goal, detail::multi::kAlongRow),
            Ending(start, goal, detail::multi::kAlongColumn)};
  }

  TableSets& sets_for(const Ending& ending) {
    const Shape shape = ending.shape();
    const std::lock_guard lock(mutex_);
    return sets_
        .try_emplace({shape.rows, shape.cols, ending.blank_row()}, shape, ending.blank_row(),
                     services_, memory_)
        .first->second;
  }

  void deepen(Endings both, std::uint64_t max_moves, detail::Budget& budget, Result& result) {
    const detail::CoreInUse core(cores_);
    for (; result.lower_bound <= max_moves; ++result.lower_bound) {
      const std::uint64_t before = result.counters.generated;
      std::optional<Path> path;
      for (Ending& ending : both) {
        if (path) break;
        path = ending.search(static_cast<int>(result.lower_bound), sets_for(ending), cores_, budget,
                             result);
      }
      if (result.counters.generated > before) {
        result.iterations.push_back({result.lower_bound, result.counters.generated - before});
      }
      if (path) return detail::record_solution(result, *path, result.lower_bound, true);
      result.stop = budget.stop();
      if (budget.spent()) return;
    }
    result.stop = Stop::MoveLimit;
  }

  Options options_;
  detail::Cores cores_;
  detail::MemoryBudget memory_;
  detail::TableServices services_;
  std::mutex mutex_;
  std::map<std::tuple<int, int, int>, TableSets> sets_;  // By shape and the blank's row.
};

}  // namespace npuzzle
