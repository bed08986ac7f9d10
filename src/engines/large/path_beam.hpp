// A beam search whose positions are only paths of the blank, so that its cost does not grow with
// the board. It looks a few dozen moves ahead, and the first moves of its best path are played.
//
// The paths are kept in alphabetical order. One board then visits them all, by taking back the
// moves in which a path differs from the next. Rafaël Bocquet describes this walk round the beam's
// tree in the README of github.com/Rafbillpc/BaltosPuzzle.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

#include "engines/large/homed_board.hpp"
#include "npuzzle/core/result.hpp"
#include "platform/cores.hpp"
#include "platform/cpu.hpp"

namespace npuzzle::detail {

constexpr int kStride = 8;          // The moves that are played after each look ahead.
constexpr int kFinishingMoves = 6;  // For each tile, once all are near their homes.

// What the searches of a large board are given.
struct Effort {
  // The width to go on with, given about how many moves are still to come. 0 stops the search.
  std::function<std::size_t(std::uint64_t moves_left)> width;
  Emit emit;
  Cores* cores = nullptr;  // With them, the moves depend on how many there are.
  Counters work = {};
  bool counts_slides = false;  // Then each turn of the blank costs the score's turn_price().
};

// Up to 64 moves, from the highest bits down, so that paths compare as numbers.
struct ShortPath {
  Move operator[](unsigned i) const { return static_cast<Move>(words[i / 32] >> shift(i) & 3); }
  void set(unsigned i, Move move) { words[i / 32] |= static_cast<std::uint64_t>(move) << shift(i); }
  void drop(int moves) {
    words = {words[0] << 2 * moves | words[1] >> (64 - 2 * moves), words[1] << 2 * moves};
  }
  int shared_with(const ShortPath& other) const {
    const int bits = std::countl_zero(words[0] ^ other.words[0]);
    return (bits < 64 ? bits : 64 + std::countl_zero(words[1] ^ other.words[1])) / 2;
  }
  static unsigned shift(unsigned i) { return 62 - i % 32 * 2; }

  std::array<std::uint64_t, 2> words;
};

// A Score has a State, which each path carries, and three functions. allows(spot) says where the
// blank may go. change(board, step, state) is what a step adds to a path's cost, on the board
// before the step. bias(spot) is added for where a path ends.
template <class Score>
class PathBeam {
 public:
  struct Node {
    ShortPath path;
    int cost;
    int rank;  // With the bias.
    Spot blank;
    Spot came_from;
    [[no_unique_address]] typename Score::State state;
  };

  PathBeam(HomedBoard& board, const Score& score, typename Score::State state, Effort& effort)
      : board_(board), score_(score), effort_(effort) {
    nodes_.push_back({{}, 0, 0, board.blank, board.blank, state});
  }

  // Returns the best path. Its first kStride moves must be played before the next call.
  Node look_ahead(std::size_t width) {
    constexpr std::size_t kWidthWorthThread = 256;
    // A narrow beam does worse by looking far, since the bias knows only the moves played.
    const int horizon = std::clamp(kStride * static_cast<int>(std::bit_width(width)), depth_, 64);
    const std::size_t hands =
        std::min(nodes_.size() / kWidthWorthThread,
                 std::size_t(effort_.cores != nullptr ? effort_.cores->count() : 1));
    add(effort_.work,
        hands > 1 ? advance_apart(hands, width, horizon) : advance(nodes_, board_, width, horizon));
    const Node best = *std::min_element(
        nodes_.begin(), nodes_.end(), [](const Node& a, const Node& b) { return a.rank < b.rank; });
    std::erase_if(nodes_, [&](auto& node) { return node.path.shared_with(best.path) < kStride; });
    for (Node& node : nodes_) {
      node.path.drop(kStride);
      node.cost -= best.cost;
    }
    depth_ = horizon - kStride;
    return best;
  }

