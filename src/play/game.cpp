#include "play/game.hpp"

#include "npuzzle/game/apply.hpp"

namespace play {

std::optional<Turn> Game::move(Move move) {
  return board_.can_move(move) ? take({move}) : std::nullopt;
}

std::optional<Turn> Game::push(npuzzle::Tile tile) {
  const npuzzle::Path line = moves_to_slide(board_, tile);
  return line.empty() ? std::nullopt : take({line.front(), static_cast<int>(line.size())});
}

std::optional<Turn> Game::undo() {
  if (turns_.empty()) return {};
  const Turn back = {opposite(turns_.back().move), turns_.back().tiles};
  turns_.pop_back();
  moves_.resize(moves_.size() - back.tiles);
  board_ = after_moves(board_, npuzzle::Path(back.tiles, back.move));
  return back;
}

std::optional<Turn> Game::take(Turn turn) {
  if (won()) return {};
  turns_.push_back(turn);
  moves_.insert(moves_.end(), turn.tiles, turn.move);
  board_ = after_moves(board_, npuzzle::Path(turn.tiles, turn.move));
  return turn;
}

}  // namespace play
