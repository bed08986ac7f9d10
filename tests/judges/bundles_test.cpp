// The files that `bundle` prints, and the contest headers, under the compilers that judges have.
#include <map>
#include <set>

#include "judges/catalogue.hpp"
#include "judges/samples.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

namespace {

constexpr const char* kLeetCodeDriver = R"(
#include <cstdio>
int main() {
  std::vector<std::vector<int> > b(2, std::vector<int>(3));
  if (std::scanf("[[%d,%d,%d],[%d,%d,%d]]", &b[0][0], &b[0][1], &b[0][2], &b[1][0], &b[1][1], &b[1][2]) != 6) return 2;
  std::printf("%d\n", Solution().slidingPuzzle(b));
}
)";

// Compiles with each compiler, as each of these standards. `$program` is a new name each time.
void require_compiles(const Shell& shell, const std::string& years, const std::string& arguments) {
  const Outcome built =
      shell.run("n=0; for compiler in " NPUZZLE_BUNDLE_COMPILERS "; do for year in " + years +
                "; do n=$((n + 1)); program=program$n; $compiler -std=c++$year -Wall -Wextra "
                "-pedantic-errors -Werror " +
                arguments + " || exit 1; done; done");
  CAPTURE(built.err);
  REQUIRE(built.status == 0);
}

void check_plain(const Shell& shell, const std::string& source) {
  const std::string code = shell.run("sed 's|//.*||; s|\"[^\"]* [^\"]*\"||g'", source).out;
  for (const char* banned :
       {"#pragma", "#define", "#include \"", "__", "<thread>", "fopen", "long "}) {
    CAPTURE(banned);
    CHECK_FALSE(contains(code, banned));
  }
}

void check_answers(const Shell& shell, const std::string& name, const std::string& command) {
  CAPTURE(name, command);
  if (name == "leetcode773") {
    CHECK(samples::answers_leetcode(shell, command));
    return;
  }
  const std::string count =
      std::to_string(samples::inputs_past_the_edges(*stress::rules_for(name)));
  CHECK(
      shell.run("npuzzle stress " + name + " --time-limit 600 --count " + count + " -- " + command)
          .out == "passed: " + count + " inputs\n");
}

// Problems with one format have one program, under another title.
void check_bundles(std::size_t half) {
  std::map<std::string, std::vector<std::string>> names_by_program;
  for (const judges::Problem& problem : judges::problems()) {
    const std::string source = problem.bundle;
    names_by_program[source.substr(source.find('\n'))].push_back(problem.name);
  }
  std::size_t index = 0;
  for (const auto& [program, names] : names_by_program) {
    if (index++ % 2 != half) continue;
    const Shell shell;
    shell.write("main.cpp", program + (names[0] == "leetcode773" ? kLeetCodeDriver : ""));
    require_compiles(shell, "98", "main.cpp -o $program");
    const std::vector<std::string> built = lines_of(shell.run("ls ./program*").out);
    REQUIRE_FALSE(built.empty());
    for (const std::string& name : names) {
      for (const std::string& command : built) check_answers(shell, name, command);
    }
  }
}

}  // namespace

TEST_CASE("Each bundle is short and plain", "[judges]") {
  const std::set<std::string> fifteens = {"uva10181", "lightoj1121", "aoj-alds1-13c"};
  const Shell shell;
  for (const judges::Problem& problem : judges::problems()) {
    const std::string name = problem.name;
    CAPTURE(name);
    const std::string source = shell.run("npuzzle bundle " + name).out;
    CHECK(source == problem.bundle);
    const std::vector<std::string> lines = lines_of(source);
    CHECK(lines.size() <= (name == "luogu-p1379" ? 100U : fifteens.contains(name) ? 200U : 130U));
    CHECK(std::all_of(lines.begin(), lines.end(),
                      [](const std::string& line) { return line.size() <= 100; }));
    check_plain(shell, source);
  }
  CHECK(contains(shell.run("npuzzle bundle luogu-p1379").out, "std::priority_queue"));
}

// In halves, so that ctest can run them side by side.
TEST_CASE("Half of the bundles compile alone as C++98 and answer rightly", "[bundles-1]") {
  check_bundles(0);
}
TEST_CASE("The other bundles do too", "[bundles-2]") { check_bundles(1); }

// Side by side in namespaces, so that the standard headers are read once for all of them.
TEST_CASE("The bundles and the contest headers compile as each later standard", "[bundles-1]") {
  const Shell shell;
  const Outcome outcome = shell.run(R"(set -e
      for name in core $(npuzzle judge --list | cut -d' ' -f1); do
        echo "namespace $(echo $name | tr - _)_bundle {"; npuzzle bundle $name; echo '}'
      done | sed 's/^int main/void answer/' > all
      ls ')" NPUZZLE_SOURCE_DIR R"(/include/npuzzle/contest/'* | sed 's/.*/#include "&"/' > main.cpp
      (grep '^#include' all | sort -u; grep -v '^#include' all) >> main.cpp
      grep -c '^void answer' main.cpp)");
  CHECK(outcome.out == "21\n");
  require_compiles(shell, "11 14 17 20 2b", "-fsyntax-only main.cpp");
}

TEST_CASE("Each contest header stands alone as C++98", "[bundles-2]") {
  const Shell shell;
  shell.run("cp '" NPUZZLE_SOURCE_DIR "/include/npuzzle/contest/'* .");
  require_compiles(shell, "98",
                   "-fsyntax-only astar.hpp idastar.hpp parity.hpp whole_space_table.hpp");
}

TEST_CASE("The core bundle works as its comment says", "[bundles-2]") {
  const Shell shell;
  const std::string core = shell.run("npuzzle bundle core").out;
  CHECK(core.size() < 38000);  // UVa takes 40,000 bytes, with the main.
  check_plain(shell, core);
  shell.write("main.cpp",
              core + "int main() {\n" + shell.run("sed -n '1,12s|^//   ||p'", core).out + "}\n");
  require_compiles(shell, "11", "main.cpp -o $program");
  CHECK(shell.run("./program1").out == "ULDR\n");
}

// The boards for the knights and the graph are their judges' samples.
TEST_CASE("Other puzzles are solved below the core bundle", "[bundles-2]") {
  const Shell shell;
  shell.write("rest", R"(
      template <class Domain>
      void solve(const Domain& domain, const char* board) {
        const typename Domain::State start = {board};
        std::printf("%d %d\n", int(npuzzle::astar(domain, start).length),
                    int(npuzzle::idastar(domain, start).length));
      }
      int main() {
        solve(Torus{{"123456780"}}, "123456087");
        solve(Knights(), "1011001 11101110100100000");
        solve(GraphPuzzle{{{0, 1}, {0, 2}, {0, 8}, {1, 8}, {2, 8}}}, "031456782");
        solve(Diamond(), "b0acdefghi0kj");
      })");
  shell.run("npuzzle bundle core | cat - '" NPUZZLE_SOURCE_DIR
            "/tests/examples/'*.hpp rest |"
            "grep -v -e '^#pragma' -e '^#include \"' > main.cpp");
  require_compiles(shell, "11", "main.cpp -o $program");
  CHECK(shell.run("./program1").out == "1 1\n7 7\n5 5\n3 3\n");
}
