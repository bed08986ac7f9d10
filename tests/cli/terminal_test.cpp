#include <csignal>

#include "support/catch.hpp"
#include "support/process.hpp"

namespace {

constexpr auto kTerminal = Conversation::Over::Terminal;
constexpr const char* kScreenGivenBack = "\x1b[?25h\x1b[?1049l";

}  // namespace

TEST_CASE("The game is played to a win on a terminal", "[terminal]") {
  const Shell shell;
  Conversation game(shell, "npuzzle play 283104765", kTerminal);
  REQUIRE(game.await("▀"));
  CHECK_FALSE(game.echoes());
  game.resize(5, 20);
  REQUIRE(game.await("too small"));
  game.resize(40, 120);
  REQUIRE(game.await("\x1b[40;1H"));
  game.type("h");
  REQUIRE(game.await("Hint: slide 8 down"));
  game.type("\x1b[B\x1b[Cwa");
  REQUIRE(game.await("Solved in 4 moves"));
  game.type("q");
  CHECK(game.finish() == 0);
  CHECK(game.transcript().ends_with(kScreenGivenBack));
  CHECK(game.echoes());
}

TEST_CASE("The terminal is restored on every way out", "[terminal]") {
  const int signal = GENERATE(0, SIGINT, SIGTERM, SIGHUP);
  const Shell shell;
  Conversation game(shell, "env NO_COLOR=1 npuzzle play --size 6 --scramble 0", kTerminal);
  REQUIRE(game.await("Moves"));
  game.type(" ");
  signal == 0 ? game.type("\x03") : game.send(signal);
  CHECK(game.finish() == 128 + (signal == 0 ? SIGINT : signal));
  CHECK(game.transcript().ends_with(kScreenGivenBack));
  CHECK(game.echoes());
  CHECK_FALSE(contains(game.transcript(), ";38;"));
}

TEST_CASE("The game is played with the mouse, which it lets go of at the end", "[terminal]") {
  const Shell shell;
  Conversation game(shell, "npuzzle play '0 1 2/4 5 3'", kTerminal);
  REQUIRE(game.await("\x1b[?1000h"));
  REQUIRE(game.await("Moves"));
  game.type("\x1b[<0;45;3M\x1b[<0;45;3m\x1b[<0;45;12M\x1b[<0;45;12m");
  REQUIRE(game.await("Solved in 3 moves"));
  game.type("q");
  CHECK(game.await("\x1b[?1000l"));
  CHECK(game.finish() == 0);
}

TEST_CASE("A game that is stopped goes on after fg", "[terminal]") {
  const std::string signal = GENERATE("Ctrl-Z", "TSTP", "STOP");
  const Shell shell;
  // Like an interactive shell, this one puts the terminal in its own mode when the job stops.
  shell.write("job", R"(set -m
    sh -c 'echo $$ > pid; exec npuzzle play 283104765'
    stty -a > mode; stty sane; echo the shell has it; fg)");
  Conversation game(shell, "bash job", kTerminal);
  REQUIRE(game.await("Moves"));
  game.type("sh");
  REQUIRE(game.await("Hint"));
  if (signal == "Ctrl-Z") {
    game.type("\x1a");
  } else {
    shell.run("kill -" + signal + " $(cat pid)");
  }
  if (signal != "STOP") REQUIRE(game.await(kScreenGivenBack));
  REQUIRE(game.await("the shell has it"));
  CHECK(contains(contents_of(shell / "mode"), "-icanon") == (signal == "STOP"));
  REQUIRE(game.await("\x1b[?1049h"));
  REQUIRE(game.await("Moves"));
  CHECK_FALSE(game.echoes());
  game.type("dwa");
  REQUIRE(game.await("Solved in 4 moves"));
  game.type("q");
  CHECK(game.finish() == 0);
  CHECK(game.echoes());
}

TEST_CASE("Without a terminal, the game's lines may end in any way", "[play]") {
  const std::string end = GENERATE("\n", "\r\n", "\r");
  const std::string lines = "LR # lost" + end + "drul" + end + "review";
  CHECK(contains(Shell().run("npuzzle play 283104765", lines).out, "6 moves, 1 mistake"));
}

TEST_CASE("A picture in a common format is shown, whatever its name", "[magick]") {
  const std::string format = GENERATE("png", "gif", "bmp");
  const Shell shell;
  const std::string path = "PATH=${PATH%%:*}:'" NPUZZLE_MAGICK_DIR "':/bin";
  const std::string make = "; $(command -v magick || echo convert) -size 16x16 xc:red ";
  REQUIRE(shell.run(path + make + format + ":red").status == 0);
  Conversation game(shell, "env COLORTERM=truecolor " + path + " npuzzle play --picture red",
                    kTerminal);
  REQUIRE(game.await("Moves"));
  CHECK(contains(game.transcript(), "38;2;255;0;0"));
}

TEST_CASE("A long search shows its progress on a terminal, and erases it", "[terminal]") {
  const Shell shell;
  shell.run("npuzzle generate --size 9 --seed 1 > board");
  Conversation search(shell, "npuzzle board", kTerminal);
  REQUIRE(search.await("searching, bound "));
  REQUIRE(search.await("M nodes/s"));
  search.send(SIGINT);
  CHECK(search.await("  \runknown"));
  CHECK(search.finish() == 130);
}
