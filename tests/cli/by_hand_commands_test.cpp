// Notation, apply, review, the multi-tile metric and partial goals, as a user meets them.
#include <array>

#include "support/catch.hpp"
#include "support/process.hpp"

TEST_CASE("Moves are read with counts and as words, by every command", "[hand]") {
  const Shell shell;
  for (const std::string moves :
       {"DU2LDR", "d u2 l d r", "6 D1U2LDR", "Down, up 2, LEFT, down, right.",
        "down->up->up->left->down->right", "downup2leftdr # slow", "6DUULDR", "(d, u2, l, d, r)"}) {
    CAPTURE(moves);
    const std::string rest = " 283104765 --moves '" + moves + "'";
    CHECK(shell.run("npuzzle check" + rest).out == "reaches the goal in 6 moves\n");
    CHECK(shell.run("npuzzle apply" + rest).out == "123804765\n");
    CHECK(contains(shell.run("npuzzle review --json" + rest).out, R"("mistakes":[1],)"));
  }
  for (const std::string moves :
       {"U0", "U1000", "R99999999999999999999999", "U 2", "lef", "upward"}) {
    CAPTURE(moves);
    CHECK(shell.run("npuzzle check 283104765 --moves '" + moves + "'").status == 2);
  }
  CHECK(shell.run("npuzzle apply --moves U999").status == 4);
  for (const auto& [moves, cause] : {std::array{"-1", "no solution"},
                                     {"2R", "after its letter"},
                                     {"3U2L", "after its letter"},
                                     {"U L", "need quotes"}}) {
    const Outcome outcome = shell.run(std::string("npuzzle apply --size 4 --moves ") + moves);
    CAPTURE(moves, outcome.err);
    CHECK((outcome.out.empty() && contains(outcome.err, cause)));
  }
}

TEST_CASE("Letters that name the other direction get a hint", "[hand]") {
  const Shell shell;
  for (const std::string command : {"check 283104765", "review 283104765", "apply 123456780"}) {
    const Outcome outcome = shell.run("npuzzle " + command + " --moves DRUL");
    CHECK((outcome.status == 4 && contains(outcome.err, "pass --notation tile")));
  }
  CHECK(contains(shell.run("npuzzle check 283104765 --notation tile --moves ULDR").err,
                 "pass --notation blank"));
  CHECK_FALSE(contains(shell.run("npuzzle check 283104765 --moves DRU").err, "--notation"));
}

TEST_CASE("Long solutions come in groups on a terminal alone, and read back", "[hand]") {
  const Shell shell;
  const std::string solve = "npuzzle --goal standard --algorithm idastar --moves 087654321";
  const std::string piped = shell.run(solve).out;
  REQUIRE(piped.size() == 32);
  Conversation terminal(shell, solve, Conversation::Over::Terminal);
  CHECK(terminal.await(piped.substr(0, 8) + " " + piped.substr(8, 5) + " "));
  terminal.finish();
  CHECK(shell.run("npuzzle apply 087654321 --moves-file -", terminal.transcript()).out ==
        "123456780\n");
  CHECK(shell.run("npuzzle --counts '1 2 3 4/0 5 6 7'").out == "3 R3\n");
  CHECK(shell.run("npuzzle --counts --notation numbers 283104765").status == 2);
}

TEST_CASE("review answers each line of a board and its moves with one line", "[hand]") {
  const Shell shell;
  const Outcome outcome =
      shell.run("npuzzle review --goal snail | cut -d, -f1",
                "My solves\r\nboard,moves\r\n283104765,ULDR\r\n\r\n# warm\r\n"
                "\"2,8,3,1,0,4,7,6,5\",\"d, u2, l, d, r\"\n28310476 ULDR\n"
                "2 8 3/1 x 4/7 6 5\t4 ULDR\n283104765 UL\n283104765 ULXR\n123804765");
  CHECK(outcome.out == "4 moves\n6 moves\nerror\n4 moves\nerror\nerror\n0 moves\n");
  CHECK((contains(outcome.err, "stdin:2: skipped") &&
         contains(outcome.err, "stdin:9: the moves end")));
  CHECK(shell.run("npuzzle review", "NaN,ULDR\n283104765\302\240ULDR\n").out ==
        "error\n4 moves, and no solution is shorter\n");
  CHECK(shell.run("npuzzle review 283104765 UL").status == 4);
  CHECK(contains(shell.run("npuzzle review solves.txt").err, "there is no file 'solves.txt'"));
  for (const char* command : {"echo 2 8 3 1 0 4 7 6 5 8 2 1 8 | npuzzle review --notation numbers",
                              "echo Dave,283104765,9.5,ULDR | npuzzle review --fields 2",
                              "npuzzle review --pairs 283104765 123804765 ULDR"}) {
    CHECK(shell.run(command).out == "4 moves, and no solution is shorter\n");
  }
  CHECK(contains(shell.run("npuzzle review 283104765 DUULDR --html").out, "DUULDR"));

  const Outcome grids = shell.run("npuzzle review --goal snail | cut -d, -f1",
                                  "2 8 3\n1 0 4\n7 6 5\n# left first?\n\nup, left, down, right\n"
                                  "2 8 3\n1 0\n7 6 5\nULDR\n3\n2,8,3\n1,,4\n7,6,5,DUULDR\n"
                                  "1 2 3\n283104765 ULDR\n2 8 3\n1 0 4\n7 6 5\n");
  CHECK(grids.out == "4 moves\nerror\n6 moves\nerror\n4 moves\nerror\n");
  CHECK((contains(grids.err, "stdin:7: row 2 has 2 cells") &&
         contains(grids.err, "stdin:17: no moves")));
  CHECK(shell.run("npuzzle review --notation numbers", "2 8 3\n1 0 4\n7 6 5\n8 2 1 8").out ==
        "4 moves, and no solution is shorter\n");
  Conversation live(shell, "npuzzle review", Conversation::Over::Pipes);
  live.type("28310476\n");
  CHECK(live.await("error\n"));
}

