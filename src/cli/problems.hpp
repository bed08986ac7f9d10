// How `judge`, `bundle` and `stress` list the problems, and find the one that is meant.
#pragma once

#include <cctype>
#include <set>
#include <utility>

#include "cli/commands.hpp"
#include "judges/catalogue.hpp"
#include "stress/stress.hpp"

namespace cli {

inline void list_problems(Console& console, bool only_for_stress) {
  for (const judges::Problem& problem : judges::problems()) {
    if (only_for_stress && stress::rules_for(problem.name) == nullptr) continue;
    console.print(left_aligned(problem.name, 16) + left_aligned(problem.title, 48) +
                  "goal: " + problem.goal + "\n");
  }
}

// The runs of letters and of digits, in small letters: "ALDS1_13_B" has alds, 1, 13 and b.
inline std::set<std::string> parts_of(const std::string& name) {
  std::set<std::string> parts;
  std::string part;
  for (const unsigned char c : name + " ") {
    const bool goes_on = part.empty() || (part[0] > '9' ? std::isalpha(c) : std::isdigit(c)) != 0;
    if (!goes_on) parts.insert(std::exchange(part, ""));
    if (std::isalnum(c) != 0) part += static_cast<char>(std::tolower(c));
  }
  return parts;
}

// The one problem whose name and title have every run of letters or digits that the words have, in
// any case. If there is none, std::invalid_argument lists these `names` and those of all problems.
inline judges::Problem find_problem(std::span<const std::string> words,
                                    std::vector<const char*> names = {}) {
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

}  // namespace cli
