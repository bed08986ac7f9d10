// Signals, readers that go away, and what reaches a terminal.
#include <csignal>

#include "support/catch.hpp"
#include "support/process.hpp"

TEST_CASE("A closed output ends a batch quietly, even in mid-search", "[cli]") {
  const Shell shell;
  const Outcome batch = shell.run(
      "npuzzle generate --size 4x4 --count 200 --seed 1 | npuzzle --goal standard | head -1");
  CHECK((lines_of(batch.out).size() == 1 && batch.err.empty()));
  const Outcome endless =
      shell.run("(echo 283104765; npuzzle generate --size 9) | npuzzle --goal snail | head -1");
  CHECK((endless.out == "4\n" && endless.err.empty()));
}

TEST_CASE("A signal leaves whole lines, and the program dies of it", "[cli]") {
  const int signal = GENERATE(SIGINT, SIGTERM);
  const std::string command = GENERATE("npuzzle --moves boards", "npuzzle --json boards",
                                       "npuzzle check boards", "npuzzle generate --count 9999999");
  const Shell shell;
  shell.run("npuzzle generate --count 100000 --seed 1 > boards");
  Conversation program(shell, command + " 2> /dev/null", Conversation::Over::Pipes);
  REQUIRE(program.await("\n"));
  program.send(signal);
  CHECK(program.finish() == 128 + signal);
  CHECK(program.died_of_signal());
  CHECK(program.transcript().ends_with('\n'));
}

TEST_CASE("A signal that was ignored stays ignored", "[cli]") {
  const Shell shell;
  Conversation program(shell, "sh -c \"trap '' INT; exec npuzzle\"", Conversation::Over::Pipes);
  for (int round = 0; round < 3; ++round) {
    program.type("283104765\n");
    REQUIRE(program.await("4\n"));
    program.send(SIGINT);
  }
  CHECK(program.finish() == 0);
}

TEST_CASE("Each stop is reported with its cause, and a way out", "[cli]") {
  const Shell shell;
  const std::string hard = " '1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0'";
  shell.write("p", "AAAA/BBBB/CCCC/DDD.");
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"--time-limit 0.01" + hard,
       "'npuzzle --fast --steps' gives a short solution at once. The default search is fastest "
       "with the tables of 'npuzzle tables build 4x4'"},
      {"--time-limit 0.01 --patterns p --no-cache" + hard,
       "build 4x4' with the same --patterns, and without --no-cache"},
      {"--time-limit 0.01 --metric multi" + hard, "--steps' with the same --metric gives"},
      {"--algorithm astar --memory-limit 3 --max-moves 99 --time-limit 600" + hard,
       "the memory limit was reached"},
      {"--algorithm greedy --max-moves 29 567408321",
       "this method found no solution within --max-moves"},
      {"tables build 5x5 --memory-limit 10", "the memory limit was reached"},
      {"tables build 5x5 --time-limit 0.01", "the time limit was reached"}};
  for (const auto& [arguments, cause] : cases) {
    const Outcome outcome = shell.run("npuzzle " + arguments);
    CAPTURE(arguments, outcome.err);
    CHECK((outcome.status == 3 && contains(outcome.err, cause)));
  }
  CHECK(contains(shell.run("npuzzle --json --max-moves 3 283104765").out, R"("stop":"max-moves")"));
}

TEST_CASE("Escape codes in a name reach no terminal", "[cli]") {
  const Shell shell;
  const std::string name = "\x1b[2J\xC2\x9B\x9B\x7Fé";
  shell.write(name + ".txt", "283104766");
  const Outcome outcome =
      shell.run("export NPUZZLE_CACHE_DIR='" + name +
                "'; npuzzle ./*.txt; npuzzle --json ./*.txt; npuzzle tables build 2; "
                "touch \"$NPUZZLE_CACHE_DIR/$NPUZZLE_CACHE_DIR.nptable\"; for action in list "
                "verify clear; do npuzzle tables $action; done");
  CHECK((outcome.out + outcome.err).find_first_of("\x1b\x9B\x7F") == std::string::npos);
  CHECK(contains(outcome.out, R"(\x1b[2J\x9b\x9b\x7fé)"));
  CHECK(contains(outcome.err, R"(\x1b[2J\x9b\x9b\x7fé.txt:1)"));
}

TEST_CASE("--all lists the solutions of the hardest small board", "[cli]") {
  const std::string lines = Shell().run("npuzzle --all --json '0 5 3 2 1/9 4 8 7 6'").out;
  CHECK((contains(lines, R"("length":55)") && contains(lines, R"("status":"optimal")")));
}
