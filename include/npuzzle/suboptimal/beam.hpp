// Beam search: breadth-first, but only the states with the lowest estimates go on to the next move.
// Time and memory are proportional to the width times the length.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "npuzzle/core/result.hpp"

namespace npuzzle::detail {

// `Guide` has a heuristic's estimate() and after(), and is 0 only at the goal.
template <class State, class Guide>
class Beam {
 public:
  Beam(const Board& start, const Guide& guide, std::size_t width)
      : guide_(guide), neighbours_(start.shape()), width_(width) {
    const State state(start);
    level_.push_back({state, 0, guide.estimate(state), start.blank(), kNoCell});
    std::size_t slots = 1024;
    while (slots < 16 * width) slots *= 2;
    recent_.resize(slots);
  }

  // Memory for a beam that goes this far.
  static std::uint64_t bytes(std::uint64_t width, std::uint64_t moves) {
    return width * (2 * sizeof(Node) + 4 * sizeof(Child) + 128 + 4 * moves);
  }

  // The path to the lowest estimate seen. That is the goal, unless the beam has lost its way or met
  // a limit; the caller then has to finish the path.
  Path run(const Limits& limits, Result& tally) {
    int best = level_[0].estimate;
    std::size_t best_depth = 0;
    while (best > 0 && links_.size() < best_depth + kPatience) {
      list_children(tally.counters);
      advance();
      if (level_.empty()) break;
      if (level_[0].estimate < best) {
        best = level_[0].estimate;
        best_depth = links_.size();
      }
      if (!may_go_on(limits, tally)) break;
    }
    Path path(best_depth);
    for (std::uint32_t index = 0; best_depth-- > 0; index = links_[best_depth][index] / 4) {
      path[best_depth] = kMoves[links_[best_depth][index] % 4];
    }
    return path;
  }

 private:
  static constexpr std::size_t kPatience = 60;  // Moves without a new best.

  struct Node {
    State state;
    std::uint64_t hash;
    int estimate;
    int blank;
    int came_from;
  };

  struct Child {
    std::uint64_t hash;
    int estimate;
    std::uint32_t link;  // The parent's place in its level, times four, plus the move.
  };

  // A state's hash is the exclusive or of these, so a slide changes it in two steps.
  static std::uint64_t tile_hash(Tile tile, int cell) {
    const std::uint64_t mixed = (std::uint64_t{tile} << 8 | cell) * 0x9E3779B97F4A7C15ULL;
    return (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9ULL;
  }

  // A forgetful set: missing a repeat only wastes a place in the beam.
  std::uint32_t& slot(std::uint64_t hash) { return recent_[hash >> 32 & (recent_.size() - 1)]; }
  static std::uint32_t mark(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash >> 8) | 1;
  }

  void list_children(Counters& counters) {
    children_.clear();
    for (std::uint32_t index = 0; index < level_.size(); ++index) {
      const Node& node = level_[index];
      for (const Move move : kMoves) {
        const int from = neighbours_(node.blank, move);
        if (from == kNoCell || from == node.came_from) continue;
        const Slide slide = {node.state[from], from, node.blank};
        const std::uint64_t hash =
            node.hash ^ tile_hash(slide.tile, from) ^ tile_hash(slide.tile, node.blank);
        ++counters.generated;
        if (std::exchange(slot(hash), mark(hash)) == mark(hash)) continue;
        children_.push_back({hash, guide_.after(node.estimate, node.state, slide),
                             index * 4 + static_cast<std::uint32_t>(move)});
      }
    }
    counters.expanded += level_.size();
    counters.peak_states =
        std::max<std::uint64_t>(counters.peak_states, level_.size() + children_.size());
  }

  // Leaves the best child first. Ties go by hash, so that every platform keeps the same children.
  void advance() {
    const auto better = [](const Child& a, const Child& b) {
      return a.estimate != b.estimate ? a.estimate < b.estimate : a.hash < b.hash;
    };
    if (children_.size() > width_) {
      std::nth_element(children_.begin(), children_.begin() + static_cast<std::ptrdiff_t>(width_),
                       children_.end(), better);
      children_.resize(width_);
    }
    if (!children_.empty()) {
      std::iter_swap(children_.begin(),
                     std::min_element(children_.begin(), children_.end(), better));
    }
    next_level_.clear();
    links_.emplace_back().reserve(children_.size());
    for (const Child& child : children_) {
      Node& node = next_level_.emplace_back(level_[child.link / 4]);
      const int from = neighbours_(node.blank, kMoves[child.link % 4]);
      node.state.apply({node.state[from], from, node.blank});
      node.hash = child.hash;
      node.estimate = child.estimate;
      node.came_from = std::exchange(node.blank, from);
      links_.back().push_back(child.link);
    }
    level_.swap(next_level_);
  }

  const Guide& guide_;
  Neighbours neighbours_;
  std::size_t width_;
  std::vector<Node> level_;
  std::vector<Node> next_level_;
  std::vector<Child> children_;
  std::vector<std::vector<std::uint32_t>> links_;  // By depth, then by place in the level.
  std::vector<std::uint32_t> recent_;
};

}  // namespace npuzzle::detail
