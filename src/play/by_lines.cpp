// The game without a terminal: commands by lines, and the board after each.
#include <array>
#include <cctype>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "npuzzle/text/move_checker.hpp"
#include "npuzzle/text/write.hpp"
#include "play/play.hpp"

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

// These return the text to print.

std::string position(const Game& game) {
  const std::string board = "\n" + to_grid(game.board());
  if (!game.won()) return board + "Moves: " + std::to_string(game.moves().size()) + "\n";
  return board + congratulation(game, "\nType review to see where moves were lost.") + "\n";
}

std::string begin_game(Setup& setup) {
  Game& game = setup.game;
  game.par = plan_for(game, setup.coach);
  return "\nGoal:\n" + to_grid(game.goal()) + "Par: " + describe_plan(*game.par) + "\n" +
         position(game);
}

// All of them, or none.
std::string make_moves(Game& game, bool of_blank, const std::string& list) {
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
  for (const Move move : checker.path()) game.take({move});
  return position(game);
}

std::string advise(Game& game, const npuzzle::Result& plan, bool play_it_out) {
  game.helped = true;
  if (!play_it_out) return hint(game.board(), plan).text + "\n";
  std::string reply = "Solving in " + describe_plan(plan) + ":\n";
  for (const Move move : plan.path) {
    reply += "slide " + describe_move(game.board(), move) + "\n";
    game.take({move});
  }
  return reply + position(game);
}

std::string obey_word(Setup& setup, const std::string& word) {
  Game& game = setup.game;
  if (word == "new" || word == "n") {
    game = setup.dealer.deal(game.goal());
    return begin_game(setup);
  }
  if (word == "goal") return "\n" + to_grid(game.goal());
  if (word == "help" || word == "?") return kCommands;
  if (word == "undo" || word == "z") {
    return game.undo() ? position(game) : "There is nothing to undo.\n";
  }
  if (word == "review") {
    if (!game.won()) return std::string(kTooEarlyToReview) + "\n";
    std::string reply;
    for (const Remark& remark : review_of(game, setup.options)) reply += remark.text + "\n";
    return reply;
  }
  if (game.won()) return "The puzzle is solved: review, new, undo or quit.\n";
  if (word == "hint" || word == "h" || word == "solve") {
    return advise(game, plan_for(game, setup.coach), word == "solve");
  }
  constexpr std::array kWords = {"down", "left", "right", "up"};
  constexpr std::array kKeys = {"s", "a", "d", "w"};
  for (std::size_t way = 0; way < kWords.size(); ++way) {
    if (word != kWords[way] && word != kKeys[way]) continue;
    const Path turn = setup.turn_for(npuzzle::kMoves[way]);
    return game.take(turn) ? position(game) : "No tile can slide that way.\n";
  }
  if (word[0] < '0' || word[0] > '9') return std::string("Unknown command. ") + kCommands;
  const bool is_number =
      word.size() < 6 && word.find_first_not_of("0123456789") == std::string::npos;
  const Path turn = is_number ? moves_to_slide(game.board(), std::stoi(word)) : Path();
  return turn.size() == 1 && game.take(turn) ? position(game)
                                             : "That is no tile next to the blank.\n";
}

}  // namespace

void play_by_lines(Setup& setup, const npuzzle::TextSource& input,
                   const std::function<void(const std::string&)>& print) {
  constexpr std::size_t kLongestLine = 1 << 16;
  // Returns whether the game goes on.
  const auto obey = [&](std::string line) {
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    if (!setup.game.won() && is_move_list(line.substr(0, line.find('#')))) {
      print(make_moves(setup.game, setup.arrows_move_blank, line));
      return true;
    }
    std::string word;
    for (const unsigned char c : line.substr(0, line.find('#')) + " ") {
      if (c != ',' && std::isspace(c) == 0) {
        word += static_cast<char>(std::tolower(c));
      } else if (word == "quit" || word == "q") {
        return false;
      } else if (!word.empty()) {
        print(obey_word(setup, std::exchange(word, "")));
      }
    }
    return true;
  };

  print(kCommands + ("A direction is " + way_of_directions(setup.arrows_move_blank)) +
        "; 0 is the blank.\n" + begin_game(setup));
  std::string line;
  for (bool more = true; more;) {
    std::string bytes;
    more = input(bytes);
    for (const char c : bytes) {
      if (c == '\n' || c == '\r') {
        if (!obey(std::exchange(line, ""))) return;
      } else if ((line += c).size() > kLongestLine) {
        throw std::invalid_argument("a line of commands is longer than 64 KB");
      }
    }
  }
  obey(line);
}

}  // namespace play
