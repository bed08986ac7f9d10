#include "play/game.hpp"

namespace play {

std::optional<npuzzle::Slide> Game::move(Move move) {
  if (won() || !board_.can_move(move)) return {};
  history_.push_back(move);
  return slide(move);
}

std::optional<npuzzle::Slide> Game::undo() {
  if (history_.empty()) return {};
  const Move back = opposite(history_.back());
  history_.pop_back();
  return slide(back);
}

std::optional<Move> Game::move_of(npuzzle::Tile tile) const {
  for (const Move move : npuzzle::kMoves) {
    const int cell = neighbour(board_.shape(), board_.blank(), move);
    if (cell != npuzzle::kNoCell && board_[cell] == tile) return move;
  }
  return {};
}

npuzzle::Slide Game::slide(Move move) {
  if (plan_ && !plan_->moves.empty() && plan_->moves.front() == move) {
    plan_->moves.erase(plan_->moves.begin());
  } else {
    plan_.reset();
  }
  const int to = board_.blank();
  const npuzzle::Tile tile = board_.move(move);
  return {tile, board_.blank(), to};
}

}  // namespace play
