// compare: its choice of methods, its clock, and what it prints for many boards.
#include <csignal>

#include "cli/refusals.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

namespace {

// As in "bfs,none,1.000 astar,pdb,1.000 ".
std::string methods_run_by(const std::string& options) {
  return Shell()
      .run("npuzzle compare 283104765 --csv " + options +
           " | sed 1d | cut -d, -f2,3,9 | tr '\\n' ' '")
      .out;
}

}  // namespace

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
  CHECK(contains(table.out, "malformed or refused: 1\n"));
  const std::string page = shell.run(compare + " --html").out;
  for (const char* part : {"malformed or refused: 1<", "parity needs no search: 1<", ">gave up<",
                           "2 boards. The goal is standard", "600 s, 1 thread and 5 MB"}) {
    CAPTURE(part);
    CHECK(contains(page, part));
  }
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

TEST_CASE("compare takes a weight of 1 at its word, and runs no method twice", "[study]") {
  CHECK(methods_run_by("--algorithm idastar --weight 1") ==
        "idastar,none,1.000 idastar,misplaced,1.000 idastar,manhattan,1.000 "
        "idastar,linear-conflict,1.000 idastar,pdb,1.000 ");
  CHECK(
      methods_run_by("--heuristic manhattan --weight 1") ==
      "astar,manhattan,1.000 idastar,manhattan,1.000 greedy,manhattan,1.000 beam,manhattan,1.000 ");
  CHECK_FALSE(contains(methods_run_by("--weight 1"), "2.000"));
  CHECK(contains(methods_run_by("--algorithm astar"), "astar,manhattan,2.000"));
  CHECK(methods_run_by("--algorithm astar --heuristic pdb --weight 3") == "astar,pdb,3.000 ");
}

TEST_CASE("compare's time limit stops a search, but not the building of its tables", "[study]") {
  const Shell shell;
  // The tables take many times the limit, and the search ends before it looks at the clock.
  const std::string compare = "npuzzle compare --no-cache --time-limit 0.01 --csv ";
  const std::string columns = " | sed 1d | cut -d, -f4,12,13";
  for (const char* more : {"", "--memory-limit 200 "}) {
    CHECK(shell
              .run(compare + more + "--heuristic pdb '1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15'" +
                   columns)
              .out == "1,optimal,\n1,optimal,\n");
  }
  CHECK(shell.run("npuzzle generate --size 5 --seed 1 | " + compare + "--heuristic none" + columns)
            .out == ",limit,time-limit\n,limit,time-limit\n,limit,time-limit\n");
}

TEST_CASE("compare's CSV has boards that stay text in a spreadsheet, and can be read back",
          "[study]") {
  const Shell shell;
  shell.run("npuzzle compare --csv --algorithm bfs --goal blank-first 102345678 > runs.csv");
  CHECK(shell.run("sed 1d runs.csv | cut -d, -f1,14").out ==
        "1 0 2/3 4 5/6 7 8,0 1 2/3 4 5/6 7 8\n");
  CHECK(shell.run("npuzzle --goal blank-first --fields 1 runs.csv").out == "1\n");
}

TEST_CASE("A mean of peak states counts the solution's path for every method", "[study]") {
  CHECK(Shell()
            .run("npuzzle compare --algorithm idastar --heuristic pdb 123485067 123485067 | awk "
                 "'NR == 2 { print $7, $10 }'")
            .out == "12.0 13.0\n");
}

TEST_CASE("A comparison by cost says so, and its branching factor counts moves", "[study]") {
  const Shell shell;
  const std::string compare = "npuzzle compare --metric cost --algorithm 'astar, dfs' 023184765 ";
  CHECK(contains(shell.run(compare + "--heuristic manhattan --csv").out, ",9,1.5616,optimal"));
  CHECK(contains(shell.run(compare + "--max-moves 9 --svg").out, "Cost of the cheapest solution"));
}

TEST_CASE("The report names what it leaves out, and holds none of the user's text", "[study]") {
  const Shell shell;
  shell.write("<b>.txt", "283104765\n123804765\n28310476<script>\n");
  const Outcome page = shell.run("npuzzle compare --html --algorithm bfs '<b>.txt'");
  CHECK((page.status == 2 && contains(page.out, "malformed or refused: 1<")));
  CHECK(contains(page.out, "Not shown: 1 board already at the goal."));
  CHECK((!contains(page.out, ".txt") && !contains(page.out, "<script")));

  const std::string unproven = shell
                                   .run(
                                       "npuzzle generate --size 6 --seed 1 | npuzzle compare "
                                       "--html --algorithm bfs --time-limit 0.01")
                                   .out;
  CHECK(contains(unproven, "Not shown: 1 board with no length proven"));
  CHECK(contains(shell
                     .run("npuzzle compare --html --algorithm bfs --pairs",
                          "283104765 123804765\n102345678 012345678\n")
                     .out,
                 "The goal is not the same for all."));
}

