// The inputs to try: the edge cases, and then random ones. All keep the judge's promises.
#pragma once

#include <cstdint>
#include <deque>

#include "npuzzle/game/shuffler.hpp"
#include "stress/case.hpp"

namespace stress {

// The board with its last two tiles swapped, which cannot reach it.
Board swapped(const Board& board);

// The problem's own, or the standard one where each case brings its goal.
Board usual_goal(const Rules& rules, npuzzle::Shape shape);

class Inputs {
 public:
  Inputs(Reference& reference, std::uint64_t seed);

  Input next();

 private:
  void add_edges();
  void add_near(const Board& goal, Input& edges);
  void add_far(const Board& goal, Input& edges);
  Board random_goal(npuzzle::Shape shape);
  Case random_case();
  Case fifteen_after(const Board& start, std::uint64_t moves);

  Reference& reference_;
  const Rules& rules_;
  npuzzle::Shuffler shuffler_;
  std::deque<Input> edges_;
};

}  // namespace stress
