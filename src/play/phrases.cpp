#include "play/phrases.hpp"

#include <array>

namespace play {
namespace {

std::string count_moves(std::size_t count) {
  return std::to_string(count) + (count == 1 ? " move" : " moves");
}

}  // namespace

std::string describe_move(const Board& board, Move move) {
  constexpr std::array kTileWays = {" up", " right", " left", " down"};  // By the blank's move.
  return "slide " + std::to_string(board[neighbour(board.shape(), board.blank(), move)]) +
         kTileWays[static_cast<int>(move)];
}

std::string describe_plan(const Plan& plan) {
  return count_moves(plan.moves.size()) +
         (plan.shortest ? " (shortest)" : " (--fast, not proven shortest)");
}

std::string hint(const Game& game) {
  return "Hint: " + describe_move(game.board(), game.plan()->moves.front()) +
         ". To go: " + describe_plan(*game.plan());
}

std::string congratulation(const Game& game, const std::optional<Plan>& par) {
  const std::size_t made = game.moves_made();
  const std::string solved =
      "Solved in " + count_moves(made) + (game.helped() ? ", with help" : "");
  if (!par) return solved + "!";
  if (made > par->moves.size()) {
    return solved + ": " + std::to_string(made - par->moves.size()) + " over par.";
  }
  if (made < par->moves.size()) return solved + ": under par!";
  return solved + (par->shortest && !game.helped() ? ": a perfect game!" : ": on par.");
}

}  // namespace play
