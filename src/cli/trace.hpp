// A recorded search, in the forms that --trace and --tree print.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "cli/input.hpp"
#include "npuzzle/game/apply.hpp"
#include "npuzzle/search/search_tree.hpp"

namespace cli {

struct Recording {
  using Node = npuzzle::SearchTree::Node;

  const Puzzle& puzzle;
  const Result& result;
  const npuzzle::SearchTree& tree;
  std::size_t steps;  // How many of its expansions to show.
  Notation notation;
  mutable std::size_t last_node = 0;
  mutable Board last_board = *puzzle.start;

  bool is_root(std::size_t node) const { return tree.nodes[node].parent == node; }

  // Of the move that made the node.
  static npuzzle::Path steps_of(const Node& node) { return npuzzle::Path(node.steps, node.move); }

  // By way of the last one asked for, since a depth-first search is far from its root. A node comes
  // after its parent, and all roots have the same board.
  Board board_at(std::size_t node) const {
    const auto or_start = [&](std::size_t any) { return is_root(any) ? 0 : any; };
    npuzzle::Path down;
    node = or_start(node);
    for (std::size_t up = std::exchange(last_node, node); up != node;) {
      const Node& later = tree.nodes[std::max(up, node)];
      for (const npuzzle::Move move : steps_of(later)) {
        up > node ? void(last_board.move(opposite(move))) : down.push_back(move);
      }
      (up > node ? up : node) = or_start(later.parent);
    }
    for (; !down.empty(); down.pop_back()) last_board.move(down.back());
    return last_board;
  }

  std::string move_name(const Board& from, const Node& child) const {
    npuzzle::MoveStyle style(notation);
    style.labels = puzzle.labels;
    style.counts = true;
    return to_text(from, steps_of(child), style);
  }

  std::string method() const {
    return result.algorithm + (", heuristic " + std::string(result.heuristic));
  }
};

// Graphviz DOT.
void print_tree(const Recording& recording, Console& console);

}  // namespace cli
