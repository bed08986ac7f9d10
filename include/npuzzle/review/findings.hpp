// What a review says of a solution.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "npuzzle/core/metric.hpp"
#include "npuzzle/core/result.hpp"

namespace npuzzle {

// A move that brought the goal no nearer.
struct Mistake {
  std::uint64_t number;  // From 1, in the review's metric.
  std::size_t step;      // Where it starts in the played path, from 0.
  Path played;           // One step, or with Metric::Multi several.
  Path better;           // A move that starts a shortest solution. Empty at the goal.
  int cost;              // The moves that it lost: 2, or with Metric::Multi 1 or 2.
  Path way;              // That solution, from before this move.
};

// Moves that could not be judged one by one, but have a shorter way between their ends.
struct Shortcut {
  std::uint64_t first;  // From 1.
  std::uint64_t last;
  Path better;
};

// The moves that put one more row or column in place for good.
struct Stage {
  enum class Line : std::uint8_t { Row, Column, Rest };

  Line line;            // Rest is all that the last move completed.
  int number;           // Of the row or column, from 1.
  std::uint64_t first;  // Move, from 1.
  std::uint64_t last;
  std::uint64_t lost;  // By its mistakes and shortcuts. It may be more where moves are unjudged.
};

struct Review {
  Metric metric = Metric::Single;
  std::uint64_t length = 0;       // Of the solution that was played.
  std::uint64_t shortest = 0;     // Of the best that was found,
  Path path;                      // which is this.
  std::uint64_t lower_bound = 0;  // Proven: no solution is shorter.

  // Moves are judged from the last one back, so a limit leaves out this many first ones.
  std::uint64_t unjudged = 0;
  std::vector<Mistake> mistakes;    // All that come after those, in order.
  std::vector<Shortcut> shortcuts;  // Among those, in order. They do not overlap.
  std::vector<Stage> stages;        // In order, and without gaps.
  Stop stop = Stop::None;           // The limit that left them out, if it was not the board's size.

  // Then `shortest` is the fewest moves, and the mistakes' costs add up to `length - shortest`.
  bool proven() const { return unjudged == 0; }
};

}  // namespace npuzzle
