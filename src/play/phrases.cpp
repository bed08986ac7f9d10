#include "play/phrases.hpp"

#include <array>

#include "npuzzle/text/write.hpp"

namespace play {
namespace {

std::string count_of(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

bool is_shortest(const npuzzle::Result& plan) { return plan.status == npuzzle::Status::Optimal; }

}  // namespace

std::string describe_move(const Board& board, Move move) {
  constexpr std::array kTileWays = {" up", " right", " left", " down"};  // By the blank's move.
  return std::to_string(tile_moved(board, move)) + kTileWays[static_cast<int>(move)];
}

std::string describe_plan(const npuzzle::Result& plan) {
  return count_of(plan.length, "move") +
         (is_shortest(plan) ? " (shortest)" : " (--fast, not proven shortest)");
}

std::string hint(const Board& board, const npuzzle::Result& plan) {
  return "Hint: slide " + describe_move(board, plan.path.front()) +
         ". To go: " + describe_plan(plan);
}

std::string congratulation(const Game& game, const std::optional<npuzzle::Result>& par) {
  const std::size_t made = game.moves().size();
  const std::string solved =
      "Solved in " + count_of(made, "move") + (game.helped() ? ", with help" : "");
  if (!par) return solved + "!";
  if (made > par->length) return solved + ": " + std::to_string(made - par->length) + " over par.";
  if (made < par->length) return solved + ": under par!";
  return solved + (is_shortest(*par) && !game.helped() ? ": a perfect game!" : ": on par.");
}

bool is_worth_reviewing(const Game& game, const std::optional<npuzzle::Result>& par) {
  return game.moves().size() > (par ? par->lower_bound : 0);
}

std::string describe_review(const npuzzle::Review& review) {
  const std::string text = "Review: " + count_of(review.length, "move");
  const std::string mistakes = count_of(review.mistakes.size(), "mistake");
  if (review.proven()) {
    return text + ", " + mistakes + "; the shortest has " + std::to_string(review.shortest) + ".";
  }
  return text + "; the shortest has " + std::to_string(review.lower_bound) + " to " +
         std::to_string(review.shortest) + ". Unproven up to move " +
         std::to_string(review.unjudged) + ", with " +
         count_of(review.shortcuts.size(), "shortcut") + "; " + mistakes + " after that.";
}

std::string describe_mistake(const Board& before, std::size_t number, Move played,
                             const npuzzle::Path& better) {
  return "Move " + std::to_string(number) + ": you slid " + describe_move(before, played) +
         "; better was " + (better.empty() ? "to stop" : describe_move(before, better.front())) +
         ".";
}

std::string describe_shortcut(std::size_t first, std::size_t last, const npuzzle::Path& better) {
  return "Moves " + std::to_string(first) + " to " + std::to_string(last) +
         (better.empty() ? " lead nowhere" : " can be done in " + std::to_string(better.size())) +
         ".";
}

std::string describe_shorter(const Board& start, const npuzzle::Path& solution) {
  std::string text = "A shorter solution slides ";
  npuzzle::MoveWriter writer(start, npuzzle::Notation::Numbers);
  for (const Move move : solution) writer.write(move, text);
  return text + ".";
}

}  // namespace play