TEST_CASE("compare's JSON gives an error its line, and a blank's label stays out of pages and CSV",
          "[study]") {
  const Shell shell;
  const std::string compare = "npuzzle compare --algorithm bfs ";
  CHECK(shell.run(compare + "--json", "283104765\n283104766\n").out.ends_with("\"line\":2}\n"));
  const std::string labelled = compare + "--blank '<em>' '1 2/<em> 3' ";
  CHECK(contains(shell.run(labelled + "--csv").out, "\n1 2/0 3,bfs,none,1,"));
  const std::string page = shell.run(labelled + "--html").out;
  CHECK((contains(page, "standard (1 2/3 0)") && !contains(page, "<em>")));
}

TEST_CASE("After Ctrl-C, the report counts the boards that were not finished", "[study]") {
  const Shell shell;
  shell.run(
      "(echo 283104765; echo 283104766; npuzzle generate --size 5 --count 3 --seed 1) > boards");
  Conversation run(
      shell, "npuzzle compare boards --html --algorithm idastar --heuristic none --time-limit 600",
      Conversation::Over::Terminal);
  REQUIRE(run.await("boards:2: "));
  run.send(SIGINT);
  run.finish();
  CHECK(contains(run.transcript(), "interrupted: 3<"));
  CHECK(contains(run.transcript(), "1 board. The goal is snail"));
}

TEST_CASE("compare runs each named algorithm with each named heuristic", "[study]") {
  CHECK(methods_run_by("--algorithm bfs,astar,idastar:manhattan --heuristic misplaced,manhattan") ==
        "bfs,none,1.000 astar,misplaced,1.000 astar,manhattan,1.000 idastar,manhattan,1.000 ");
  CHECK(methods_run_by("--algorithm greedy,astar,astar --heuristic pdb,misplaced --weight 3") ==
        "greedy,pdb,1.000 greedy,misplaced,1.000 astar,pdb,3.000 astar,misplaced,3.000 ");
  CHECK(methods_run_by("--algorithm greedy,bfs") == "greedy,manhattan,1.000 bfs,none,1.000 ");
  CHECK(methods_run_by("--heuristic misplaced,pdb") ==
        "astar,misplaced,1.000 astar,pdb,1.000 idastar,misplaced,1.000 idastar,pdb,1.000 ");
  CHECK(methods_run_by("--algorithm auto --heuristic auto") == methods_run_by(""));
}

TEST_CASE("--svg prints the plot of the page, for the measure of --plot", "[study]") {
  const Shell shell;
  const std::string compare = "npuzzle compare --algorithm bfs 283104765 123485067 ";
  const std::string svg = shell.run(compare + "--svg --plot expanded").out;
  CHECK((svg.starts_with("<svg xmlns=") && contains(svg, "Nodes expanded (logarithmic scale)")));
  CHECK(contains(svg, "BFS, length 12: 783.0<"));
  CHECK(contains(shell.run(compare + "--html --plot expanded").out, svg));
  CHECK(contains(shell.run(compare + "--svg").out, "BFS, length 12: 1331.0<"));
  CHECK_FALSE(contains(shell.run(compare + "--svg --plot length").out, "logarithmic"));
  CHECK(contains(shell.run(compare + "--plot length").err, "no effect"));

  const Outcome mixed = shell.run(compare + "--svg --plot expanded '1 2/0 3'");
  CHECK((mixed.status == 2 && mixed.out == svg && contains(mixed.err, "one shape")));
  const Outcome empty = shell.run("npuzzle compare --svg 123456780");
  CHECK((empty.out.ends_with("</svg>\n") && contains(empty.err, "needs no search: 1")));
}

TEST_CASE("Senseless comparisons are refused with the reason", "[study]") {
  check_refusals("npuzzle compare",
                 {{"--csv --html", "choose one"},
                  {"--algorithm bfs --weight 2", "weighted"},
                  {"--algorithm bfs --heuristic pdb", "no heuristic"},
                  {"--algorithm bfs --tables best", "uses --tables"},
                  {"--svg --json", "choose one"},
                  {"--svg --plot nodes", "peak-states"},
                  {"--algorithm bfs:pdb", "no estimate"},
                  {"--algorithm astar:pdb --heuristic misplaced", "uses misplaced"},
                  {"--algorithm astar,greedy --heuristic none", "needs an estimate"},
                  {"--algorithm astar,", "not ''"},
                  {"--algorithm astar,auto", "not 'auto'"},
                  {"--heuristic pdb,best", "not 'best'"}});
  const Shell shell;
  CHECK(contains(shell.run("npuzzle generate --size 6 | npuzzle compare --heuristic pdb").err,
                 "25 cells"));
  CHECK(contains(shell.run("npuzzle generate --size 17 | npuzzle compare").err, "256 cells"));
}
