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
