#include "play/adviser.hpp"

#include <new>

#include "npuzzle/review/review.hpp"
#include "play/phrases.hpp"

namespace play {

npuzzle::Result Adviser::plan(const Game& game, const npuzzle::Observer& observer) {
  npuzzle::Result plan = coach_.plan(game.board(), game.goal(), observer);
  if (!plan.solved() && plan.stop != npuzzle::Stop::Caller) {
    throw std::bad_alloc();  // Nothing else stops --fast on a board of this size.
  }
  return plan;
}

std::vector<Remark> Adviser::review(const Game& game, const npuzzle::Observer& observer) const {
  npuzzle::Solver solver(options_);
  const npuzzle::Review found =
      npuzzle::review(solver, game.start(), game.goal(), game.moves(), options_, observer);
  std::vector<Remark> remarks = {{describe_review(found), game.start()}};
  Board board = game.start();
  std::size_t made = 0;
  const auto remark_on = [&](std::size_t first, std::size_t last, const npuzzle::Path& better) {
    while (made + 1 < first) board.move(game.moves()[made++]);
    const Move played = game.moves()[made];
    remarks.push_back({first == last ? describe_mistake(board, first, played, better)
                                     : describe_shortcut(first, last, better),
                       board, tile_moved(board, played),
                       better.empty() ? npuzzle::kBlank : tile_moved(board, better.front())});
  };
  // Shortcuts lie among the first moves, which have no verdict, and mistakes after those.
  for (const auto& shortcut : found.shortcuts) {
    remark_on(shortcut.first, shortcut.last, shortcut.better);
  }
  for (const auto& mistake : found.mistakes) {
    remark_on(mistake.number, mistake.number, mistake.better);
  }
  constexpr std::uint64_t kMostToList = 80;  // Enough for any 4x4 board.
  if (found.shortest < found.length && found.shortest <= kMostToList) {
    remarks.push_back({describe_shorter(game.start(), found.path), game.start()});
  }
  return remarks;
}

}  // namespace play
