// All that one run of a plain search did, for those who want to watch it think.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "npuzzle/core/moves.hpp"

namespace npuzzle {

// What became of a node in the end.
enum class Fate : std::uint8_t {
  Expanded,
  Goal,
  Open,       // Still waiting for its turn.
  Duplicate,  // Dropped, since the search had its board already.
  CutOff,     // Beyond IDA*'s bound or the move limit, or outside the beam.
};

struct SearchTree {
  // A path from the start. Nodes are known by their place in `nodes`.
  struct Node {
    std::size_t parent;  // A root is its own parent; IDA* has one for each iteration.
    Move move;           // From the parent.
    int g;
    int h;
    int f;
    Fate fate;
    std::size_t step;  // Its place among the expansions, from 1; or 0.
    std::size_t twin;  // For a duplicate, the node that had its board first.
    std::vector<std::size_t> children;
    int steps;  // Of its move: 1, or with Metric::Multi the tiles that slide.
  };

  std::vector<Node> nodes;
  std::vector<std::size_t> expansions;  // In order.
};

}  // namespace npuzzle
