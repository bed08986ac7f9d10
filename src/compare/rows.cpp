#include "compare/rows.hpp"

#include <algorithm>
#include <array>

#include "compare/survey.hpp"
#include "filled.hpp"

namespace compare {
namespace {

std::string padded(const std::array<std::string, 9>& cells) {
  constexpr std::array<std::size_t, 9> kWidths = {10, 17, 7, 8, 7, 13, 13, 12, 11};
  std::string line;
  std::size_t end = 0;  // Of each column, so that a long name takes its room from the next ones.
  for (std::size_t column = 0; column < cells.size(); ++column) {
    end += kWidths[column];
    const std::string padding(end - std::min(end, line.size() + cells[column].size()), ' ');
    line += column < 2 ? cells[column] + padding : padding + cells[column];
  }
  return line + "\n";
}

}  // namespace

std::string table_header() {
  return padded({"algorithm", "heuristic", "weight", "length", "proven", "expanded", "generated",
                 "peak states", "seconds"});
}

std::string table_row(const cli::Answer& answer, double weight) {
  const npuzzle::Result& result = answer.result;
  return padded({result.algorithm, result.heuristic, weight == 1 ? "" : cli::fixed(weight, 2),
                 result.solved() ? std::to_string(result.length) : "unknown",
                 result.status == npuzzle::Status::Optimal ? "yes" : "no",
                 std::to_string(result.counters.expanded),
                 std::to_string(result.counters.generated),
                 std::to_string(result.counters.peak_states), cli::fixed(answer.seconds, 6)});
}

std::string csv_header() {
  return "board,algorithm,heuristic,length,expanded,generated,peak_states,seconds,weight,shortest,"
         "branching_factor,status,stop,goal\n";
}

// No field can hold a comma or a quote. A 3x3 board has spaces too, or it would pass for a number.
std::string csv_row(const cli::Puzzle& puzzle, const Method& method, const cli::Answer& answer,
                    std::uint64_t shortest) {
  const std::string names = filled("{},{}", method.algorithm(), method.heuristic());
  const std::string weight = cli::fixed(method.options().weight, 3);
  if (!puzzle.start) return filled(",{},,,,,,{},,,error,,\n", names, weight);
  const npuzzle::Labels numbers = {.blank = "", .numbers = puzzle.labels.numbers};
  const npuzzle::Result& result = answer.result;
  const std::optional<double> branching = branching_factor(result);
  return filled(
      "{},{},{},{},{},{},{},{},{},{},{},{},{}\n", to_text(*puzzle.start, " ", "/", 0, numbers),
      names, result.solved() ? std::to_string(result.length) : "", result.counters.expanded,
      result.counters.generated, result.counters.peak_states, cli::fixed(answer.seconds, 6), weight,
      shortest == npuzzle::kUnlimited ? "" : std::to_string(shortest),
      branching ? cli::fixed(*branching, 4) : "", cli::status_name(result.status),
      cli::stop_name(result.stop), to_text(*puzzle.goal, " ", "/"));
}

}  // namespace compare
