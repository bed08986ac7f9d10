// Cuts an iteration into subtrees, in alphabetical order. Each two moves of slack make a subtree
// about seven times larger, so subtrees of equal slack are far more alike than those of equal
// depth.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "engines/ida/duplicate_fsm.hpp"
#include "engines/ida/path_ranges.hpp"
#include "engines/pdb/catalogue.hpp"
#include "npuzzle/core/linear_conflict.hpp"

namespace npuzzle::detail {

struct Subtree {
  Board board;
  std::string prefix;  // The moves that lead to it.
  std::uint32_t fsm_state;
  Distances distances;

  Slide slide(Move move) const {
    const int from = neighbour(board.shape(), board.blank(), move);
    return {board[from], from, board.blank()};
  }

  void advance(Move move) {
    board.move(move);
    prefix += letter(move);
  }

  void advance(Move move, const Catalogue& catalogue, const DuplicateFsm& fsm) {
    fsm_state = fsm.after(fsm_state, static_cast<int>(move));
    distances = catalogue.after(distances, board, slide(move));
    advance(move);
  }
};

class Frontier {
 public:
  // Both return false to stop the walk.
  using Visit = std::function<bool(const Subtree&)>;
  using CountNode = std::function<bool()>;

  // With a null catalogue and machine, it goes by linear conflict.
  Frontier(const Board& start, const Board& goal, const Catalogue* catalogue,
           const DuplicateFsm* fsm, int bound, CountNode count_node)
      : conflict_(goal),
        catalogue_(catalogue),
        fsm_(fsm),
        bound_(bound),
        count_node_(std::move(count_node)),
        here_{start, "", 0, {}},
        root_h_(conflict_.estimate(start)) {
    if (catalogue == nullptr) return;
    here_.fsm_state = fsm->start(start.blank());
    here_.distances = catalogue->distances(start);
    root_h_ = catalogue->estimate(here_.distances);
  }

  int root_slack() const { return slack(root_h_); }

  // Visits the first node with at most `max_slack` on each path in the range, once its subtree
  // lies wholly within it. False if stopped.
  bool walk(const PathRange& range, int max_slack, const Visit& visit) {
    return descend(root_h_, range, max_slack, visit);
  }

 private:
  int slack(int h) const { return (bound_ - static_cast<int>(here_.prefix.size()) - h) / 2; }

  bool descend(int h, const PathRange& range, int max_slack, const Visit& visit) {
    if (slack(h) < 0) return true;
    if (slack(h) <= max_slack && range.holds(PathRange::starting_with(here_.prefix))) {
      return visit(here_);
    }
    bool goes_on = true;
    const std::uint32_t state = here_.fsm_state;
    const Distances distances = here_.distances;
    for (const Move move : kMoves) {
      if (!goes_on || !is_allowed(move) ||
          !range.meets(PathRange::starting_with(here_.prefix + letter(move)))) {
        continue;
      }
      const int next = advance(h, move);
      goes_on = count_node_() && descend(next, range, max_slack, visit);
      here_.prefix.pop_back();
      here_.board.move(opposite(move));
      here_.fsm_state = state;
      here_.distances = distances;
    }
    return goes_on;
  }

  bool is_allowed(Move move) const {
    if (fsm_ != nullptr) return DuplicateFsm::allows(here_.fsm_state, static_cast<int>(move)) != 0;
    return here_.board.can_move(move) && !here_.prefix.ends_with(letter(opposite(move)));
  }

  // Makes the move, and returns the new estimate.
  int advance(int h, Move move) {
    if (catalogue_ != nullptr) {
      here_.advance(move, *catalogue_, *fsm_);
      return catalogue_->estimate(here_.distances);
    }
    h = conflict_.after(h, here_.board, here_.slide(move));
    here_.advance(move);
    return h;
  }

  LinearConflict conflict_;
  const Catalogue* catalogue_;
  const DuplicateFsm* fsm_;
  int bound_;
  CountNode count_node_;
  Subtree here_;
  int root_h_;
};

}  // namespace npuzzle::detail
