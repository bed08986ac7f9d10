#include <cstdlib>
#include <mutex>
#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "cli/input.hpp"
#include "npuzzle/core/goals.hpp"
#include "npuzzle/core/solvability.hpp"
#include "os/os.hpp"
#include "play/landscape.hpp"
#include "play/line_session.hpp"
#include "play/picture_file.hpp"
#include "play/terminal.hpp"

namespace cli {
namespace {

std::optional<play::Game> given_game(const Arguments& arguments, Console& console) {
  if (arguments.operands.empty()) return {};
  std::optional<play::Game> game;
  read_one_puzzle(arguments, console, "play", [&](const Puzzle& puzzle) {
    if (!puzzle.start) throw std::invalid_argument(puzzle.located(puzzle.fault));
    const bool solvable = is_solvable(*puzzle.start, *puzzle.goal);
    GoalHint(arguments, console).consider(puzzle, solvable);
    if (!solvable) {
      throw std::invalid_argument("this board cannot reach the goal, so there is no game in it");
    }
    game.emplace(*puzzle.start, *puzzle.goal);
  });
  if (!game) throw std::invalid_argument("play has no board to start from");
  return game;
}

play::Picture chosen_picture(const Arguments& arguments) {
  if (!arguments.picture) return play::landscape();
  try {
    return play::load_picture(*arguments.picture);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument("cannot use the picture " + *arguments.picture + ": " +
                                error.what());
  }
}

void play_by_lines(play::LineSession session, Console& console) {
  constexpr std::size_t kLongestLine = 1 << 16;
  console.print(session.start());
  console.flush();
  std::string line;
  read_file("-", [&](std::string_view bytes) {
    for (const char c : bytes) {
      if (c == '\n' || c == '\r') {
        console.print(session.obey(std::exchange(line, "")));
      } else if ((line += c).size() > kLongestLine) {
        throw std::invalid_argument("a line of commands is longer than 64 KB");
      }
    }
    console.flush();
    return !session.over() && !console.must_stop();
  });
  console.print(session.obey(line));
}

bool has_screen() {
  const char* kind = std::getenv("TERM");
  return os::is_terminal(stdin) && os::is_terminal(stdout) &&
         (kind == nullptr || std::string_view(kind) != "dumb");
}

void run_game(const Arguments& arguments, Console& console) {
  const std::optional<play::Game> given = given_game(arguments, console);
  const Board goal = given ? given->goal() : goal_without_board(arguments, {3, 3});
  if (std::max(goal.shape().rows, goal.shape().cols) > play::kMaxPlaySide) {
    throw std::invalid_argument("play takes boards of up to 16x16");
  }
  play::Picture picture = chosen_picture(arguments);

  Goals goals(arguments);
  const auto goal_for = [&](Shape shape) {
    const Board& chosen = goals.for_shape(shape);
    return chosen.shape() == shape ? chosen : npuzzle::standard_goal(shape);
  };
  play::Dealer dealer(goal, goal_for, arguments.scramble, arguments.seed);
  std::vector<std::string> notices;  // They wait until the screen is given back.
  npuzzle::Options options = arguments.solver;
  std::mutex noticing;
  options.on_notice = [&](const std::string& message) {
    const std::lock_guard lock(noticing);
    notices.push_back(message);
  };
  play::Adviser adviser(options);
  const play::Setup setup = {given ? *given : dealer.deal(), dealer, adviser, !given,
                             arguments.notation == Notation::Blank};
  if (has_screen()) {
    play::Session session(setup, std::move(picture));
    play::play_on_terminal(session);
  } else {
    if (arguments.picture) console.note("--picture has no effect without a terminal");
    play_by_lines(play::LineSession(setup), console);
  }
  for (const std::string& notice : notices) console.note(notice);
}

}  // namespace

constexpr Command kPlay = {"play", "the picture puzzle, in the terminal",
                           R"(npuzzle play [OPTION...] [BOARD | FILE]

A picture puzzle of up to 16x16. The arrows, WASD or a click slide tiles into the gap; u undoes,
h hints, space solves, r reviews a finished game, q quits, and the screen lists the rest. NO_COLOR
gives plain numbered tiles. If the input is no terminal, it takes a command a line.)",
                           R"(  npuzzle play
  npuzzle play --size 4 --scramble 30 --picture cat.jpg
  printf 'hint\nsolve\n' | npuzzle play 283104765
)",
                           run_game};

}  // namespace cli
