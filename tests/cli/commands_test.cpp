#include <map>

#include "cli/refusals.hpp"
#include "npuzzle/text/read.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

TEST_CASE("Every command has help with examples", "[cli]") {
  const Shell shell;
  for (const std::string command :
       {"solve", "check", "generate", "compare", "play", "judge", "bundle", "tables"}) {
    const Outcome outcome = shell.run("npuzzle " + command + " --help");
    CHECK((contains(outcome.out, "Examples:") && outcome.status == 0));
    CHECK(contains(shell.run("npuzzle --help").out, "\n  " + command + " "));
  }
  CHECK(shell.run("npuzzle --version").out == "npuzzle " NPUZZLE_EXPECTED_VERSION "\n");
}

TEST_CASE("Bad usage exits 2 and says what would do", "[cli]") {
  check_refusals("npuzzle", {{"--bogus", "--moves"},
                             {"slove", "solve, check"},
                             {"--moves check", "first"},
                             {"--algorithm a", "auto, astar, idastar, bfs, greedy, dfs or beam"},
                             {"--heuristic x", "linear-conflict"},
                             {"--notation x", "blank, tile or numbers"},
                             {"--goal spiral", "standard, blank-first, snail"},
                             {"--goal", "needs a value"},
                             {"--json=1", "takes no value"},
                             {"--size 1001", "2 to 1000"},
                             {"--size 3x", "3x4"},
                             {"--threads 0", "from 1"},
                             {"--threads -1", "from 1"},
                             {"--max-moves 99999999999999999999", "whole number"},
                             {"--memory-limit 1e3", "whole number"},
                             {"--time-limit nan", "a number"},
                             {"--time-limit 1s", "a number"},
                             {"--weight 0.5", "from 1 to 100"},
                             {"--fast --algorithm astar", "astar does not go with a fast search"},
                             {"--algorithm bfs --heuristic pdb", "no estimate"},
                             {"--all --fast", "optimal method"},
                             {"--html --json", "--html"},
                             {"--steps --json", "for the eye"},
                             {"--html --metric cost", "counts moves"},
                             {"review --metric=cost", "counts moves"},
                             {"--metric cost --blank 0", "numbers from 1"},
                             {"check --moves U --moves-file moves", "once"},
                             {"generate --unsolvable --distance 3", "has none"},
                             {"generate --count -3", "whole number"},
                             {"tables", "build, list, verify or clear"},
                             {"tables build 6x6", "25 cells"},
                             {"--order UDL", "each of U, D, L and R"},
                             {"--metric cost --algorithm bfs", "whatever they cost"},
                             {"--width 2 --algorithm astar", "only beam"},
                             {"judge poj", "poj1077"},
                             {"bundle", "core, luogu-p1379"},
                             {"play --size 17", "16x16"}});
}

TEST_CASE("check replays moves, or tells solvability", "[cli]") {
  const Shell shell;
  CHECK(shell.run("npuzzle check 283104765 --moves ULDR").status == 0);
  CHECK(shell.run("npuzzle check 123804765 --moves ''").status == 0);
  CHECK(
      shell.run("npuzzle check 283104765 --notation numbers --moves-file -", "8 2 1 8\n").status ==
      0);
  const Outcome wrong = shell.run("npuzzle check 283104765 --moves UUL");
  CHECK(wrong.status == 4);
  CHECK(contains(wrong.err, "move 2"));
  CHECK(shell.run("npuzzle check 283104765 --moves UXL").status == 2);
  CHECK(shell.run("npuzzle check 283104765 --moves-file none").status == 1);
  CHECK(shell.run("npuzzle check", "283104765\n123456780\nbad\n").out ==
        "solvable\nunsolvable\nerror\n");
}

