// The heuristic that the options name, as one type, so that each search is compiled once for all.
#pragma once

#include <variant>

#include "engines/ida/pdb_set.hpp"
#include "engines/job.hpp"
#include "npuzzle/core/function_heuristic.hpp"
#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/search/teaching_heuristics.hpp"

namespace npuzzle::detail {

class AnyHeuristic {
 public:
  // `set` is for HeuristicKind::Pdb.
  AnyHeuristic(HeuristicKind kind, const Goal& goal, Metric metric, const PdbSet* set)
      : admissible_(is_admissible(kind)), chosen_(choose(kind, goal, set)) {
    if (metric != Metric::Cost) return;
    if (auto* sum = std::get_if<TileCosts>(&chosen_)) sum->weigh_by_numbers(goal);
    if (auto* lines = std::get_if<Euclidean>(&chosen_)) lines->weigh_by_numbers(goal);
  }

  bool admissible() const { return admissible_; }

  template <class State>
  NPUZZLE_DETAIL_NOINLINE int estimate(const State& state) const {
    return std::visit([&](const auto& h) { return h.estimate(state); }, chosen_);
  }

  template <class State>
  int after(int estimate, const State& state, Slide slide) const {
    const auto* sum = std::get_if<TileCosts>(&chosen_);  // Quicker than a call.
    return sum != nullptr ? sum->after(estimate, state, slide) : slowly(estimate, state, slide);
  }

 private:
  using Chosen =
      std::variant<TileCosts, WithBlank, Euclidean, LinearConflict, AdditivePdb, FunctionHeuristic>;

  static Chosen choose(HeuristicKind kind, const Goal& goal, const PdbSet* set) {
    switch (kind) {
      case HeuristicKind::None: return NoEstimate(goal);
      case HeuristicKind::Misplaced: return Misplaced(goal);
      case HeuristicKind::ManhattanPenalty: return ManhattanPenalty(goal);
      case HeuristicKind::MisplacedWithBlank: return MisplacedWithBlank(goal);
      case HeuristicKind::ManhattanWithBlank: return ManhattanWithBlank(goal);
      case HeuristicKind::Euclidean: return Euclidean(goal);
      case HeuristicKind::LinearConflict: return LinearConflict(goal);
      case HeuristicKind::Pdb: return set->catalogue.additive(0);
      case HeuristicKind::Learned:
        return FunctionHeuristic(goal.example(), learned_estimate(goal.example()), false);
      default: return Manhattan(goal);
    }
  }

  template <class State>
  NPUZZLE_DETAIL_NOINLINE int slowly(int estimate, const State& state, Slide slide) const {
    return std::visit([&](const auto& h) { return h.after(estimate, state, slide); }, chosen_);
  }

  bool admissible_;
  Chosen chosen_;
};

}  // namespace npuzzle::detail
