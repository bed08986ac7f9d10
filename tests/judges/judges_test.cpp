#include "judges/catalogue.hpp"
#include "judges/samples.hpp"
#include "stress/stress.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

// stress_test.cpp holds the referee to the oracle.
TEST_CASE("judge answers each problem with shortest paths, from plain and from Windows text",
          "[judges]") {
  const Shell shell;
  CHECK(lines_of(shell.run("npuzzle judge --list").out).size() == 22);
  CHECK(samples::answers_leetcode(shell, "npuzzle judge leetcode773"));
  CHECK(shell.run("npuzzle judge luogu-p1379", "123456780").out == "-1\n");
  for (const judges::Problem& problem : judges::problems()) {
    const stress::Rules* rules = stress::rules_for(problem.name);
    REQUIRE((rules == nullptr) == (problem.name == std::string("leetcode773")));
    if (rules == nullptr) continue;
    const std::string judge = std::string("npuzzle judge ") + problem.name;
    stress::Reference reference(*rules);
    const auto next_input = inputs(reference, 2);
    for (int left = samples::inputs_past_the_edges(*rules); left > 0; --left) {
      const stress::Input input = next_input();
      const std::string text = input_text(*rules, input);
      const Outcome outcome = shell.run(judge, text);
      CAPTURE(problem.name, text.substr(0, 100), outcome.out.substr(0, 300), outcome.err);
      CHECK((!first_mistake(reference, input, outcome.out) && outcome.status == 0));
      CHECK(outcome.out.size() == expected_output(reference, input).size());
      if (left > 2) continue;
      CHECK(shell.run("(printf '\\357\\273\\277'; sed 's/$/\r/') | " + judge, text).out ==
            outcome.out);
    }
  }
}

TEST_CASE("judge refuses malformed input", "[judges]") {
  const Shell shell;
  for (const judges::Problem& problem : judges::problems()) {
    for (const char* input : {"", "hello", "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1",
                              "99999999999999999999", "3 3\n1", "-1"}) {
      const Outcome outcome = shell.run(std::string("npuzzle judge ") + problem.name, input);
      CAPTURE(problem.name, input);
      CHECK((outcome.status == 2 && contains(outcome.err, "bad input: ")));
    }
  }
}

TEST_CASE("judge answers while the input is open, and takes no other shape or encoding",
          "[judges]") {
  const Shell shell;
  Conversation program(shell, "npuzzle judge luogu-p1379", Conversation::Over::Pipes);
  program.type("283104765\n");
  CHECK(program.await("4\n"));
  CHECK(shell.run("npuzzle judge luogu-p1379", "2831047650\n").status == 2);
  CHECK(shell.run("npuzzle judge leetcode773", "[[1,2],[0,4],[3,5]]").status == 2);
  CHECK(contains(shell.run("npuzzle judge hdu1043", std::string("1\0 \0\n", 5)).err, "UTF-16"));
}

TEST_CASE("judge says which of a statement's promises an input breaks", "[judges]") {
  const std::string far = "15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0\n";
  const std::string cases[][3] = {{"hdu3567", "1 21345678X 12345678X", "cannot reach its goal"},
                                  {"uva10181", "1 " + far, "over 50 moves"},
                                  {"aoj-alds1-13c", far, "over 50 moves"},
                                  {"poj2893", "1 4 1 2 3 0", "from 2 to 1000"},
                                  {"poj2893", "99999 99999", "from 2 to 1000"},
                                  {"acwing108", "0", "from 1 to 1000"},
                                  {"luogu-p10454", "1001", "from 1 to 1000"},
                                  {"leetcode773", "[[1,2,3],[4,0,9]]", "each tile"}};
  const Shell shell;
  for (const auto& example : cases) {
    const Outcome outcome = shell.run("npuzzle judge " + example[0], example[1]);
    CAPTURE(example[0], outcome.err);
    CHECK((outcome.status == 2 && outcome.out.empty() && contains(outcome.err, example[2])));
  }
}

TEST_CASE("A problem's name may be spelled as its judge does", "[judges]") {
  const Shell shell;
  const std::string spellings[][2] = {
      {"P1379", "luogu-p1379"}, {"POJ1077", "poj1077"},          {"'UVa 10181'", "uva10181"},
      {"UVa 652", "uva652"},    {"ALDS1_13_B", "aoj-alds1-13b"}, {"'Baekjoon #1525'", "boj1525"},
      {"139", "sgu139"}};
  for (const auto& [spelled, name] : spellings) {
    CAPTURE(spelled);
    const Outcome outcome = shell.run("npuzzle bundle " + spelled);
    CHECK((outcome.status == 0 && outcome.out == shell.run("npuzzle bundle " + name).out));
  }
  CHECK(shell.run("npuzzle stress 'Luogu 1379' --count 3 -- npuzzle judge P1379").status == 0);
  const std::string refusals[][2] = {{"POJ", "'POJ' could be poj1077 or poj2893"},
                                     {"HDU1077", "unknown problem 'HDU1077'; name one of core, "},
                                     {"379", "unknown problem"},
                                     {"'?'", "unknown problem"},
                                     {"", "name one of"}};
  for (const auto& [spelled, message] : refusals) {
    const Outcome outcome = shell.run("npuzzle bundle " + spelled);
    CAPTURE(spelled, outcome.err);
    CHECK((outcome.status == 2 && outcome.out.empty() && contains(outcome.err, message)));
  }
}
