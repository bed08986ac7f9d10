// What the methods did on many boards, summed by the length of the shortest solution.
#pragma once

#include <cmath>
#include <map>

#include "compare/methods.hpp"
#include "wording.hpp"

namespace compare {

// The effective branching factor b*: that of a uniform tree as deep as the solution, with as many
// nodes as were generated (Russell and Norvig). None without a solution of at least one move.
inline std::optional<double> branching_factor(const npuzzle::Result& result) {
  if (!result.solved() || result.length == 0) return {};
  // A slide may have several steps, and a step may cost several.
  const auto depth =
      static_cast<double>(std::min<std::uint64_t>(result.length, result.path.size()));
  const auto nodes = static_cast<double>(result.counters.generated);
  // b + b^2 + ... + b^depth rises with b, and has passed `nodes` once its last term has.
  double low = 1;
  double high = std::pow(std::max(nodes, depth), 1 / depth);
  while (high - low > 1e-9) {
    const double b = (low + high) / 2;
    (b * (std::pow(b, depth) - 1) / (b - 1) < nodes ? low : high) = b;
  }
  return high;
}

struct Run {
  const Method* method;
  npuzzle::Result result;
  double seconds;
};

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

  void add(const Run& run, std::uint64_t shortest) {
    const npuzzle::Result& result = run.result;
    ++boards;
    if (!result.solved()) ++limited;
    has_longer |= result.length > shortest;
    length += static_cast<double>(result.length);
    expanded += static_cast<double>(result.counters.expanded);
    generated += static_cast<double>(result.counters.generated);
    peak_states += static_cast<double>(result.counters.peak_states);
    branching += branching_factor(result).value_or(0);
    seconds += run.seconds;
  }
};

struct Measure {
  const char* name;  // For --plot.
  const char* title;
  double Tally::*sum;
  int decimals;
  bool is_work;  // Then it grows exponentially, and a run that gives up has a lower bound for it.

  double mean(const Tally& tally) const { return tally.*sum / static_cast<double>(tally.boards); }

  // The mean, as far as it is known.
  std::string text(const Tally& tally) const {
    const std::string number = fixed(mean(tally), decimals);
    if (tally.limited > 0) return is_work ? ">" + number : "unknown";
    return sum == &Tally::branching && tally.length == 0 ? "-" : number;
  }
};

inline constexpr Measure kMeasures[] = {
    {"length", "Length found", &Tally::length, 1, false},
    {"expanded", "Nodes expanded", &Tally::expanded, 1, true},
    {"generated", "Nodes generated", &Tally::generated, 1, true},
    {"peak-states", "Peak states", &Tally::peak_states, 1, true},
    {"branching", "Effective branching factor", &Tally::branching, 2, false},
    {"seconds", "Seconds", &Tally::seconds, 6, true},
};

inline const Measure& measure_named(const std::string& name) {
  std::vector<const char*> names;
  for (const Measure& measure : kMeasures) names.push_back(measure.name);
  return kMeasures[parse_choice(name, names)];
}

// The solvable boards of one shape.
struct Group {
  std::string goal;  // In words.
  npuzzle::Metric metric{};
  std::string tables;                  // The pattern databases, if a method used any.
  std::vector<const Method*> methods;  // Those that take the shape.
  // A tally for each of them. Where none has proven the shortest length, it is npuzzle::kUnlimited.
  std::map<std::uint64_t, std::vector<Tally>> by_length;

  void add(const std::string& its_goal, std::uint64_t shortest, const std::vector<Run>& runs) {
    refuse_if(!methods.empty() && methods.size() != runs.size(),
              "its kind of goal suits other methods than the boards before it");
    goal = goal.empty() || goal == its_goal ? its_goal : "not the same for all";
    methods.resize(runs.size());
    by_length[shortest].resize(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i) {
      methods[i] = runs[i].method;
      by_length[shortest][i].add(runs[i], shortest);
      if (!runs[i].result.tables.empty()) tables = runs[i].result.tables;
    }
  }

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

// Only numbers and our own words go into these.
std::string table(const Survey& survey);
std::string page(const Survey& survey, const Measure& plotted);  // Self-contained HTML.
// An SVG document of the measure against the shortest length, with a line for each method.
std::string plot(const Group& group, const Measure& measure);

}  // namespace compare