 private:
  // One move is too little work to share. So the paths are dealt out like cards, and a thread takes
  // each hand to the horizon on a copy of the board.
  Counters advance_apart(std::size_t count, std::size_t width, int horizon) {
    std::vector<std::vector<Node>> hands(count);
    std::vector<Counters> work(count);
    for (std::size_t i = 0; i < nodes_.size(); ++i) hands[i % count].push_back(nodes_[i]);
    const auto advance_hand = [&](std::size_t i) {
      HomedBoard copy = board_;
      work[i] = advance(hands[i], copy, (width + count - 1) / count, horizon);
    };
    parallel_for(count, effort_.cores, advance_hand, [] { return true; });
    nodes_.clear();
    for (const std::vector<Node>& hand : hands) {
      const auto added = nodes_.insert(nodes_.end(), hand.begin(), hand.end());
      std::inplace_merge(nodes_.begin(), added, nodes_.end(),
                         [](const Node& a, const Node& b) { return a.path.words < b.path.words; });
    }
    for (std::size_t i = 1; i < count; ++i) add(work[0], work[i]);
    return work[0];
  }

  // Leaves the board as it was.
  Counters advance(std::vector<Node>& nodes, HomedBoard& board, std::size_t width,
                   int horizon) const {
    const std::array<int, 4> strides = {board.shape.cols, -1, 1, -board.shape.cols};
    Spot* hole = &board.homes[board.cell(board.blank)];
    const auto slide = [&](Move move) {
      Spot* const left = std::exchange(hole, hole + strides[static_cast<int>(move)]);
      *left = *hole;
    };
    ShortPath walked = {};
    int steps = 0;
    const auto walk_to = [&](const ShortPath& path, int depth) {
      const int shared = std::min(depth, walked.shared_with(path));
      while (steps > shared) slide(opposite(walked[--steps]));
      for (walked = path; steps < depth; ++steps) slide(path[steps]);
    };
    Counters work;
    std::vector<Node> children;
    for (int depth = depth_; depth < horizon; ++depth) {
      children.clear();
      children.reserve(4 * nodes.size());
      for (const Node& node : nodes) {
        walk_to(node.path, depth);
        NPUZZLE_DETAIL_UNROLL
        for (const Move move : kMoves) {
          const Spot from = moved(node.blank, move);
          if (from == node.came_from || !score_.allows(from)) continue;
          Node& child = children.emplace_back(node);
          child.path.set(depth, move);
          child.came_from = std::exchange(child.blank, from);
          const Step step(node.blank, move, hole[strides[static_cast<int>(move)]]);
          child.cost += score_.change(board, step, child.state);
          const bool turns = from - node.blank != node.blank - node.came_from;
          if (effort_.counts_slides && turns) child.cost += score_.turn_price();
          child.rank = child.cost + score_.bias(from);
        }
      }
      add(work, {nodes.size(), children.size(), children.size()});
      keep_best(children, width);
      nodes.swap(children);
    }
    walk_to({}, 0);
    return work;
  }

  // Paths with the same cost and the same end count as one. That drops those that lead to the same
  // position, and keeps the beam varied.
  static void keep_best(std::vector<Node>& nodes, std::size_t width) {
    std::vector<int> ranks(nodes.size());
    std::transform(nodes.begin(), nodes.end(), ranks.begin(),
                   [](const Node& node) { return node.rank; });
    int limit = *std::min_element(ranks.begin(), ranks.end());
    int above = *std::max_element(ranks.begin(), ranks.end());
    while (limit < above) {  // Bisection beats sorting, since counting needs no branches.
      const int middle = std::midpoint(limit, above);
      unsigned kept = 0;
      for (const int rank : ranks) kept += rank <= middle ? 1 : 0;
      if (kept <= width) limit = middle + (kept < width ? 1 : 0);
      if (kept >= width) above = middle;
    }
    std::vector<std::uint64_t> seen(std::bit_ceil(4 * width));
    const int shift = std::countl_zero(std::uint64_t{seen.size() - 1});
    std::erase_if(nodes, [&](const Node& node) {
      const auto key = ~(std::uint64_t{node.blank} << 32 | static_cast<std::uint32_t>(node.cost));
      return node.rank > limit ||
             std::exchange(seen[key * 0x9E3779B97F4A7C15 >> shift], key) == key;
    });
    nodes.resize(std::min(nodes.size(), 2 * width));  // However many tie.
  }

  HomedBoard& board_;
  const Score& score_;
  Effort& effort_;
  std::vector<Node> nodes_;
  int depth_ = 0;
};

}  // namespace npuzzle::detail
