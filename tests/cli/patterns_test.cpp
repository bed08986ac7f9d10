// --patterns: a user's own partitions.
#include "support/catch.hpp"
#include "support/process.hpp"

TEST_CASE("A user's patterns are used, however they are saved", "[patterns]") {
  const std::string text = GENERATE(
      R"(AAAA\nBBBB\nCCCC\nDDD.\n)", R"(AAAA/BBBB/CCCC/DDDD)",
      R"(\357\273\277# rows\r\n"1","1","1","1"\r\n2\t2\t2\t2\r\n3 3 3 3 # third\r\n4 4 4 _\r\n\r\n)");
  const Shell shell;
  CAPTURE(text);
  CHECK(shell
            .run("printf '" + text +
                 "' > p; npuzzle --patterns p --json '15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2' |"
                 "grep -o '\"length\":[0-9]*\\|\"tables\":[^,]*'")
            .out == "\"length\":52\n\"tables\":\"4-4-4-3\"\n");
}

TEST_CASE("Any patterns give the lengths that ours do, on any shape and goal", "[patterns]") {
  const auto [size, text] = GENERATE(table<std::string, std::string>({
      {"3x3", R"(ABC/ABC/DEF)"},
      {"2x5", R"(AABBB/AABB.)"},
      {"3x4", R"(AABB/AABB/CCC.\n\nAAAA/BBBB/CCCC\n\nABCD/ABCD/ABCD\n\nABAB/BABA/CCCC)"},
      {"6x2", R"(.A/AA/BB/BB/CC/CC)"},
  }));
  for (const char* goal : {"standard", "blank-first", "snail"}) {
    const Shell shell;
    CAPTURE(size, goal);
    const std::string npuzzle = "npuzzle --goal " + std::string(goal) + " boards";
    shell.run("printf '" + text + "' > p; npuzzle generate --count 8 --seed 1 --size " + size +
              " --goal " + goal + " > boards");
    const std::string expected = shell.run(npuzzle).out;
    CHECK(lines_of(expected).size() == 8);
    CHECK(shell.run(npuzzle + " --patterns p --algorithm idastar").out == expected);
  }
}

TEST_CASE("Patterns are refused where they would go unused", "[patterns]") {
  const std::string command =
      GENERATE("283104765 --fast", "283104765 --tables best", "283104765 --heuristic manhattan",
               "tables build 3x3 --metric multi");
  const auto outcome = Shell().run("echo AAA/BBB/CC. > p; npuzzle " + command + " --patterns p");
  CAPTURE(command, outcome.err);
  CHECK((outcome.status == 2 && contains(outcome.err, "patterns")));
}

TEST_CASE("Patterns that cannot serve are refused with the cause", "[patterns]") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"# nothing", "no picture"},
      {"AAAA/BBB/CCCC/DDDD", "different lengths"},
      {"AAAA BBBB CCCC DDDD", "two rows"},
      {"AAAA/BBBB/CCC./DDD.", "several cells"},
      {"AAAA/BB?B/CCCC/DDDD", "line 1"},
      {R"(AAAA/BBBB/CCCC/DDDD\n\nAAA/BBB)", "picture 2 differs"},
      {"AAAA/BBBB/CCCC/DDDD/AAAA/BBBB/CCCC/DDDD", "an empty line"},
      {"AAAA/AAAA/ABBB/BBBB", "at most 8 tiles"},
      {"ABCD/EFGH/IIII/IIII", "at most 8 groups"},
      {"AAA/BBB/CCC", "the patterns are for 3x3"},
  }));
  const Shell shell;
  const auto outcome = shell.run(
      "printf '" + text + "' > p; npuzzle --patterns p '15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2'");
  CAPTURE(text, outcome.err);
  CHECK((outcome.status == 2 && contains(outcome.err, cause)));
}
