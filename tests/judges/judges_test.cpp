#include "judges/cases.hpp"
#include "judges/catalogue.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

namespace {

constexpr const char* kStrict = " -Wall -Wextra -pedantic-errors -Werror main.cpp";

constexpr const char* kLeetCodeDriver = R"(
#include <cstdio>
int main() {
  std::vector<std::vector<int>> b(2, std::vector<int>(3));
  if (std::scanf("[[%d,%d,%d],[%d,%d,%d]]", &b[0][0], &b[0][1], &b[0][2], &b[1][0], &b[1][1], &b[1][2]) != 6) return 2;
  std::printf("%d\n", Solution().slidingPuzzle(b));
}
)";

void check_answers(const Shell& shell, const std::string& problem, const std::string& command) {
  for (const JudgeCase& example : cases_for(problem)) {
    const Outcome outcome = shell.run(command, example.input);
    CAPTURE(example.input.substr(0, 100), outcome.out.substr(0, 300), outcome.err);
    CHECK((example.accepts(outcome.out) && outcome.status == 0));
  }
}

// Compiles main.cpp with each compiler, as each of these standards.
std::string syntax_check(const std::string& years) {
  return "for compiler in " NPUZZLE_BUNDLE_COMPILERS "; do for year in " + years +
         "; do $compiler -std=c++$year -fsyntax-only" + kStrict + " || exit 1; done; done; ";
}

void check_compiles(const Shell& shell, const std::string& source) {
  CHECK(source.size() < 40000);
  for (const char* banned : {"#pragma", "#include \"", "__", "<thread>", "fopen", "long "}) {
    CAPTURE(banned);
    CHECK_FALSE(contains(shell.run("sed 's|//.*||; s|\"[^\"]* [^\"]*\"||g'", source).out, banned));
  }
  shell.write("main.cpp", source);
  const Outcome built =
      shell.run(syntax_check("11") + "'" NPUZZLE_COMPILER "' -std=c++11 -O2 -o main" + kStrict);
  CAPTURE(built.err);
  REQUIRE(built.status == 0);
}

void check_bundles(std::size_t half) {
  for (std::size_t index = half; index < judges::problems().size(); index += 2) {
    const std::string name = judges::problems()[index].name;
    CAPTURE(name);
    const Shell shell;
    check_compiles(shell, shell.run("npuzzle bundle " + name).out +
                              (name == "leetcode773" ? kLeetCodeDriver : ""));
    check_answers(shell, name, "./main");
  }
}

}  // namespace

TEST_CASE("judge answers each problem as the oracle does", "[judges]") {
  const Shell shell;
  CHECK(lines_of(shell.run("npuzzle judge --list").out).size() == 17);
  for (const judges::Problem& problem : judges::problems()) {
    CAPTURE(problem.name);
    check_answers(shell, problem.name, std::string("npuzzle judge ") + problem.name);
    check_answers(
        shell, problem.name,
        std::string("(printf '\\357\\273\\277'; sed 's/$/\r/') | npuzzle judge ") + problem.name);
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

// In halves, so that ctest can run them side by side.
TEST_CASE("Half of the bundles compile alone and answer rightly", "[bundles-1]") {
  check_bundles(0);
}
TEST_CASE("The other bundles do too", "[bundles-2]") { check_bundles(1); }

// Side by side in namespaces, so that the standard headers are read once for all of them.
TEST_CASE("Every bundle compiles as each later standard too", "[bundles-1]") {
  const Shell shell;
  const Outcome outcome = shell.run(R"(set -e
      for name in core $(npuzzle judge --list | cut -d' ' -f1); do
        echo "namespace $(echo $name | tr - _)_bundle {"; npuzzle bundle $name; echo '}'
      done > all
      (grep '^#include' all | sort -u; grep -v '^#include' all) > main.cpp
      grep -c '^int main' main.cpp; )" +
                                    syntax_check("14 17 20"));
  CAPTURE(outcome.err);
  CHECK((outcome.status == 0 && outcome.out == "16\n"));
}

TEST_CASE("The core bundle works as its comment says", "[bundles-2]") {
  const Shell shell;
  const std::string core = shell.run("npuzzle bundle core").out;
  check_compiles(shell,
                 core + "int main() {\n" + shell.run("sed -n '1,12s|^//   ||p'", core).out + "}\n");
  CHECK(shell.run("./main").out == "ULDR\n");
  const std::string luogu = shell.run("npuzzle bundle luogu-p1379").out;
  CHECK(contains(luogu, "std::priority_queue"));
  CHECK_FALSE((contains(luogu, "idastar") || contains(luogu, "DistanceTable")));
}
