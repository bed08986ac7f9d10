// Runs the examples in the README and the docs: each `$` line of a console block must print the
// lines under it.
#include "support/catch.hpp"
#include "support/process.hpp"

namespace {

struct Example {
  std::string command;
  std::string output;
};

std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  bool in_block = false;
  for (const std::string& line : lines_of(contents_of(NPUZZLE_SOURCE_DIR "/" + page))) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), ""});
    } else if (in_block) {
      examples.back().output += line + "\n";
    }
  }
  return examples;
}

}  // namespace

TEST_CASE("The manual's examples print what it says", "[manual]") {
  for (const char* page :
       {"README.md", "docs/command-line.md", "docs/boards.md", "docs/judges.md",
        "docs/long-searches.md", "docs/tables.md", "docs/study.md", "docs/by-hand.md",
        "docs/steps.md", "docs/variants.md", "docs/play.md"}) {
    const Shell shell;
    const std::vector<Example> examples = examples_in(page);
    CHECK_FALSE(examples.empty());
    for (const Example& example : examples) {
      CAPTURE(page, example.command);
      CHECK(shell.run(example.command).out == example.output);
    }
  }
}

// A block of C++ with a main, or of Python, prints the text block that follows it.
TEST_CASE("The manual's programs print what it says", "[examples]") {
  const Shell shell;
  int programs = 0;
  for (const char* page : {"docs/library.md", "docs/study.md"}) {
    std::vector<std::pair<std::string, std::string>> blocks;  // Each language and text.
    bool in_block = false;
    for (const std::string& line :
         lines_of(contents_of(std::string(NPUZZLE_SOURCE_DIR "/") + page))) {
      if (line.starts_with("```") && (in_block = !in_block)) {
        blocks.emplace_back(line.substr(3), "");
      }
      if (in_block && !line.starts_with("```")) blocks.back().second += line + "\n";
    }
    for (std::size_t i = 0; i + 1 < blocks.size(); ++i) {
      const auto& [language, code] = blocks[i];
      if (language != "cpp" && language != "python") continue;
      shell.write("program", code);
      const Outcome outcome = shell.run(
          language == "python" ? "python3 program"
                               : "'" NPUZZLE_COMPILER "' -std=c++20 -I'" NPUZZLE_SOURCE_DIR
                                 "/include' -x c++ program -x none '" NPUZZLE_BINARY_DIR
                                 "/libnpuzzle.a' -pthread && ./a.out");
      CAPTURE(code, outcome.err);
      CHECK(outcome.out == blocks[i + 1].second);
      ++programs;
    }
  }
  CHECK(programs == 6);
}

TEST_CASE("The README shows the A* that is submitted", "[manual]") {
  const Shell shell;
  const std::string shown =
      shell.run("sed -n '/^```cpp/,/^```$/{/```/d;s/^/  /p;}' '" NPUZZLE_SOURCE_DIR "/README.md'")
          .out;
  CHECK((contains(shown, "open.pop()") &&
         contains(shell.run("npuzzle bundle luogu-p1379").out, shown)));
}

TEST_CASE("The man page and the docs name every option", "[manual]") {
  const std::string docs = contents_of(NPUZZLE_SOURCE_DIR "/docs/command-line.md");
  const Shell shell;
  const std::string man = shell.run("tr -d '\\\\' < '" NPUZZLE_SOURCE_DIR "/docs/npuzzle.1'").out;
  const std::vector<std::string> options = lines_of(
      shell
          .run("for command in solve check apply review explain generate compare play judge "
               "stress tables; do npuzzle "
               "$command --help; done |"
               "sed -n 's/^  \\(--[a-z-]*\\).*/\\1/p' | sort -u")
          .out);
  CHECK(options.size() > 25);
  for (const std::string& option : options) {
    CAPTURE(option);
    CHECK((contains(docs, option) && contains(man, option)));
  }
}
