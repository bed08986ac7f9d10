// --trace and --tree, compare on many boards, and generate --all.
#include <algorithm>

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

TEST_CASE("Senseless ways to study are refused with the reason", "[study]") {
  const Shell shell;
  const std::string cases[][2] = {{"--trace --tree", "two views"},
                                  {"--tree --json", "DOT"},
                                  {"--trace --fast", "plain searches"},
                                  {"--trace --algorithm idastar --heuristic pdb", "batches"},
                                  {"--trace 283104765 123804765", "second board"},
                                  {"--algorithm greedy --heuristic none", "needs a heuristic"},
                                  {"--weight 2 --heuristic manhattan-with-blank", "overestimates"},
                                  {"--all --heuristic misplaced-with-blank", "optimal method"},
                                  {"compare --csv --html", "choose one"},
                                  {"compare --algorithm bfs --weight 2", "weighted"},
                                  {"compare --algorithm bfs --heuristic pdb", "no heuristic"},
                                  {"generate --all --size 3x4", "10 cells"},
                                  {"generate --all --count 3", "--count"},
                                  {"generate --all --distance 31", "the farthest is 30"},
                                  {"generate --lengths --size 17", "256 cells"}};
  for (const auto& [arguments, reason] : cases) {
    const Outcome outcome = shell.run("npuzzle " + arguments, "283104765\n");
    CAPTURE(arguments, outcome.err);
    CHECK((outcome.status == 2 && outcome.out.empty() && contains(outcome.err, reason)));
  }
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
  const Outcome unknown = shell.run("npuzzle generate --size 8 --lengths --time-limit 0.01");
  CHECK((unknown.status == 3 && unknown.out.ends_with(" # unknown\n")));
  const Outcome late = shell.run("npuzzle generate --size 5 --distance 90 --time-limit 0.01");
  CHECK((late.status == 3 && late.out.empty() && contains(late.err, "time limit")));
}

TEST_CASE("compare on many boards gives the means of their runs", "[study]") {
  const Shell shell;
  shell.run(
      "for d in 0 7 8; do npuzzle generate --distance $d --count 3 --seed 1 --lengths; done > "
      "boards");
  const std::string compare = "npuzzle compare boards --time-limit 600";
  CHECK(lines_of(shell.run(compare + " --csv | tee runs.csv").out).size() == 1 + 9 * 13);
  CHECK(shell.run(compare + " --json | wc -l | tr -d ' '").out == "117\n");
  CHECK(shell.run(compare + " | awk '$1 == 8 { print $2, $3, $5, $8, $9 }'").out ==
        shell
            .run(R"(awk -F, '$10 == 8 { m = n++ % 13; name[m] = $2 " " $3; e[m] += $5; g[m] += $6 }
            END { for (m = 0; m < 13; ++m) printf "%s 3 %.1f %.1f\n", name[m], e[m] / 3, g[m] / 3 }' runs.csv)")
            .out);
  // The branching factor gives the nodes back, and a run is the same as on its board alone.
  CHECK(shell
            .run(R"(awk -F, 'NR > 1 && $4 > 0 { sum = 0; for (i = 1; i <= $4; ++i) sum += $11 ^ i
            good += sum > 0.995 * $6 && sum < 1.005 * $6 } END { print good }' runs.csv)")
            .out == "78\n");
  CHECK(shell.run("tail -1 boards | npuzzle compare --csv | tail -13 | cut -d, -f1-7").out ==
        shell.run("tail -13 runs.csv | cut -d, -f1-7").out);

  const std::string page = shell.run(compare + " --html").out;
  CHECK((contains(page, "<svg") && !contains(page, "://") && !contains(page, "<script") &&
         !contains(page, "<polygon")));
  CHECK(shell.run("grep -c '<circle'", page).out == "39\n");
}

TEST_CASE("compare hides neither limits, nor misses of the shortest, nor bad boards", "[study]") {
  const Shell shell;
  shell.run(
      "(npuzzle generate --size 4 --distance 30 --count 2 --seed 1; echo 123456780; echo "
      "283104766) > boards");
  const std::string compare =
      "npuzzle compare boards --algorithm bfs --memory-limit 5 --time-limit 600";
  const Outcome table = shell.run(compare + " | tr -s ' '");
  CHECK(contains(table.out, "\n 30 bfs none 1.00 2 2 unknown >"));
  CHECK((contains(table.out, "parity needs no search: 1\n") && contains(table.err, "boards:4: ")));
  CHECK(shell.run(compare + " --html | grep -c '<polygon'").out == "2\n");
  const Outcome rows = shell.run(compare + " --csv > runs.csv");
  CHECK(rows.status == 2);
  CHECK(shell.run("cut -d, -f4,10,12,13 runs.csv").out ==
        "length,shortest,status,stop\n,30,limit,memory-limit\n,30,limit,memory-limit\n,,unsolvable,"
        "\n,,error,\n");
  CHECK(shell
            .run("npuzzle compare --csv --heuristic manhattan-penalty 567408321 | tail -1 | cut "
                 "-d, -f10,12")
            .out == "30,solved\n");
}
