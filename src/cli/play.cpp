#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/goals.hpp"
#include "npuzzle/core/goals.hpp"
#include "os/os.hpp"
#include "play/play.hpp"

namespace cli {
namespace {

std::optional<play::Game> given_game(const Arguments& arguments, Console& console) {
  if (arguments.operands.empty()) return {};
  std::optional<play::Game> game;
  read_one_puzzle(arguments, console, "play", [&](const Puzzle& puzzle) {
    refuse_if(!puzzle.start, puzzle.located(puzzle.fault));
    GoalHint(arguments, console).consider(puzzle);
    refuse_if(!puzzle.is_solvable(), "this board cannot reach the goal, so there is no game in it");
    game.emplace(*puzzle.start, puzzle.goal->example());
  });
  refuse_if(!game, "play has no board to start from");
  return game;
}

play::Picture chosen_picture(const std::optional<std::string>& file) try {
  return file ? play::load_picture(*file) : play::landscape();
} catch (const std::invalid_argument& error) {
  throw std::invalid_argument("cannot use the picture " + *file + ": " + error.what());
}

void play_by_lines(play::Setup& setup, Console& console) {
  const npuzzle::TextSource input = open_input("-");
  const auto read = [&](std::string& bytes) {
    console.flush();
    return !console.must_stop() && input(bytes);
  };
  play::play_by_lines(setup, read, [&](const std::string& text) { console.print(text); });
}

bool has_screen() {
  const char* kind = std::getenv("TERM");
  return os::is_terminal(stdin) && os::is_terminal(stdout) &&
         (kind == nullptr || std::string_view(kind) != "dumb");
}

void run_game(const Arguments& arguments, Console& console) {
  const std::optional<play::Game> given = given_game(arguments, console);
  const Board goal = given ? given->goal() : goal_without_board(arguments);
  const int longest_side = std::max(goal.shape().rows, goal.shape().cols);
  refuse_if(longest_side > play::kMaxPlaySide, "play takes boards of up to 16x16");
  play::Picture picture = chosen_picture(arguments.picture);

  Goals goals(arguments);
  const auto goal_for = [&](Shape shape) {
    const Board& chosen = goals.for_shape(shape).example();
    return chosen.shape() == shape ? chosen : npuzzle::standard_goal(shape);
  };
  play::Dealer dealer = {goal_for, npuzzle::Shuffler(arguments.seed), arguments.scramble};
  std::vector<std::string> notices;  // They wait until the screen is given back.
  npuzzle::Options options = arguments.solver;
  options.on_notice = [&](const std::string& message) {
    const std::lock_guard lock(console.mutex);
    notices.push_back(message);
  };
  const play::Game first = given ? *given : dealer.deal(goal);
  play::Setup setup = {first, dealer, options, arguments.notation == Notation::Blank};
  if (has_screen()) {
    play_on_terminal(setup, std::move(picture));
  } else {
    if (arguments.picture) console.note("--picture has no effect without a terminal");
    play_by_lines(setup, console);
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
