// --trace and --tree, and generate --all.
#include <algorithm>

#include "cli/refusals.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/process.hpp"

TEST_CASE("--trace and --tree show as many nodes as the search counts", "[study]") {
  const Shell shell;
  for (const std::string method :
       {"", "--algorithm idastar --weight 1.5", "--algorithm bfs", "--heuristic pdb"}) {
    CAPTURE(method);
    const std::string solve = "npuzzle 123485067 " + method;
    const auto counter = [&](const std::string& name) {
      return shell.run(solve + " --stats 2>&1 | sed -n 's/.* " + name + "=\\([0-9]*\\).*/\\1/p'")
          .out;
    };
    const std::string expanded = counter("expanded");
    const std::string generated = counter("generated");
    CHECK(shell.run(solve + " --trace | grep -c ^step").out == expanded);
    CHECK(shell.run(solve + " --trace | grep -c '^  '").out == generated);
    CHECK(shell.run(solve + " --trace --json | grep -c '\"successors\"'").out == expanded);
    CHECK(shell.run(solve + " --tree | grep -c -e '->'").out == generated);
    CHECK(shell
              .run(solve + " --tree | sed -n 's/.*->.*\" \\(.\\)\" class=solution.*/\\1/p' | tr -d "
                           "'\\n'; echo")
              .out == shell.run(solve + " --moves | cut -d' ' -f2").out);
  }
  CHECK(shell.run("npuzzle --trace --json --size 2 1203 | head -1").out ==
        R"({"step":1,"board":[[1,2],[0,3]],"g":0,"h":1,"f":1,"bound":null,"successors":[)"
        R"({"step":null,"board":[[1,2],[3,0]],"g":1,"h":0,"f":1,"move":"R","fate":"goal"},)"
        R"({"step":null,"board":[[0,2],[1,3]],"g":1,"h":2,"f":3,"move":"U","fate":"open"}]})"
        "\n");
  CHECK(shell.run("npuzzle --trace 123456780").out == "-1\n");

  const Outcome large = shell.run("npuzzle --tree --heuristic none 567408321");
  CHECK((large.status == 3 && contains(large.err, "stops at 1000 expansions")));
  CHECK((contains(large.out, "step 1000\\n") && !contains(large.out, "step 1001\\n") &&
         large.out.ends_with("}\n")));
}

TEST_CASE("A deep trace ends at its goal, and its boards are those of its moves", "[study]") {
  const Shell shell;
  REQUIRE(shell.run("npuzzle --algorithm dfs --trace 567408321 > trace").status == 0);
  CHECK(contains(shell.run("grep 'the goal' trace").out, " 123804765  g="));
  CHECK(shell.run("awk '/^step/ { print $3 }' trace | sort | uniq -d").out.empty());
}

TEST_CASE("Senseless ways to study are refused with the reason", "[study]") {
  check_refusals("npuzzle", {{"--trace --tree", "two views"},
                             {"--tree --json", "DOT"},
                             {"--trace --fast", "plain searches"},
                             {"--trace 283104765 123804765", "second board"},
                             {"--algorithm greedy --heuristic none", "needs an estimate"},
                             {"--weight 2 --heuristic manhattan-with-blank", "overestimates"},
                             {"--all --heuristic misplaced-with-blank", "optimal method"},
                             {"generate --all --size 3x4", "10 cells"},
                             {"generate --all --count 3", "--count"},
                             {"generate --all --distance 31", "the farthest is 30"},
                             {"generate --lengths --size 17", "256 cells"}});
}

TEST_CASE("generate --all gives every board once, with its length", "[study]") {
  const Shell shell;
  const oracle::Distances distances({1, 2, 3, 4, 5, 0}, 3);
  oracle::Tiles board = {0, 1, 2, 3, 4, 5};
  std::string solvable;
  std::string unsolvable;
  std::string at_twenty;
  do {
    const std::string text = oracle::spaced(board, 3, "/");
    (distances(board) < 0 ? unsolvable : solvable) +=
        text + " # " + std::to_string(distances(board)) + "\n";
    if (distances(board) == 20) at_twenty += text + "\n";
  } while (std::next_permutation(board.begin(), board.end()));
  CHECK(shell.run("npuzzle generate --size 2x3 --all --lengths").out == solvable);
  CHECK(shell.run("npuzzle generate --size 2x3 --all --lengths --unsolvable").out == unsolvable);
  CHECK(shell.run("npuzzle generate --size 2x3 --all --distance 20").out == at_twenty);

  const std::string generate = "npuzzle generate --size 3x4 --count 2 --seed 1";
  CHECK(shell.run(generate + " --lengths | sed 's/.* # //'").out ==
        shell.run(generate + " | npuzzle").out);
  CHECK(shell.run("npuzzle generate --size 2x5 --lengths --time-limit 0.000001").status == 0);
  const Outcome unknown = shell.run("npuzzle generate --size 8 --lengths --time-limit 0.01");
  CHECK((unknown.status == 3 && unknown.out.ends_with(" # unknown\n")));
  const Outcome late = shell.run("npuzzle generate --size 5 --distance 90 --time-limit 0.01");
  CHECK((late.status == 3 && late.out.empty() && contains(late.err, "time limit")));
}
