// The commands `judge` and `bundle`: one runs a problem's program, and the other prints it.
#include <cstdio>

#include "cli/commands.hpp"
#include "cli/problems.hpp"

namespace cli {
namespace {

void judge(const Arguments& arguments, Console& console) {
  if (arguments.list) return list_problems(console, false);
  const judges::Problem problem = find_problem(arguments.operands);
  try {
    problem.answer();
  } catch (const std::invalid_argument& error) {
    std::fprintf(stderr, "bad input: %s\n", error.what());
    console.raise_status(Exit::BadInput);
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0 || std::ferror(stdin) != 0) {
    std::perror("a read or write failed");
    console.raise_status(Exit::InputOutput);
  }
}

void bundle(const Arguments& arguments, Console& console) {
  if (arguments.list) return list_problems(console, false);
  if (arguments.operands == std::vector<std::string>{"core"}) {
    return console.print(judges::core_bundle());
  }
  console.print(find_problem(arguments.operands, {"core"}).bundle);
}

}  // namespace

constexpr Command kJudge = {"judge", "behave as the accepted program for an online judge's problem",
                            R"(npuzzle judge NAME | --list

Reads standard input and writes standard output in the formats of an online judge's problem.)",
                            R"(  npuzzle judge --list
  echo 2 3 4 1 5 x 7 6 8 | npuzzle judge poj1077
)",
                            judge};

constexpr Command kBundle = {"bundle", "print one source file to submit to an online judge",
                             R"(npuzzle bundle NAME | core | --list

Prints a short C++98 file to submit for a problem. core is the library's C++11 core, with no main.)",
                             R"(  npuzzle bundle luogu-p1379 > main.cpp
  npuzzle bundle core > npuzzle.hpp
)",
                             bundle};

}  // namespace cli
