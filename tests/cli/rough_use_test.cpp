#include <csignal>

#include "support/catch.hpp"
#include "support/process.hpp"

namespace {

constexpr const char* kFiftyTwoMoves = "'15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2'";

}  // namespace

TEST_CASE("A board is answered while the input is still open", "[cli]") {
  const Shell shell;
  Conversation program(shell, "npuzzle --goal snail", Conversation::Over::Pipes);
  program.type("283104765\n");
  CHECK(program.await("4\n"));
  program.type("283\n104\n765\n");
  CHECK(program.await("4\n"));
  program.type("12345\n");
  CHECK(program.await("error\n"));
  program.send(SIGINT);
  CHECK(program.finish() == 130);
}

TEST_CASE("Ctrl-C keeps the finished answers", "[cli]") {
  const Shell shell;
  shell.run("(echo 283104765; npuzzle generate --size 9 --seed 1) > boards");
  Conversation program(shell, "npuzzle boards 2> /dev/null", Conversation::Over::Pipes);
  REQUIRE(program.await("4\n"));
  program.send(SIGINT);
  CHECK(program.finish() == 130);
  CHECK(program.transcript().starts_with("4\nunknown\n"));
  CHECK_FALSE(contains(program.transcript(), "\r"));
}

TEST_CASE("Moves that Ctrl-C has cut short do not pass for a whole answer", "[cli]") {
  const Shell shell;
  shell.run("npuzzle generate --size 240 --seed 1 > board");
  Conversation program(shell, "npuzzle --fast --json board", Conversation::Over::Pipes);
  REQUIRE(program.await("\"moves\":\""));
  program.send(SIGINT);
  CHECK(program.finish() == 130);
  CHECK_FALSE(contains(program.transcript(), "}"));
}

TEST_CASE("A long search says once what it has proven", "[advice]") {
  const Shell shell;
  const Outcome outcome =
      shell.run("npuzzle generate --size 9 --seed 1 | npuzzle --time-limit 10.5 2>&1 >out");
  const std::vector<std::string> lines = lines_of(outcome.out);
  REQUIRE(lines.size() == 3);  // The first names the goal.
  for (const char* part : {"standard", "at least", "--fast", "--time-limit"}) {
    CHECK(contains(lines[1], part));
  }
}

TEST_CASE("A failed write ends the run with status 1", "[cli]") {
  const Shell shell;
  const Outcome closed = shell.run("(yes 283104765 | npuzzle; echo $? >&2) | head -1");
  CHECK(closed.out == "4\n");
  CHECK(closed.err.ends_with("1\n"));
  CHECK(shell.run("npuzzle generate --count 1000000000000 | head -1 | wc -l | tr -d ' '").out ==
        "1\n");
  for (const std::string command : {"npuzzle", "npuzzle judge luogu-p1379"}) {
    CHECK(shell.run("ulimit -f 0; " + command + " > full", "283104765").status == 1);
  }
}

TEST_CASE("A full disk costs the cache, not the answer", "[cli]") {
  const Outcome outcome =
      Shell().run(std::string("ulimit -f 20; npuzzle ") + kFiftyTwoMoves + " && ls cache");
  CHECK(outcome.out == "52\n");
  CHECK(contains(outcome.err, "cannot save tables"));
}

TEST_CASE("Processes share a cache, also after one was killed in mid-build", "[cli]") {
  const Shell shell;
  const std::string solve = std::string("npuzzle --goal standard ") + kFiftyTwoMoves;
  shell.run("npuzzle tables build 4x4 & while ! ls cache/*.nptable; do :; done; kill -9 $!");
  const Outcome outcome =
      shell.run(solve + " > a & " + solve + " > b & " + solve + " > c; wait; cat a b c");
  CHECK(outcome.out == "52\n52\n52\n");
  CHECK(outcome.err.empty());
  CHECK(shell.run("npuzzle tables verify").status == 0);
}

// A sanitizer could not start within this cap.
TEST_CASE("Endless, binary and lying input fits in 64 MB", "[capped]") {
  const Shell shell;
  const std::string capped = " | (ulimit -v 65536; npuzzle --threads 1)";
  for (const std::string source :
       {"head -c 1000000000 /dev/zero | tr '\\0' 1", "head -c 100000000 /dev/zero",
        "yes 1 | head -c 20000000 | tr '\\n' ' '", "echo 1000000000", "echo 1000 1000"}) {
    const Outcome outcome = shell.run("(" + source + "; printf '\\n283104765')" + capped);
    CAPTURE(source, outcome.err);
    CHECK(outcome.out == "error\n4\n");
  }
  CHECK(shell.run("cat /dev/zero" + capped).status == 2);
  CHECK(shell.run("cat \"$(command -v npuzzle)\"" + capped).status == 2);
  CHECK(shell.run("yes 283104765 | head -10000000" + capped + " | uniq -c | tr -d ' '").out ==
        "100000004\n");
  CHECK(shell.run("npuzzle generate --size 5 --seed 1 | (ulimit -v 65536; npuzzle --algorithm bfs)")
            .status == 3);
}

TEST_CASE("GNU parallel spreads a batch over workers that share one cache", "[parallel]") {
  const Shell shell;
  // The lines of words would start chunks, and the grid would be cut in two.
  shell.run(
      "npuzzle generate --size 4 --count 24 --seed 3 | sed '1s/^/Title\\n/; 5s/.*/lost/; "
      "7s,/,\\n,g; 9s/.*/gone/' > boards.txt");
  const Outcome spread = shell.run(
      "npuzzle check --boards boards.txt | HOME=$PWD parallel --pipe --keep-order -N 4 -j 3 "
      "npuzzle --threads 1");
  CHECK(lines_of(spread.out).size() == 24);
  CHECK(spread.out == shell.run("npuzzle --no-cache boards.txt").out);
  CHECK(contains(shell.run("npuzzle tables verify").out, "ok"));
}

TEST_CASE("The real ImageMagick converts a picture, or says that it cannot", "[magick]") {
  const Shell shell;
  const std::string path = "PATH=${PATH%%:*}:'" NPUZZLE_MAGICK_DIR "' ";
  CHECK(shell.run(path + "npuzzle play --picture '" NPUZZLE_SOURCE_DIR "/docs/play.png'").status ==
        0);
  shell.write("broken.png", "\x89PNG\r\n\x1a\nbroken");
  CHECK(contains(shell.run(path + "npuzzle play --picture broken.png").err,
                 "ImageMagick cannot read it"));
}
