// explain, the variants on the command line, and data sets.
#include <set>

#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

TEST_CASE("explain agrees with the oracle", "[study]") {
  const Shape shape = GENERATE(Shape{3, 3}, Shape{2, 4}, Shape{4, 4});
  const Board goal = npuzzle::standard_goal(shape);
  std::mt19937 random(51);
  std::vector<Board> boards;
  std::string input;
  for (int round = 0; round < 60; ++round) {
    boards.push_back(shape.rows < 3 ? random_board(shape, random)
                                    : walk_from(goal, round / 2, random));
    input += oracle::spaced(boards.back().tiles(), shape.cols, "/") + "\n";
  }
  const std::vector<std::string> lines =
      lines_of(Shell().run("npuzzle explain --goal standard --json", input).out);
  REQUIRE(lines.size() == boards.size());
  const std::optional<oracle::Distances> small =
      shape.rows < 3 ? std::optional(oracle::Distances(goal.tiles(), shape.cols)) : std::nullopt;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const oracle::Tiles& tiles = boards[i].tiles();
    int inversions = 0;
    int manhattan = 0;
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const int home = static_cast<int>(tiles[cell]) - 1;
      if (home >= 0) manhattan += shape.distance(cell, home);
      for (int later = cell; later < shape.cells(); ++later) {
        inversions += int(tiles[later] != 0 && tiles[later] < tiles[cell]);
      }
    }
    const bool is_solvable = !small || (*small)(tiles) >= 0;
    std::string ending = R"("length":null,"first_moves":[])";
    if (is_solvable) {
      const std::vector<std::string> paths =
          oracle::shortest_paths(tiles, goal.tiles(), shape.cols);
      std::string firsts;
      for (const std::string& path : paths) {
        if (path.empty() || contains(firsts, path.substr(0, 1))) continue;
        firsts += (firsts.empty() ? "\"" : ",\"") + path.substr(0, 1) + "\"";
      }
      ending =
          "\"length\":" + std::to_string(paths[0].size()) + ",\"first_moves\":[" + firsts + "]";
    }
    CAPTURE(lines[i], ending);
    REQUIRE(contains(lines[i], std::string("\"solvable\":") + (is_solvable ? "true" : "false") +
                                   ",\"inversions\":" + std::to_string(inversions) + ","));
    REQUIRE(contains(lines[i], "\"manhattan\":" + std::to_string(manhattan) + ","));
    REQUIRE(contains(lines[i], ending));
  }
}

TEST_CASE("explain says what it can of a board that is too hard, and of one that is none",
          "[study]") {
  const Shell shell;
  const Outcome hard =
      shell.run("npuzzle generate --size 6 --seed 1 | npuzzle explain --json --time-limit 0.01");
  CHECK((hard.status == 3 && contains(hard.out, R"("length":null,"first_moves":null)") &&
         contains(hard.out, R"("manhattan":)")));
  const Outcome large = shell.run("npuzzle generate --size 50 --seed 1 | npuzzle explain");
  CHECK((large.status == 3 && contains(large.out, "the two agree")));
  const Outcome bad = shell.run("npuzzle explain --json 283104766 283104765");
  CHECK((bad.status == 2 && lines_of(bad.out).size() == 2));
}

TEST_CASE("Each variant works with check, --json, --trace, --tree and compare", "[study]") {
  const auto [problem, length] = GENERATE(
      std::pair<std::string, std::string>{"--goal '1 1 1/2 2 2/3 3 0' '2 1 1/0 1 2/3 2 3'", "5"},
      std::pair<std::string, std::string>{
          "--goal '10 10 10/2 2 2/3 3 0' '10 10 10/2 0 2/3 2 3' --metric cost", "5"},
      std::pair<std::string, std::string>{"283104765 --metric cost", "19"},
      std::pair<std::string, std::string>{"--goal standard 123056478 --metric multi", "2"},
      std::pair<std::string, std::string>{"--goal 123?????? 023184765", "1"});
  CAPTURE(problem);
  const Shell shell;
  CHECK(shell.run("npuzzle " + problem).out == length + "\n");
  CHECK(shell.run("npuzzle --moves " + problem + " | npuzzle check --moves-file - " + problem)
            .status == 0);
  CHECK(contains(shell.run("npuzzle --json " + problem).out,
                 R"("status":"optimal","length":)" + length + ","));
  CHECK(shell.run("npuzzle --trace " + problem).out.ends_with("\n" + length + "\n"));
  CHECK(shell.run("npuzzle --tree " + problem).out.ends_with("// " + length + "\n"));
  const Outcome compared =
      shell.run("npuzzle compare --csv " + problem + " | grep ,optimal, | cut -d, -f4 | uniq");
  CHECK((compared.out == length + "\n" && !contains(compared.err, "does not go")));
}

TEST_CASE("A board must have the tiles of a goal that repeats some", "[study]") {
  const Shell shell;
  const Outcome outcome = shell.run("npuzzle --goal 111222330 --json",
                                    "111222303\n123456780\n111122330\n1 1 1\n2 2 _\n3 3 2\n");
  const std::vector<std::string> lines = lines_of(outcome.out);
  REQUIRE(lines.size() == 4);
  CHECK(lines[0].starts_with(
      R"({"board":[[1,1,1],[2,2,2],[3,0,3]],"goal":[[1,1,1],[2,2,2],[3,3,0]],"status":"optimal","length":1,)"));
  CHECK((contains(lines[1], "not those of the goal") &&
         contains(lines[2], "not those of the goal") && contains(lines[3], R"("length":1,)")));
  CHECK(contains(shell.run("npuzzle --goal 112345678 123456780").err, "--goal: "));
  CHECK(shell.run("npuzzle 111222330").out == "error\n");
}

TEST_CASE("generate makes a range of distances, and no board twice", "[study]") {
  const Shell shell;
  CHECK(shell.run("npuzzle generate --distance 2-7:2 --count 2 | npuzzle").out ==
        "2\n2\n4\n4\n6\n6\n");
  CHECK(shell.run("npuzzle generate --size 4 --distance 49-51 | npuzzle").out == "49\n50\n51\n");
  for (const std::string all :
       {"--distance 2 --count 8", "--size 2 --count 12", "--size 4 --distance 3 --count 10"}) {
    const std::vector<std::string> boards =
        lines_of(shell.run("npuzzle generate --unique " + all).out);
    CHECK(std::to_string(std::set(boards.begin(), boards.end()).size()) ==
          all.substr(all.rfind(' ') + 1));
    const Outcome more = shell.run("npuzzle generate --unique " + all + " --count 13");
    CHECK((more.status == 2 && contains(more.err, "too few")));
  }
  for (const std::string bad : {"5-2", "2-", "2-4:0", "x", "2-31"}) {
    CHECK(shell.run("npuzzle generate --distance " + bad).status == 2);
  }
}
