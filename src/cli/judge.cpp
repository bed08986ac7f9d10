// The commands `judge` and `bundle`: one runs a problem's program, and the other prints it.
#include "cli/judge.hpp"

#include <cctype>
#include <cstdio>
#include <set>
#include <utility>

#include "cli/commands.hpp"

namespace cli {
namespace {

// The runs of letters and of digits, in small letters: "ALDS1_13_B" has alds, 1, 13 and b.
std::set<std::string> parts_of(const std::string& name) {
  std::set<std::string> parts;
  std::string part;
  for (const unsigned char c : name + " ") {
    const bool goes_on = part.empty() || (part[0] > '9' ? std::isalpha(c) : std::isdigit(c)) != 0;
    if (!goes_on) parts.insert(std::exchange(part, ""));
    if (std::isalnum(c) != 0) part += static_cast<char>(std::tolower(c));
  }
  return parts;
}

void list_problems(Console& console) {
  for (const judges::Problem& problem : judges::problems()) list_problem(problem, console);
}

void judge(const Arguments& arguments, Console& console) {
  if (arguments.list) return list_problems(console);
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
  if (arguments.list) return list_problems(console);
  if (arguments.operands == std::vector<std::string>{"core"}) {
    return console.print(judges::core_bundle());
  }
  console.print(find_problem(arguments.operands, {"core"}).bundle);
}

}  // namespace

void list_problem(const judges::Problem& problem, Console& console) {
  console.print(left_aligned(problem.name, 16) + left_aligned(problem.title, 48) +
                "goal: " + problem.goal + "\n");
}

judges::Problem find_problem(std::span<const std::string> words, std::vector<const char*> names) {
  std::string given;
  for (const std::string& word : words) given += (given.empty() ? "" : " ") + word;
  const std::set<std::string> wanted = parts_of(given);
  std::vector<const char*> fitting;
  judges::Problem found = {};
  for (const judges::Problem& problem : judges::problems()) {
    names.push_back(problem.name);
    const std::set<std::string> parts = parts_of(problem.name + std::string(" ") + problem.title);
    if (!wanted.empty() &&
        std::includes(parts.begin(), parts.end(), wanted.begin(), wanted.end())) {
      fitting.push_back(problem.name);
      found = problem;
    }
  }
  if (fitting.size() == 1) return found;
  refuse_if(!fitting.empty(), in_quotes(given) + " could be " + listed(fitting));
  const std::string cause = given.empty() ? "" : "unknown problem " + in_quotes(given) + "; ";
  throw std::invalid_argument(cause + "name one of " + listed(names));
}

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
