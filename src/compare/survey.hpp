// What the methods did on many boards, summed by the length of the shortest solution.
#pragma once

#include <array>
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
  double length = 0;
  double expanded = 0;
  double generated = 0;
  double peak_states = 0;
  double branching = 0;
  double seconds = 0;

  void add(const cli::Answer& answer);
  double mean(double sum) const { return sum / static_cast<double>(boards); }
};

// The boards of one shape: for each length, a tally for each method. Where no method has proven
// the shortest length, it is npuzzle::kUnlimited.
using Tallies = std::map<std::uint64_t, std::vector<Tally>>;

struct Survey {
  const std::vector<Method>& methods;
  std::map<std::pair<int, int>, Tallies> shapes = {};  // By rows and columns.
  std::uint64_t unsolvable = 0;
};

using Row = std::array<std::string, 12>;

// The column names, and then a row for each length and method.
std::vector<Row> rows_of(const Survey& survey, const Tallies& tallies);

// What a reader of those rows must be told: of limits, and of boards that are left out.
std::vector<std::string> footnotes(const Survey& survey);

std::string table(const Survey& survey);

}  // namespace compare
