// What one command prints is what another reads.
#include "support/catch.hpp"
#include "support/process.hpp"

TEST_CASE("The moves that solve prints can be played and applied", "[hand]") {
  const Shell shell;
  CHECK(
      contains(shell.run("npuzzle --moves 283104765 | npuzzle play 283104765 --notation blank").out,
               "Solved in 4 moves"));
  CHECK(shell
            .run("npuzzle --metric multi --moves 567408321 | npuzzle apply 567408321 --metric "
                 "multi --moves-file -")
            .out == "123804765\n");
}

TEST_CASE("apply says so when it leaves a piped board unread", "[hand]") {
  CHECK(contains(Shell().run("echo 283104765 | npuzzle apply --moves U").err,
                 "starting from the goal"));
}
