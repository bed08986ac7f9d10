#include "play/line_session.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <stdexcept>
#include <string_view>

#include "npuzzle/game/apply.hpp"
#include "npuzzle/text/move_checker.hpp"
#include "npuzzle/text/write.hpp"
#include "play/phrases.hpp"

namespace play {
namespace {

constexpr const char* kCommands =
    "Commands: up, down, left, right (or w, s, a, d), a tile's number, a line of moves such "
    "as R2U2LD, undo, hint, solve, goal, review, new, quit\n";

// As in R2U2LD, "4 ULDR" or "r d l". D is also the key for right, so it takes more than lone D's,
// or small ones, to tell.
bool is_move_list(std::string_view line) {
  constexpr std::string_view kBetween = " ,\t\r";
  int signs = 0;
  bool is_unlike_keys = false;
  char previous = ' ';
  for (const char c : line) {
    if (kBetween.find(c) == std::string_view::npos) {
      if (std::string_view("UDLRudlr0123456789").find(c) == std::string_view::npos) return false;
      ++signs;
      is_unlike_keys |= previous == 'D' || (c != 'D' && c != 'd' && c > '9');
    }
    previous = c;
  }
  return signs > 1 && is_unlike_keys;
}

std::string way_of_directions(bool of_blank) {
  return of_blank ? "the way the blank goes" : "the way a tile goes";
}

}  // namespace

std::string LineSession::start() {
  return kCommands + ("A direction is " + way_of_directions(setup_.arrows_move_blank)) +
         "; 0 is the blank.\n" + begin_game();
}

std::string LineSession::obey(const std::string& line) {
  const std::string text = line.starts_with("\xEF\xBB\xBF") ? line.substr(3) : line;
  if (!over_ && !setup_.game.won() && is_move_list(text.substr(0, text.find('#')))) {
    return make_moves(text);
  }
  std::string reply;
  std::string word;
  for (const char c : text + " ") {
    if (c == '#' && word.empty()) break;
    if (std::isspace(static_cast<unsigned char>(c)) == 0 && c != ',') {
      word += static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    } else if (!word.empty() && !over_) {
      reply += obey_word(std::exchange(word, ""));
    }
  }
  return reply;
}

std::string LineSession::position() const {
  const Game& game = setup_.game;
  const std::string board = "\n" + to_grid(game.board());
  if (!game.won()) return board + "Moves: " + std::to_string(game.moves().size()) + "\n";
  return board + congratulation(game, par_) + "\n" +
         (is_worth_reviewing(game, par_) ? "Type review to see where moves were lost.\n" : "");
}

std::string LineSession::begin_game() {
  const Game& game = setup_.game;
  par_ = setup_.adviser.plan(game);
  return "\nGoal:\n" + to_grid(game.goal()) + "Par: " + describe_plan(*par_) + "\n" + position();
}

std::string LineSession::obey_word(const std::string& word) {
  Game& game = setup_.game;
  if (word == "quit" || word == "q") {
    over_ = true;
    return "";
  }
  if (word == "new" || word == "n") {
    game = setup_.dealer.deal();
    return begin_game();
  }
  if (word == "goal") return "\n" + to_grid(game.goal());
  if (word == "help" || word == "?") return kCommands;
  if (word == "undo" || word == "z") {
    return game.undo() ? position() : "There is nothing to undo.\n";
  }
  if (word == "review") return review();
  if (game.won()) return "The puzzle is solved: review, new, undo or quit.\n";
  if (word == "hint" || word == "h" || word == "solve") return advise(word == "solve");
  if (const std::optional<Move> move = move_for(word)) {
    return game.move(*move) ? position() : "No tile can slide that way.\n";
  }
  if (std::isdigit(static_cast<unsigned char>(word[0])) != 0) {
    return "That is no tile next to the blank.\n";
  }
  return std::string("Unknown command. ") + kCommands;
}

std::optional<Move> LineSession::move_for(const std::string& word) const {
  constexpr std::array kWords = {"down", "left", "right", "up"};
  constexpr std::array kKeys = {"s", "a", "d", "w"};
  for (const Move way : npuzzle::kMoves) {
    const auto index = static_cast<std::size_t>(way);
    if (word == kWords[index] || word == kKeys[index]) {
      return setup_.arrows_move_blank ? way : opposite(way);
    }
  }
  const bool is_number =
      word.size() < 6 && word.find_first_not_of("0123456789") == std::string::npos;
  if (!is_number) return {};
  const npuzzle::Path line = moves_to_slide(setup_.game.board(), std::stoi(word));
  return line.size() == 1 ? std::optional(line.front()) : std::nullopt;
}

// All of them, or none.
std::string LineSession::make_moves(const std::string& list) {
  Game& game = setup_.game;
  const bool of_blank = setup_.arrows_move_blank;
  npuzzle::MoveChecker checker(game.board(),
                               of_blank ? npuzzle::Notation::Blank : npuzzle::Notation::Tiles);
  checker.keep_path(SIZE_MAX);
  std::string fault;
  try {
    checker.feed(list.data(), list.size());
    checker.verdict(game.goal());
    fault = checker.passes_in_other_direction()
                ? "these solve it as " + way_of_directions(!of_blank) +
                      ", but here a direction is " + way_of_directions(of_blank)
                : checker.verdict();
  } catch (const std::invalid_argument& error) {
    fault = error.what();
  }
  if (!fault.empty()) return "No move was made: " + fault + ".\n";
  for (const Move move : checker.path()) game.move(move);
  return position();
}

std::string LineSession::advise(bool play_it_out) {
  Game& game = setup_.game;
  const npuzzle::Result plan = setup_.adviser.plan(game);
  game.note_help();
  if (!play_it_out) return hint(game.board(), plan) + "\n";
  std::string reply = "Solving in " + describe_plan(plan) + ":\n";
  for (const Move move : plan.path) {
    reply += "slide " + describe_move(game.board(), move) + "\n";
    game.move(move);
  }
  return reply + position();
}

std::string LineSession::review() const {
  if (!setup_.game.won()) return std::string(kTooEarlyToReview) + "\n";
  std::string reply;
  for (const Remark& remark : setup_.adviser.review(setup_.game)) reply += remark.text + "\n";
  return reply;
}

}  // namespace play
