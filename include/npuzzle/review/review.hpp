// Grades a solution: where it lost moves, and what was better.
#pragma once

#include "npuzzle/game/apply.hpp"
#include "npuzzle/review/findings.hpp"
#include "npuzzle/solver/front_door.hpp"

namespace npuzzle {

constexpr int kMaxExactReviewCells = 16;
constexpr double kUsualReviewSeconds = 5;  // For larger boards, unless a time limit is given.

// The time limit of `options` covers the whole review, and the solver's memory limit its findings
// too. Throws std::invalid_argument unless `played` solves the problem, and for Metric::Cost.
Review review(Solver& solver, const Problem& problem, const Path& played,
              const Options& options = {}, const Observer& observer = {});

inline Review review(Solver& solver, const Board& start, const Goal& goal, const Path& played,
                     const Options& options = {}, const Observer& observer = {}) {
  return review(solver, {start, goal}, played, options, observer);
}

}  // namespace npuzzle
