// One iteration of IDA* on the line graph: is there a solution of exactly this many moves whose
// last one is along a row? Nodes are expanded in batches, so that their table reads overlap.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engines/multi/database.hpp"
#include "npuzzle/core/board.hpp"
#include "npuzzle/core/result.hpp"
#include "platform/cpu.hpp"

namespace npuzzle::detail::multi {

constexpr int kViews = 3;  // Databases, each with its own colouring. The largest distance counts.
using Views = std::vector<Database>;

class Iteration {
 public:
  Iteration(const Views& views, const Board& start, const Board& goal, int moves)
      : views_(views),
        graph_(views[0].graph),
        start_(start),
        goal_(goal),
        moves_(moves),
        root_(root()) {}

  // The moves to spare, by the estimate. Below zero there is nothing to search.
  int slack() const { return moves_ - 1 - *std::max_element(root_.h.begin(), root_.h.end()); }

  // The ways to choose the first `depth` moves.
  std::size_t branches(int depth) const {
    return depth == 0 ? 1 : branches(depth - 1) * (graph_.lines(axis_at(depth)) - 1);
  }

  // Searches one of those. keep_going() is told of the work since its last call.
  std::optional<Path> search(int depth, std::size_t branch,
                             const std::function<bool(const Counters&)>& keep_going) const {
    Walk walk = {std::vector<std::vector<Node>>(moves_), depth, branch, keep_going, {}};
    walk.levels[0] = {root_};
    descend(walk, 0, 1);
    return walk.solution;
  }

 private:
  struct Node {
    std::array<Colours, kViews> colours;
    std::array<std::uint8_t, kViews> h;
    std::uint16_t parent;
    std::uint8_t line;
    std::uint8_t entered_at;  // To leave there would be no move.
  };

  struct Walk {
    std::vector<std::vector<Node>> levels;  // Each holds the children of a batch of the one above.
    int fixed_depth;
    std::size_t branch;
    const std::function<bool(const Counters&)>& keep_going;
    std::optional<Path> solution;
  };

  static constexpr std::size_t kBatch = 128;
  static constexpr std::size_t kMaxChildren = 7;

  Axis axis_at(int depth) const { return (moves_ - depth) % 2 == 1 ? kAlongRow : kAlongColumn; }

  Node root() const {
    const Axis axis = axis_at(0);
    const std::vector<int> home = goal_.cells();
    Node node = {};
    node.line = static_cast<std::uint8_t>(graph_.line(axis, start_.blank()));
    node.entered_at = static_cast<std::uint8_t>(graph_.line(other(axis), start_.blank()));
    for (int view = 0; view < kViews; ++view) {
      for (int cell = 0; cell < start_.shape().cells(); ++cell) {
        if (cell == start_.blank()) continue;
        const int place = graph_.place(kAlongRow, goal_.blank(), home[start_[cell]]);
        node.colours[view] |= (views_[view].goal >> 2 * place & 3)
                              << 2 * graph_.place(axis, start_.blank(), cell);
      }
      node.h[view] =
          static_cast<std::uint8_t>(views_[view].distance(axis, node.line, node.colours[view]));
    }
    return node;
  }

  // `held` counts the nodes down to this depth. False once the search is over.
  bool descend(Walk& walk, int depth, std::size_t held) const {
    const std::size_t count = walk.levels[depth].size();
    if (depth + 1 == moves_) {
      for (std::size_t leaf = 0; leaf < count && !walk.solution; ++leaf) try_leaf(walk, leaf);
      return !walk.solution;
    }
    for (std::size_t first = 0; first < count; first += kBatch) {
      const std::size_t end = std::min(first + kBatch, count);
      std::vector<Node>& children = walk.levels[depth + 1];
      generate(walk, depth, first, end);
      const Counters work = {end - first, children.size(), held + children.size()};
      for (int view = 0; view < kViews; ++view) prune(children, depth + 1, view);
      if (!walk.keep_going(work) || !descend(walk, depth + 1, held + children.size())) return false;
    }
    return true;
  }

  // The children start out with their parents' colours and distances.
  void generate(Walk& walk, int depth, std::size_t first, std::size_t end) const {
    const int exits = graph_.lines(axis_at(depth + 1)) - 1;
    const bool is_fixed = depth < walk.fixed_depth;
    const int first_exit = is_fixed ? static_cast<int>(walk.branch / branches(depth) % exits) : 0;
    const int end_exit = is_fixed ? first_exit + 1 : exits;
    walk.levels[depth + 1].resize((end - first) * (end_exit - first_exit));
    Node* child = walk.levels[depth + 1].data();
    for (std::size_t parent = first; parent < end; ++parent) {
      const Node node = walk.levels[depth][parent];
      for (int exit = first_exit; exit < end_exit; ++exit) {
        *child++ = {node.colours, node.h, static_cast<std::uint16_t>(parent),
                    static_cast<std::uint8_t>(exit + (exit >= node.entered_at ? 1 : 0)), node.line};
      }
    }
  }

  // Brings one view of the nodes up to date, and drops those that it puts too far from the goal.
  void prune(std::vector<Node>& nodes, int depth, int view) const {
    const Database& database = views_[view];
    const Axis axis = axis_at(depth);
    const Turn* turns = &graph_.turn(other(axis), 0, 0);
    const int lines = graph_.lines(axis);
    const std::uint64_t* bits = database.bits + database.block(axis, 0);
    const auto block_bits = static_cast<std::uint32_t>(64 * database.index.words());
    std::array<std::uint32_t, kBatch * kMaxChildren> entries;
    std::uint32_t* entry = entries.data();
    for (Node& node : nodes) {
      node.colours[view] = turns[node.entered_at * lines + node.line](node.colours[view]);
      *entry = node.line * block_bits + database.index.rank(node.colours[view]);
      prefetch(bits + *entry++ / 64);
    }
    const int moves_left = moves_ - 1 - depth;
    entry = entries.data();
    Node* kept = nodes.data();
    for (const Node& node : nodes) {
      const int h = Database::beside(node.h[view], bit_at(bits, *entry++));
      *kept = node;
      kept->h[view] = static_cast<std::uint8_t>(h);
      kept += h <= moves_left ? 1 : 0;
    }
    nodes.resize(kept - nodes.data());
  }

  // Its colours are the goal's, but its tiles may not be.
  void try_leaf(Walk& walk, std::size_t leaf) const {
    std::vector<int> stops(moves_, goal_.shape().col(goal_.blank()));
    for (int depth = moves_ - 1; depth > 0; --depth) {
      stops[depth - 1] = walk.levels[depth][leaf].line;
      leaf = walk.levels[depth][leaf].parent;
    }
    Board board = start_;
    Path path;
    for (int depth = 0; depth < moves_; ++depth) {
      const Move forth = axis_at(depth) == kAlongRow ? Move::Right : Move::Down;
      const int steps = stops[depth] - graph_.line(other(axis_at(depth)), board.blank());
      for (int step = 0; step < std::abs(steps); ++step) {
        board.move(path.emplace_back(steps > 0 ? forth : opposite(forth)));
      }
    }
    if (board == goal_) walk.solution = path;
  }

  const Views& views_;
  const LineGraph& graph_;
  const Board& start_;
  const Board& goal_;
  int moves_;
  Node root_;
};

}  // namespace npuzzle::detail::multi
