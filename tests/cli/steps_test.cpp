// For someone with a puzzle in hand: steps, searches that take long, and reviews.
#include <csignal>
#include <sstream>

#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/process.hpp"

namespace {

constexpr auto kOnTerminal = Conversation::Over::Terminal;

// Follows numbered steps as a person would, and gives the board that they leave.
oracle::Tiles after_steps(oracle::Tiles tiles, int cols, const std::vector<std::string>& steps) {
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const std::string start = std::to_string(i + 1) + ". slide ";
    REQUIRE(steps[i].starts_with(start));
    const std::string way = steps[i].substr(steps[i].rfind(' ') + 1);
    const char* blank_goes = way == "up" ? "D" : way == "down" ? "U" : way == "left" ? "R" : "L";
    std::istringstream named(steps[i].substr(start.size()));
    for (std::uint32_t tile = 0; named >> tile;) {
      const auto blank = std::find(tiles.begin(), tiles.end(), 0U) - tiles.begin();
      tiles = oracle::replay(tiles, cols, blank_goes).value();
      REQUIRE(tiles[blank] == tile);
    }
  }
  return tiles;
}

}  // namespace

TEST_CASE("Steps can be followed to the goal, in either metric", "[hand]") {
  const std::string metric = GENERATE("stm", "mtm");
  const std::string method = GENERATE("", " --fast");
  std::vector<std::string> lines = lines_of(
      Shell()
          .run("npuzzle --steps --metric " + metric + method + " '5 1 7 3/9 2 11 4/0 10 8 6'")
          .out);
  const std::string count = lines.at(0);
  lines.erase(lines.begin());
  CHECK(count == std::to_string(lines.size()));
  CHECK(after_steps({5, 1, 7, 3, 9, 2, 11, 4, 0, 10, 8, 6}, 4, lines) ==
        oracle::Tiles{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0});
}

TEST_CASE("Only a terminal with one board and no output option is pointed to --steps",
          "[terminal]") {
  const Shell shell;
  for (const std::string arguments :
       {"283104765", "283104765 283104765", "283104765 --moves", "123804765"}) {
    Conversation run(shell, "npuzzle " + arguments, kOnTerminal);
    CHECK(run.finish() == 0);
    CHECK(contains(run.transcript(), "--steps") == (arguments == "283104765"));
  }
  CHECK(shell.run("npuzzle 283104765").err.empty());
  Conversation unsolvable(shell, "npuzzle --goal standard --steps 213456780", kOnTerminal);
  CHECK(unsolvable.await("no moves solve this board"));
}

TEST_CASE("A long search offers its solution, and Ctrl-C prints it", "[terminal]") {
  const Shell shell;
  shell.run("npuzzle generate --size 6 --seed 1 > board");
  Conversation search(shell, "npuzzle --steps --time-limit 600 board", kOnTerminal);
  REQUIRE(search.await("Ctrl-C prints it now"));
  search.send(SIGINT);
  CHECK(search.await("unknown"));
  CHECK(search.await("not proven shortest"));
  CHECK(search.await("100. slide "));
  CHECK(search.finish() == 130);
}

TEST_CASE("A board may be typed without quotes", "[hand]") {
  CHECK(Shell().run("npuzzle 1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15").out == "1\n");
}

TEST_CASE("The best solution outlasts a limit", "[cli]") {
  const Shell shell;
  shell.run("npuzzle generate --size 5 --seed 1 > board");
  const Outcome outcome = shell.run("npuzzle --fast --max-moves 70 --moves board");
  CHECK((outcome.out == "unknown\n" && outcome.status == 3));
  CHECK(shell
            .run("sed -n 's/.*not proven shortest: //p' | npuzzle check board --moves-file -",
                 outcome.err)
            .status == 0);
  CHECK(
      shell
          .run(
              R"(npuzzle --fast --max-moves 70 --json board | sed 's/.*"best_moves"://' | cut -d'"' -f2 |
      npuzzle check board --moves-file -)")
          .status == 0);
  CHECK(contains(shell.run("npuzzle --json 283104765").out, R"("best_moves":null)"));
}

TEST_CASE("A proof that is out of reach is given up, with its bounds and the way on", "[advice]") {
  const Shell shell;
  const Outcome solved =
      shell.run("npuzzle generate --size 8 --seed 1 | tee board | npuzzle --json");
  CHECK((solved.status == 3 && contains(solved.out, R"("stop":"out-of-reach")")));
  CHECK((contains(solved.err, "are enough") && contains(solved.err, "npuzzle --fast")));
  // Its short solution is only 20 moves over the bound, but the proof has about 10^20 nodes.
  const Outcome close = shell.run("npuzzle generate --size 6 --seed 2 | timeout 60 npuzzle");
  CHECK((close.status == 3 && contains(close.err, "out of reach")));
  const Outcome generated = shell.run("npuzzle generate --size 7 --seed 1 --lengths");
  CHECK((generated.status == 3 && generated.out.ends_with("# unknown\n") &&
         contains(generated.err, "out of reach")));
  const Outcome partial = shell.run(
      "npuzzle generate --size 6 --seed 1 | npuzzle --goal \"$(seq 24 | xargs) ? ? ? ? ? ? ? ? ? ? "
      "? ?\"");
  CHECK((partial.out == "unknown\n" && contains(partial.err, "out of reach")));
}

TEST_CASE("A review without a board finds it from the moves", "[hand]") {
  const Shell shell;
  const Outcome alone = shell.run("npuzzle review --moves DUULDR --json");
  CHECK(alone.out == shell.run("npuzzle review 283104765 --moves DUULDR --json").out);
  CHECK(contains(alone.err, "the moves solve 283104765"));
  CHECK(shell.run("npuzzle review --moves-file -", "ULDR").out ==
        "4 moves, and no solution is shorter\n");
  CHECK(shell.run("npuzzle review --size 4 --notation tile --moves DRU3L2").out ==
        "7 moves, and no solution is shorter\n");
  CHECK(shell.run("npuzzle review --moves ULDR", "283104765").err.empty());
  for (const std::string bad : {"RR", "RRRRRRR", "U3D3"}) {
    CHECK(shell.run("npuzzle review --moves " + bad).status == 4);
  }
}

TEST_CASE("A review says what each row and column cost", "[hand]") {
  const std::string review = "npuzzle review --goal standard --moves ";
  const Shell shell;
  CHECK(contains(shell.run(review + "RLRRDLLDRRUDLR").out,
                 "row 1 was done at move 5: 5 spent, 2 lost\n"));
  CHECK(contains(shell.run(review + "RLRRDLLDRRUDLR --json").out,
                 R"("stages":[{"name":"row 1","first":1,"last":5,"spent":5,"lost":2},)"
                 R"({"name":"column 1","first":6,"last":9,"spent":4,"lost":0},)"
                 R"({"name":"the rest","first":10,"last":14,"spent":5,"lost":4}])"));
}