TEST_CASE("The multi-tile metric counts slides, and caches its tables", "[multi]") {
  const Shell shell;
  const std::string options = " --metric multi --goal standard 087654321";
  CHECK(shell.run("npuzzle --counts" + options + " | npuzzle check --moves-file -" + options).out ==
        "reaches the goal in 14 moves\n");
  CHECK(shell.run("npuzzle --boards" + options + " | grep -c '^$'").out == "15\n");
  CHECK(shell.run("npuzzle check '1 2 3/0 4 5' --metric multi --notation numbers --moves 5").out ==
        "reaches the goal in 1 move\n");
  CHECK(shell.run("npuzzle --fast" + options).out == "14\n");
  const std::string stats = shell.run("npuzzle --stats" + options).err;
  CHECK(std::stoi(stats.substr(stats.find("peak_states=") + 12)) >= 14);
  const Outcome large = shell.run("npuzzle generate --size 5 | npuzzle --metric multi");
  CHECK((large.out == "error\n" && contains(large.err, "over 16 cells")));

  shell.run("npuzzle generate --size 3x4 --count 20 --seed 1 > boards");
  const std::string lengths = shell.run("npuzzle --metric multi --no-cache --threads 1 boards").out;
  CHECK(shell.run("npuzzle tables list").out.empty());
  CHECK(shell.run("npuzzle tables build 3x4 --metric multi").status == 0);
  CHECK(shell.run("npuzzle tables verify | grep -c 'multi.*ok'").out == "6\n");
  shell.run("for f in cache/3x4-multi*; do printf torn | dd of=$f bs=1 seek=99 conv=notrunc; done");
  const Outcome mended = shell.run("npuzzle --metric multi boards");
  CHECK((mended.out == lengths && contains(mended.err, "rebuilding")));
}

TEST_CASE("A goal with ? is for the commands that search, and a lone ? is the blank", "[partial]") {
  const Shell shell;
  CHECK(shell.run("npuzzle --goal '1238?4765' --fast 283104765").out == "4\n");
  const std::string goal = " --goal '1 2 3/? ? ?/? ? ?' 283104765";
  CHECK(shell.run("npuzzle --moves" + goal).out == "3 ULD\n");
  CHECK(contains(shell.run("npuzzle --json" + goal).out, R"("goal":[[1,2,3],[null,null,null],)"));
  CHECK(shell.run("npuzzle --max-moves 2" + goal).status == 3);
  CHECK(shell.run("npuzzle check --moves ULDD" + goal).status == 0);
  CHECK(shell.run("npuzzle check --moves UL" + goal).status == 4);
  CHECK(shell.run("npuzzle review --moves ULDUDDRR" + goal).out ==
        "8 moves, and the shortest solution has 3\nmoves 4 to 8: the goal was already reached\n"
        "shortest: ULD\n");
  CHECK(contains(shell.run("npuzzle review --html --moves ULDUDDRR" + goal).out,
                 R"("mistakes":[{"first":4,"last":8,"better":""}])"));
  CHECK(contains(shell.run("npuzzle --html" + goal).out, R"("wanted":[1,2,3,null,)"));
  CHECK(contains(shell.run("npuzzle --goal '1 2 3/* * */* * *'").err, "? stands for any tile"));

  const Outcome pairs = shell.run("npuzzle --pairs",
                                  "283104765 123??????\n2831?4765\n1238?4765\n123?????? 283104765\n"
                                  "2 8 3\n1 0 4\n7 6 5\n? ? ?\n? 8 ?\n? ? ?\n");
  CHECK((pairs.out == "3\n4\nerror\n1\n" && contains(pairs.err, "only for the goal")));
  shell.run("echo 283104765 > start; echo '1 2 3/? ? ?/? ? ?' > goal");
  CHECK(shell.run("npuzzle --pairs start goal; npuzzle --pairs goal start").out == "3\nerror\n");
  CHECK(shell.run("npuzzle --pairs --fast start goal").out == "3\n");
  CHECK(contains(shell.run("npuzzle --all" + goal).err, "one board matches"));
  CHECK(contains(shell.run("npuzzle review --pairs 283104765 '1 2 3/? ? ?/? ? ?' ULD").out,
                 "no solution"));
  for (const std::string command : {"explain", "play"}) {
    const Outcome refused = shell.run("npuzzle " + command + goal);
    CHECK((refused.status == 2 && contains(refused.err, "--goal: ?")));
  }
}
