// A short and narrow beam search that keeps its tree. Each position in it should have an estimate
// of one more than its best child: temporal-difference learning, on a tree.
#pragma once

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>
#include <vector>

#include "engines/beam/guide.hpp"
#include "platform/words.hpp"
#include "train/starts.hpp"

namespace train {

#if defined(NPUZZLE_DETAIL_X86) && defined(__AVX512BW__)
using Arithmetic = npuzzle::detail::WordsIn<npuzzle::detail::SixteenLanes>;
#elif defined(NPUZZLE_DETAIL_X86) && defined(__AVX2__)
using Arithmetic = npuzzle::detail::WordsIn<npuzzle::detail::EightLanes>;
#else
using Arithmetic = npuzzle::detail::PortableWords;
#endif

class Lookahead {
 public:
  Lookahead(const Guide& guide, const npuzzle::detail::Neighbours& neighbours)
      : guide_(guide), neighbours_(neighbours), bytes_(guide.position_bytes()) {}

  // Returns whether it reached the goal.
  bool search(const Tiles& start, std::size_t width, int depth) {
    positions_.resize(std::max(positions_.size(), (width * depth + 1) * bytes_));
    nodes_.assign(1, {guide_.set_up<Arithmetic>(start.data(), position(0)), kNone,
                      blank_of(start, guide_.layout()), kNone});
    bool solved = nodes_[0].evaluation.manhattan == 0;
    for (level_ = 0; depth > 0 && !solved; --depth) {
      solved = list_children();
      keep_children(solved ? 0 : width);
    }
    return solved;
  }

  // After a search that did not reach the goal: its lowest estimate, and a board on the way there.
  int last_estimate() const { return nodes_[level_].evaluation.estimate; }
  Tiles last_board() {
    const std::uint8_t* tiles = guide_.tiles(position(nodes_[nodes_[level_].parent].parent));
    return {tiles, tiles + guide_.layout().shape.cells()};
  }

  // Adds the positions that were expanded, depth first, so that each resembles the one before.
  void teach(Lesson& lesson) {
    for (int index = static_cast<int>(nodes_.size()) - 1; index > 0; --index) {
      Node& node = nodes_[index];
      float value = moves(node);
      if (node.target != kUnexpanded) {
        value += kLambda * (node.target - value);
        node.sibling = std::exchange(nodes_[node.parent].child, index);
      }
      back_up(node, value);
    }
    add_samples(nodes_[0].child, lesson);
  }

 private:
  static constexpr int kNone = -1;
  static constexpr float kUnexpanded = std::numeric_limits<float>::max();
  static constexpr float kLambda = 0.6F;  // How much of a child's own correction its parent sees.

  struct Node {
    Evaluation evaluation;
    int parent;
    int blank;
    int move;
    float target = kUnexpanded;
    int child = kNone;
    int sibling = kNone;
  };

  static float moves(const Node& node) {
    return static_cast<float>(node.evaluation.estimate) / kOneMove;
  }
  std::uint8_t* position(std::size_t index) { return &positions_[index * bytes_]; }
  void back_up(const Node& node, float value) {
    nodes_[node.parent].target = std::min(nodes_[node.parent].target, 1 + value);
  }

  bool list_children() {
    children_.clear();
    bool solved = false;
    for (int index = level_; index < std::ssize(nodes_); ++index) {
      const Node& node = nodes_[index];
      Parent parent;
      guide_.prepare<Arithmetic>(position(index), node.evaluation, node.blank, parent);
      for (int move = 0; move < 4; ++move) {
        const int from = neighbours_(node.blank, npuzzle::kMoves[move]);
        if (from == npuzzle::kNoCell || move == 3 - node.move) continue;
        Evaluation& after = children_.emplace_back(Node{{}, index, from, move}).evaluation;
        guide_.after<Arithmetic>(parent, from, npuzzle::kMoves[move], after);
        after.estimate =
            after.manhattan == 0 ? 0 : std::max(after.estimate, after.manhattan * kOneMove);
        solved = solved || after.manhattan == 0;
      }
    }
    return solved;
  }

  void keep_children(std::size_t width) {
    order_.clear();
    for (const Node& child : children_) order_.push_back(&child);
    std::sort(order_.begin(), order_.end(), [](const Node* a, const Node* b) {
      return a->evaluation.estimate < b->evaluation.estimate;
    });
    level_ = static_cast<int>(nodes_.size());
    for (const Node* child : order_) {
      const auto is_same = [&](const Node& kept) {
        return kept.evaluation.totals.sum == child->evaluation.totals.sum;
      };
      if (nodes_.size() == level_ + width ||
          std::any_of(nodes_.begin() + level_, nodes_.end(), is_same)) {
        back_up(*child, moves(*child));
        continue;
      }
      std::memcpy(position(nodes_.size()), position(child->parent), bytes_);
      guide_.slide(position(nodes_.size()), nodes_[child->parent].blank, child->blank);
      nodes_.push_back(*child);
    }
  }

  void add_samples(int index, Lesson& lesson) {
    for (; index != kNone; index = nodes_[index].sibling) {
      const Node& node = nodes_[index];
      const std::uint8_t* tiles = guide_.tiles(position(index));
      lesson.samples.push_back({node.blank, node.move, moves(node), node.target});
      lesson.tiles.insert(lesson.tiles.end(), tiles, tiles + lesson.layout.shape.cells());
      add_samples(node.child, lesson);
    }
  }

  const Guide& guide_;
  const npuzzle::detail::Neighbours& neighbours_;
  std::size_t bytes_;
  std::vector<Node> nodes_;
  int level_ = 0;  // The first node of the last level.
  std::vector<Node> children_;
  std::vector<const Node*> order_;
  Tiles positions_;
};

}  // namespace train