TEST_CASE("generate is uniform, and a seed fixes its boards", "[cli]") {
  const Shell shell;
  std::map<std::string, int> counts;
  for (const std::string& line :
       lines_of(shell.run("npuzzle generate --size 2 --count 12000 --seed 1").out)) {
    ++counts[line];
  }
  CHECK(counts.size() == 12);
  for (const auto& [board, count] : counts) CHECK(std::abs(count - 1000) < 120);
  CHECK(shell.run("npuzzle generate --size 2x4 --count 2 --seed 7").out ==
        "4 3 6 7/2 1 5 0\n4 0 1 5/2 3 6 7\n");
  CHECK(shell.run("npuzzle generate --size 7x2 --count 50 --unsolvable | npuzzle | uniq").out ==
        "-1\n");
  CHECK(shell
            .run("npuzzle generate --size 9 --goal snail --count 50 | npuzzle check --goal snail | "
                 "uniq")
            .out == "solvable\n");
}

TEST_CASE("generate --distance is exact, or refuses", "[cli]") {
  const Shell shell;
  for (const Shape shape : {Shape{2, 3}, Shape{3, 4}, Shape{4, 4}, Shape{6, 6}}) {
    const std::vector<std::string> lines = lines_of(
        shell.run("npuzzle generate --distance 21 --count 5 --seed 2 --size " + to_text(shape))
            .out);
    REQUIRE(lines.size() == 5);
    for (const std::string& line : lines) {
      CHECK(true_distance(npuzzle::parse_board(line), npuzzle::standard_goal(shape)) == 21);
    }
  }
  CHECK(contains(shell.run("npuzzle generate --distance 31").err, "the farthest is 30"));
  CHECK(contains(shell.run("npuzzle generate --size 4 --distance 66").err, "limited to 65"));
}

TEST_CASE("compare prints an aligned table, or JSON", "[cli]") {
  const Shell shell;
  const std::vector<std::string> rows =
      lines_of(shell.run("npuzzle compare --time-limit 600 123485067").out);
  REQUIRE(rows.size() == 13);
  for (std::size_t row = 1; row < rows.size(); ++row) {
    CHECK(rows[row].size() == rows[0].size());
    CHECK(contains(rows[row], row <= 8 ? " 12    yes " : " no "));
  }
  CHECK(shell.run("npuzzle compare --json 123485067 | grep -c '\"weight\":2'").out == "2\n");
}

TEST_CASE("tables builds, lists, verifies and clears", "[cli]") {
  const Shell shell;
  CHECK(shell.run("npuzzle tables build 3x4 --goal snail").status == 0);
  CHECK(contains(shell.run("npuzzle tables list").out, "3x4-filter-10"));
  CHECK(shell.run("npuzzle tables verify").status == 0);
  shell.write("cache/3x4-filter-10.nptable", "junk");
  const Outcome damaged = shell.run("npuzzle tables verify");
  CHECK((damaged.status == 1 && contains(damaged.out, "damaged")));
  CHECK(shell.run("npuzzle tables build 3x4 --goal snail && npuzzle tables verify").status == 0);
  CHECK(shell.run("npuzzle tables clear >/dev/null; npuzzle tables list; ls cache").out.empty());
  CHECK(shell.run("touch file; NPUZZLE_CACHE_DIR=file/x npuzzle tables build 3x4").status == 1);
  CHECK(shell.run("npuzzle tables build 5x5 --memory-limit 10").status == 3);
}

TEST_CASE("play takes lines without a terminal, and names what is wrong with a picture", "[cli]") {
  const Shell shell;
  CHECK(contains(shell.run("npuzzle play --size 3x4 --seed 1", "hint\nsolve").out, "Solved in"));
  CHECK(shell.run("npuzzle play 123456780").status == 2);
  shell.write("; touch hacked.png", "not a picture");
  CHECK(
      contains(shell.run("PATH=${PATH%%:*} npuzzle play --picture ./*.png").err, "not installed"));
  CHECK(contains(shell.run("npuzzle play --picture none.png").err, "No such file"));
  std::filesystem::resize_file(shell.write("huge.ppm", "P6"), 100000001);
  CHECK(contains(shell.run("npuzzle play --picture huge.ppm").err, "too large"));

  shell.write("magick",
              "#!/bin/sh\ncat > received; echo \"$@\" > arguments; printf 'P6 1 1 255 abc'\n");
  CHECK(shell.run("chmod +x magick; PATH=.:$PATH npuzzle play --picture ./*.png").status == 0);
  CHECK(contents_of(shell / "received") == "not a picture");
  CHECK_FALSE(contains(contents_of(shell / "arguments"), "hacked"));
}
