#include "play/advice.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>

#include "npuzzle/review/review.hpp"
#include "npuzzle/text/write.hpp"
#include "wording.hpp"

namespace play {
namespace {

using std::to_string;

bool is_shortest(const npuzzle::Result& plan) { return plan.status == npuzzle::Status::Optimal; }

npuzzle::Tile first_tile(Board board, const Path& moves) {
  return moves.empty() ? npuzzle::kBlank : board.move(moves.front());
}

std::string summary(const npuzzle::Review& review) {
  const std::string text = "Review: " + counted(review.length, "move");
  const std::string mistakes = counted(review.mistakes.size(), "mistake");
  if (review.proven()) {
    return text + ", " + mistakes + "; the shortest has " + to_string(review.shortest) + ".";
  }
  return text + "; the shortest has " + to_string(review.lower_bound) + " to " +
         to_string(review.shortest) + ". Unproven up to move " + to_string(review.unjudged) +
         ", with " + counted(review.shortcuts.size(), "shortcut") + "; " + mistakes +
         " after that.";
}

}  // namespace

npuzzle::Result plan_for(const Game& game, npuzzle::Coach& coach,
                         const npuzzle::Observer& observer) {
  npuzzle::Result plan = coach.plan(game.board(), game.goal(), observer);
  if (!plan.solved() && plan.stop != npuzzle::Stop::Caller) {
    throw std::bad_alloc();  // Nothing else stops --fast on a board of this size.
  }
  return plan;
}

std::vector<Remark> review_of(const Game& game, const npuzzle::Options& options,
                              const npuzzle::Observer& observer) {
  npuzzle::Solver solver(options);
  const npuzzle::Review found =
      npuzzle::review(solver, game.start(), game.goal(), game.moves(), options, observer);
  std::vector<Remark> remarks = {{summary(found), game.start()}};
  Board board = game.start();
  std::size_t made = 0;
  const auto go_to_move = [&](std::size_t number) {
    while (made + 1 < number) board.move(game.moves()[made++]);
    return game.moves()[made];
  };
  // Shortcuts lie among the first moves, which have no verdict, and mistakes after those.
  for (const auto& [first, last, better] : found.shortcuts) {
    const Move played = go_to_move(first);
    const std::string text =
        "Moves " + to_string(first) + " to " + to_string(last) +
        (better.empty() ? " lead nowhere" : " can be done in " + to_string(better.size()));
    remarks.push_back({text + ".", board, first_tile(board, better), first_tile(board, {played})});
  }
  for (const npuzzle::Mistake& mistake : found.mistakes) {
    const Move played = go_to_move(mistake.number);
    const Path& better = mistake.better;
    const std::string text = "Move " + to_string(mistake.number) + ": you slid " +
                             describe_move(board, played) + "; better was " +
                             (better.empty() ? "to stop" : describe_move(board, better.front()));
    remarks.push_back({text + ".", board, first_tile(board, better), first_tile(board, {played})});
  }
  constexpr std::uint64_t kMostToList = 80;  // Enough for any 4x4 board.
  if (found.shortest < found.length && found.shortest <= kMostToList) {
    const std::string tiles = to_text(game.start(), found.path, npuzzle::Notation::Numbers);
    remarks.push_back({"A shorter solution slides " + tiles + ".", game.start()});
  }
  return remarks;
}

std::string describe_move(Board board, Move move) {
  constexpr std::array kTileWays = {" up", " right", " left", " down"};  // By the blank's move.
  return to_string(board.move(move)) + kTileWays[static_cast<int>(move)];
}

std::string describe_plan(const npuzzle::Result& plan) {
  return counted(plan.length, "move") +
         (is_shortest(plan) ? " (shortest)" : " (--fast, not proven shortest)");
}

Remark hint(const Board& board, const npuzzle::Result& plan) {
  const std::string first = describe_move(board, plan.path.front());
  return {"Hint: slide " + first + ". To go: " + describe_plan(plan), board,
          first_tile(board, plan.path)};
}

std::string congratulation(const Game& game, const char* offer) {
  const std::size_t made = game.moves().size();
  const std::string solved =
      "Solved in " + counted(made, "move") + (game.helped ? ", with help" : "");
  const std::string end = made > (game.par ? game.par->lower_bound : 0) ? offer : "";
  if (!game.par) return solved + "!" + end;
  const std::uint64_t par = game.par->length;
  if (made > par) return solved + ": " + to_string(made - par) + " over par." + end;
  if (made < par) return solved + ": under par!" + end;
  return solved + (is_shortest(*game.par) && !game.helped ? ": a perfect game!" : ": on par.") +
         end;
}

}  // namespace play
