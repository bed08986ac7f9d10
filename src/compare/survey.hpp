// What the methods did on many boards, summed by the length of the shortest solution.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "compare/methods.hpp"

namespace compare {

// The effective branching factor b*: that of a uniform tree as deep as the solution, with as many
// nodes as were generated (Russell and Norvig). None without a solution of at least one move.
std::optional<double> branching_factor(const npuzzle::Result& result);

// Sums over one method's runs on the boards of one length.
struct Tally {
  std::uint64_t boards = 0;
  std::uint64_t limited = 0;  // Runs that met a limit. Their work so far is in the sums.
  bool has_longer = false;    // Than the shortest solution.
  double length = 0;
  double expanded = 0;
  double generated = 0;
  double peak_states = 0;
  double branching = 0;
  double seconds = 0;

  void add(const cli::Answer& answer, std::uint64_t shortest);
};

struct Measure {
  const char* name;  // For --plot.
  const char* title;
  double Tally::*sum;
  int decimals;
  bool is_work;  // Then it grows exponentially, and a run that gives up has a lower bound for it.

  double mean(const Tally& tally) const { return tally.*sum / static_cast<double>(tally.boards); }
  std::string text(const Tally& tally) const;  // The mean, as far as it is known.
};

inline constexpr Measure kMeasures[] = {
    {"length", "Length found", &Tally::length, 1, false},
    {"expanded", "Nodes expanded", &Tally::expanded, 1, true},
    {"generated", "Nodes generated", &Tally::generated, 1, true},
    {"peak-states", "Peak states", &Tally::peak_states, 1, true},
    {"branching", "Effective branching factor", &Tally::branching, 2, false},
    {"seconds", "Seconds", &Tally::seconds, 6, true},
};

const Measure& measure_named(const std::string& name);  // Throws std::invalid_argument.

using Run = std::pair<const Method*, cli::Answer>;

// The solvable boards of one shape.
struct Group {
  std::string goal;  // In words.
  npuzzle::Metric metric{};
  std::string tables;                  // The pattern databases, if a method used any.
  std::vector<const Method*> methods;  // Those that take the shape.
  // A tally for each of them. Where none has proven the shortest length, it is npuzzle::kUnlimited.
  std::map<std::uint64_t, std::vector<Tally>> by_length;

  void add(const std::string& its_goal, std::uint64_t shortest, const std::vector<Run>& runs);
  const char* length_title() const {
    return metric == npuzzle::Metric::Cost    ? "Cost of the cheapest solution"
           : metric == npuzzle::Metric::Multi ? "Slides of the shortest solution"
                                              : "Length of the shortest solution";
  }
};

struct Survey {
  std::map<std::pair<int, int>, Group> shapes;    // By rows and columns.
  std::map<std::string, std::uint64_t> left_out;  // How many boards, by the reason.
};

inline std::string length_text(std::uint64_t shortest) {
  return shortest == npuzzle::kUnlimited ? "unknown" : std::to_string(shortest);
}

std::string table(const Survey& survey);

}  // namespace compare
