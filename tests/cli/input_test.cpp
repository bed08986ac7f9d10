// What the commands add to the reader: options, ways out, and notes on the goal and idle options.
#include <array>
#include <string>

#include "support/catch.hpp"
#include "support/process.hpp"

TEST_CASE("Boards that lost their leading zero keep their rows", "[cli]") {
  const Outcome outcome =
      Shell().run("npuzzle generate --count 1000 --seed 1 | sed 's/^0//' | npuzzle");
  CHECK(lines_of(outcome.out).size() == 1000);
  CHECK(contains(outcome.err, "leading zero"));
}

TEST_CASE("A refusal names the option that helps, and the option does", "[cli]") {
  const Shell shell;
  for (const auto& [input, option, value] : {std::array{"7 2 8 3 1 0 4 7 6 5", "--fields", "2-"},
                                             {"283104765 123804765", "--pairs", ""},
                                             {"2 8 3 1 9 4 7 6 5", "--size", "3"}}) {
    CHECK(contains(shell.run("npuzzle", input).err, option));
    CHECK(shell.run(std::string("npuzzle ") + option + " " + value, input).out == "4\n");
  }
  for (const std::string options :
       {"--fields 0", "--fields 3-2", "--fields 1,2", "--fields -", "--pairs --goal snail"}) {
    const Outcome outcome = shell.run("npuzzle " + options, "283104765 123804765");
    CHECK((outcome.out.empty() && outcome.status == 2));
  }
  CHECK(shell.run("npuzzle check --pairs 123456780 123804765 '- 1/2 3' '1 -/2 3'").out ==
        "unsolvable\nsolvable\n");
}

TEST_CASE("Two files of one board each are a pair", "[cli]") {
  const Shell shell;
  shell.run("echo 123456708 > start; echo 123456780 > goal; cat start goal > pair");
  CHECK(shell.run("npuzzle --pairs start goal").out == "1\n");
  CHECK(shell.run("npuzzle --pairs - goal < start").out == "1\n");
  CHECK(shell.run("npuzzle --pairs start '1 2/3 0'").out == "error\n");
  CHECK(shell.run("npuzzle --pairs start pair").out == "error\n1\n");
  CHECK(shell.run("npuzzle --pairs pair start").out == "1\nerror\n");
}

TEST_CASE("Titles get one note, and are no board", "[cli]") {
  const Shell shell;
  const Outcome titled = shell.run("npuzzle", "Week 3\nboard\n283104765\n");
  CHECK((titled.out == "4\n" && titled.status == 0));
  CHECK(lines_of(titled.err).size() == 1);
  const Outcome alone = shell.run("npuzzle", "Week 3\nboard\n");
  CHECK((alone.out == "error\n" && alone.status == 2));
}

TEST_CASE("NPUZZLE_GOAL stands in for --goal", "[cli]") {
  const Shell shell;
  const std::string set = "NPUZZLE_GOAL=standard npuzzle ";
  const Outcome outcome = shell.run(set + "'1 2 3/4 5 6/7 0 8'");
  CHECK((outcome.out == "1\n" && outcome.err.empty()));
  CHECK(shell.run(set + "--goal snail 283104765").out == "4\n");
  CHECK(shell.run(set + "generate --distance 0").out == "123456780\n");
  CHECK(shell.run(set + "judge luogu-p1379", "283104765").out == "4\n");
  CHECK(contains(shell.run(set + "283104765").err, "NPUZZLE_GOAL"));
  CHECK(shell.run("NPUZZLE_GOAL= npuzzle 283104765").out == "4\n");
  CHECK(shell.run("NPUZZLE_GOAL=spiral npuzzle 283104765").status == 2);
}

TEST_CASE("A goal that is assumed is named once, except for solvable boards of nine digits",
          "[cli]") {
  const Shell shell;
  for (const auto& [words, note] :
       {std::array{"'0 1 2/3 4 5' '1 2/3 0'", "using the default goal, standard"},
        {"283/104/765 123456780", "using the default goal, snail"},
        {"check 283104765 123456780 283/104/765",
         "argument 2:1: unsolvable for the default goal"}}) {
    const std::string notes = shell.run(std::string("npuzzle ") + words).err;
    CAPTURE(words, notes);
    CHECK((contains(notes, note) && lines_of(notes).size() == 1));
  }
  CHECK(shell.run("npuzzle 283104765; npuzzle --pairs '1 2/3 0' '1 2/0 3'").err.empty());
}

TEST_CASE("Tiles are printed as they were written", "[cli]") {
  const Shell shell;
  const std::string letters = " --blank . --goal abcdefgh. abcdef.gh";
  CHECK(shell.run("npuzzle --moves --notation numbers" + letters).out == "2 g h\n");
  CHECK(shell.run("npuzzle check --moves '2 g h' --notation numbers" + letters).status == 0);
  CHECK(shell.run("npuzzle --boards" + letters).out.starts_with("2\na b c\nd e f\n. g h\n"));
  CHECK(contains(shell.run("npuzzle --json" + letters).out, R"([".","g","h"]],"goal")"));
  CHECK(shell.run("npuzzle apply --blank 8 012345867 --notation numbers --moves 6").out ==
        "012345687\n");
  CHECK(shell.run("npuzzle --blank 8 --goal '? 1 2/? ? ?/? ? ?' 182045367").out == "1\n");
  CHECK(contains(shell.run("npuzzle --blank x --goal 01234567x 12345678x").err, "start at"));
  CHECK(contains(shell.run("npuzzle '0 1 2/3 4 5/6 -1 7'").err, "--blank"));
}

TEST_CASE("JSON has the line where each record starts", "[cli]") {
  CHECK(Shell()
            .run("npuzzle --json | sed 's/.*\"line\"://'",
                 "Title\n2 8 3\n1 0 4\n7 6 5\n\nN/A\n283104765")
            .out == "2}\n6}\n7}\n");
}

TEST_CASE("An option that has no effect gets a note", "[cli]") {
  const Shell shell;
  for (const auto& [words, option] :
       {std::array{"--notation tile 283104765", "--notation"},
        {"--html --notation tile 283104765", "--notation"},
        {"--goal standard --goal snail 283104765", "--goal 'standard'"},
        {"check --notation tile 283104765", "--notation"},
        {"play --scramble 5 283104765", "--scramble"},
        {"play --pairs", "--pairs"},
        {"generate --threads 2", "--threads"},
        {"bundle --list core", "--list"},
        {"tables list --time-limit 5", "--time-limit"}}) {
    const Outcome outcome = shell.run(std::string("npuzzle ") + words);
    CAPTURE(words, outcome.err);
    CHECK((outcome.status == 0 && contains(outcome.err, option)));
  }
  CHECK(shell.run("npuzzle --moves --moves --notation tile 283104765").err.empty());
}
