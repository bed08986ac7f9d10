// A recorded search, in the forms that --trace and --tree print.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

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

  bool is_root(std::size_t node) const { return tree.nodes[node].parent == node; }

  // Of the move that made the node.
  static npuzzle::Path steps_of(const Node& node) { return npuzzle::Path(node.steps, node.move); }

  Board board_at(std::size_t node) const {
    npuzzle::Path path;
    for (; !is_root(node); node = tree.nodes[node].parent) {
      path.insert(path.end(), tree.nodes[node].steps, tree.nodes[node].move);
    }
    std::reverse(path.begin(), path.end());
    return after_moves(*puzzle.start, path);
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
