// Cuts an iteration into subtrees, in alphabetical order. Each two moves of slack make a subtree
// about seven times larger, so those of equal slack are far more alike than those of equal depth.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "engines/ida/path_ranges.hpp"
#include "engines/ida/pattern_tables.hpp"
#include "npuzzle/core/linear_conflict.hpp"

namespace npuzzle::detail {

// The last two are filled in only if there is a set of tables.
struct Subtree {
  Board board;
  std::string prefix;  // The moves that lead to it.
  std::uint32_t fsm_state = 0;
  Distances distances = {};

  static Subtree root(const Board& board, const PdbSet* set, const std::string& prefix = "") {
    if (set == nullptr) return {board, prefix};
    return {board, prefix, set->fsm.start(board.blank()), set->catalogue.distances(board)};
  }

  bool allows(Move move, const PdbSet* set) const {
    if (set != nullptr) return DuplicateFsm::allows(fsm_state, static_cast<int>(move)) != 0;
    return board.can_move(move) && !prefix.ends_with(letter(opposite(move)));
  }

  Subtree child(Move move, const PdbSet* set) const {
    Subtree next = {board, prefix + letter(move)};
    next.board.move(move);
    if (set == nullptr) return next;
    const int from = next.board.blank();
    next.fsm_state = set->fsm.after(fsm_state, static_cast<int>(move));
    next.distances = set->catalogue.after(distances, board, {board[from], from, board.blank()});
    return next;
  }
};

class Frontier {
 public:
  using Visit = std::function<bool(const Subtree&)>;  // False stops the walk.

  // It goes by this set, which need not be the search's, or without one by linear conflict.
  Frontier(const PatternSearch& search, const PdbSet* set, int bound)
      : search_(search), set_(set), bound_(bound) {}

  int root_slack() const { return slack(root_); }

  // Visits the first node with at most `max_slack` on each path in the range, once its subtree
  // lies wholly within it. False if stopped.
  bool walk(const PathRange& range, int max_slack, const Visit& visit) {
    return descend(root_, range, max_slack, visit);
  }

 private:
  int slack(const Subtree& node) const {
    const int h =
        set_ != nullptr ? set_->catalogue.estimate(node.distances) : conflict_.estimate(node.board);
    return (bound_ - static_cast<int>(node.prefix.size()) - h) / 2;
  }

  bool descend(const Subtree& node, const PathRange& range, int max_slack, const Visit& visit) {
    const int own = slack(node);
    if (own < 0) return true;
    if (own <= max_slack && range.holds(PathRange::starting_with(node.prefix))) return visit(node);
    for (const Move move : kMoves) {
      if (!node.allows(move, set_)) continue;
      if (!range.meets(PathRange::starting_with(node.prefix + letter(move)))) continue;
      if (++search_.tally.counters.generated % 1024 == 0 && !search_.report()) return false;
      if (!descend(node.child(move, set_), range, max_slack, visit)) return false;
    }
    return true;
  }

  const PatternSearch& search_;
  const PdbSet* set_;
  int bound_;
  Subtree root_ = Subtree::root(search_.own.start, set_);
  LinearConflict conflict_{search_.own.goal};
};

}  // namespace npuzzle::detail
