// Cuts an iteration into subtrees, in alphabetical order. Each two moves of slack make a subtree
// about seven times larger, so subtrees of equal slack are far more alike than those of equal
// depth.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "npuzzle/core/linear_conflict.hpp"
#include "npuzzle/ida/node.hpp"
#include "npuzzle/ida/path_ranges.hpp"

namespace npuzzle::detail {

struct Subtree {
  Board board;
  std::string prefix;  // The moves that lead to it.
  std::uint32_t fsm_state;
};

class Frontier {
 public:
  // Both return false to stop the walk.
  using Visit = std::function<bool(const Subtree&)>;
  using CountNode = std::function<bool()>;

  // With null views and machine, it goes by linear conflict.
  Frontier(const Board& start, const Board& goal, const Views* views, const FsmRow* fsm, int bound,
           CountNode count_node)
      : conflict_(goal),
        views_(views),
        fsm_(fsm),
        bound_(bound),
        count_node_(std::move(count_node)),
        here_{start, "", first_fsm_state(start.blank())} {
    for (int view = 0; view < kViews; ++view) {
      root_h_[view] = views != nullptr ? (*views)[view].estimate(start) : conflict_.estimate(start);
    }
  }

  int root_slack() const { return slack(root_h_); }

  // Visits the first node with at most `max_slack` on each path in the range, once its subtree
  // lies wholly within it. False if stopped.
  bool walk(const PathRange& range, int max_slack, const Visit& visit) {
    return descend(root_h_, range, max_slack, visit);
  }

 private:
  using Estimates = std::array<int, kViews>;

  int slack(const Estimates& h) const {
    return (bound_ - static_cast<int>(here_.prefix.size()) - std::max(h[0], h[1])) / 2;
  }

  bool descend(const Estimates& h, const PathRange& range, int max_slack, const Visit& visit) {
    if (slack(h) < 0) return true;
    if (slack(h) <= max_slack && range.holds(PathRange::starting_with(here_.prefix))) {
      return visit(here_);
    }
    bool goes_on = true;
    const std::uint32_t state = here_.fsm_state;
    for (const Move move : kMoves) {
      if (!goes_on || !is_allowed(move, state) ||
          !range.meets(PathRange::starting_with(here_.prefix + letter(move)))) {
        continue;
      }
      const Estimates next = after(h, move);
      here_.board.move(move);
      here_.prefix += letter(move);
      if (fsm_ != nullptr) here_.fsm_state = fsm_[state][static_cast<int>(move)];
      goes_on = count_node_() && descend(next, range, max_slack, visit);
      here_.prefix.pop_back();
      here_.board.move(opposite(move));
    }
    here_.fsm_state = state;
    return goes_on;
  }

  bool is_allowed(Move move, std::uint32_t state) const {
    if (fsm_ != nullptr) return fsm_[state][static_cast<int>(move)] != kRefused;
    return here_.board.can_move(move) && !here_.prefix.ends_with(letter(opposite(move)));
  }

  Estimates after(const Estimates& h, Move move) const {
    const Board& board = here_.board;
    const int from = neighbour(board.shape(), board.blank(), move);
    const Slide slide = {board[from], from, board.blank()};
    if (views_ == nullptr) return {conflict_.after(h[0], board, slide), 0};
    return {(*views_)[0].after(h[0], board, slide), (*views_)[1].after(h[1], board, slide)};
  }

  LinearConflict conflict_;
  const Views* views_;
  const FsmRow* fsm_;
  int bound_;
  CountNode count_node_;
  Subtree here_;
  Estimates root_h_{};
};

}  // namespace npuzzle::detail
