#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

TEST_CASE("A board in, a count out, and nothing else", "[cli]") {
  const Shell shell;
  const Outcome outcome = shell.run("npuzzle", "283104765\n");
  CHECK(outcome.out == "4\n");
  CHECK(outcome.err.empty());
  CHECK(outcome.status == 0);
  CHECK(shell.names().empty());
}

TEST_CASE("Moves, notations and positions", "[cli]") {
  const Shell shell;
  CHECK(shell.run("npuzzle --moves 283104765 123804765 '1 2 3/4 0 5'").out == "4 ULDR\n0\n1 R\n");
  CHECK(shell.run("npuzzle solve --moves --notation tile 283104765").out == "4 DRUL\n");
  CHECK(shell.run("npuzzle --moves --notation=numbers 2 8 3 1 0 4 7 6 5").out == "4 8 2 1 8\n");
  CHECK(shell.run("npuzzle --boards --size 2 1203").out == "1\n1 2\n0 3\n\n1 2\n3 0\n\n");
}

TEST_CASE("Goals, and the one hint about them", "[cli]") {
  const Shell shell;
  CHECK(shell.run("npuzzle --goal standard 087654321").out == "28\n");
  CHECK(shell.run("npuzzle --goal blank-first 102345678").out == "1\n");
  shell.write("goal.txt", "2 8 3\n1 0 4\n7 6 5\n");
  CHECK(shell.run("npuzzle --goal goal.txt 123804765 '1 2/3 0'").out == "4\nerror\n");

  const Outcome grids = shell.run("npuzzle goal.txt goal.txt");
  CHECK(lines_of(grids.err).size() == 1);
  CHECK((contains(grids.err, "snail") && contains(grids.err, "--goal")));
  const Outcome unsolvable = shell.run("npuzzle 123456780 123456780");
  CHECK(unsolvable.out == "-1\n-1\n");
  CHECK(unsolvable.status == 0);
  CHECK(lines_of(unsolvable.err).size() == 1);
  CHECK(contains(unsolvable.err, "--goal takes standard, blank-first"));
  CHECK(shell.run("npuzzle --goal snail goal.txt 123456780").err.empty());
}

TEST_CASE("Errors name file and line, and the gravest outcome sets the status", "[cli]") {
  const Shell shell;
  shell.write("boards.txt", "283104765\n283104766\n567408321\n");
  const Outcome mixed = shell.run("npuzzle --max-moves 10 boards.txt");
  CHECK(mixed.out == "4\nerror\nunknown\n");
  CHECK(contains(mixed.err, "boards.txt:2: tile 6 appears twice"));
  CHECK(contains(mixed.err, "boards.txt:3: no solution within --max-moves"));
  CHECK(mixed.status == 2);
  CHECK(shell.run("npuzzle --max-moves 3 283104765").status == 3);
  CHECK(shell.run("npuzzle --max-moves 4 283104765").out == "4\n");
  CHECK(shell.run("npuzzle", "# nothing\n").status == 2);
  CHECK(contains(shell.run("npuzzle missing.txt").err, "there is no file 'missing.txt'"));
  const Outcome unreadable = shell.run("npuzzle . boards.txt");
  CHECK(unreadable.out == "4\nerror\n30\n");
  CHECK(unreadable.status == 1);
}

TEST_CASE("JSON has every field, and users' text stays text", "[cli]") {
  const Shell shell;
  const std::string line = shell.run("npuzzle --json 283104765").out;
  CHECK(line.starts_with(
      R"({"board":[[2,8,3],[1,0,4],[7,6,5]],"goal":[[1,2,3],[8,0,4],[7,6,5]],"status":"optimal","length":4,)"
      R"("lower_bound":4,"moves":"ULDR","algorithm":"astar","heuristic":"manhattan","expanded":4,"generated":9,)"
      R"("peak_states":10,"seconds":0.)"));
  CHECK(contains(shell.run("npuzzle --json 123456780").out,
                 R"("status":"unsolvable","length":null)"));
  CHECK(contains(shell.run("npuzzle --json --weight 2 283104765").out, R"("status":"solved")"));
  shell.write("a\"\\\té\xFF.txt", "?");
  CHECK(contains(shell.run("npuzzle --json a*").out, R"("message":"a\"\\\u0009é\ufffd.txt:1: )"));
  CHECK(contains(shell.run("npuzzle --stats 283104765").err, "expanded=4 generated=9"));
}

TEST_CASE("All 362,880 permutations, in order, with paths that replay", "[cli]") {
  const oracle::Tiles goal = npuzzle::snail_goal({3, 3}).tiles();
  const oracle::Distances distances(goal, 3);
  std::string input;
  for_each_board({3, 3},
                 [&](const Board& board) { input += oracle::spaced(board.tiles()) + "\n"; });
  const std::vector<std::string> lines = lines_of(Shell().run("npuzzle --moves", input).out);
  REQUIRE(lines.size() == 362880);
  std::size_t index = 0;
  for_each_board({3, 3}, [&](const Board& board) {
    const std::string& line = lines[index++];
    const int distance = distances(board.tiles());
    const std::string moves = distance > 0 ? line.substr(line.find(' ') + 1) : "";
    const bool reaches =
        std::ssize(moves) == distance && oracle::replay(board.tiles(), 3, moves) == goal;
    if (std::stoi(line) != distance || (distance >= 0 && !reaches)) FAIL(index << ": " << line);
  });
}

TEST_CASE("--all lists both solutions of Rosetta Code's board", "[cli]") {
  const Shell shell;
  CHECK(shell.run("npuzzle --all '15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2'").out ==
        "52 RRRULDDLUUULDRURDDDRULLULURRRDDLDLUURDDLULURRULDRDRD\n"
        "52 RRRULDLUULDRURDDDLUULURRRDLDDRULDLUURDDLULURRULDRRDD\n");
  CHECK(shell.run("npuzzle --all 123804765").out == "0\n");
  CHECK(shell.run("npuzzle --all 123456780").out == "-1\n");
  CHECK(shell.run("npuzzle --all 283104765 283104765").status == 2);
}

TEST_CASE("Large boards need --fast, and its moves pass the check", "[cli]") {
  const Shell shell;
  const Outcome refused = shell.run("npuzzle generate --size 17x20 --seed 1 | tee board | npuzzle");
  CHECK(refused.out == "error\n");
  CHECK(contains(refused.err, "--fast"));
  CHECK(shell.run("npuzzle --fast --moves board | npuzzle check board --moves-file -").status == 0);
}

TEST_CASE("A time limit ends the work with a bound", "[cli]") {
  const Outcome outcome =
      Shell().run("npuzzle generate --size 8 --seed 1 | npuzzle --time-limit 0.05");
  CHECK(outcome.out == "unknown\n");
  CHECK(contains(outcome.err, "the time limit was reached; the proven lower bound is 3"));
  CHECK(outcome.status == 3);
}

TEST_CASE("--html prints one page that needs nothing else", "[cli]") {
  const Shell shell;
  const std::string page = shell.run("npuzzle --html 283104765").out;
  CHECK(page.starts_with("<!DOCTYPE html>"));
  CHECK(contains(
      page,
      R"("start":[2,8,3,1,0,4,7,6,5],"goal":[1,2,3,8,0,4,7,6,5],"lower_bound":4,"optimal":true,"moves":"ULDR")"));
  CHECK_FALSE(contains(page, "://"));
  CHECK(
      contains(shell.run("npuzzle generate --size 33 | npuzzle --fast --html").err, "up to 32x32"));
}
