#include "compare/rows.hpp"

#include <algorithm>
#include <array>

#include "compare/survey.hpp"

namespace compare {
namespace {

std::string padded(const std::array<std::string, 9>& cells) {
  constexpr std::array<std::size_t, 9> kWidths = {10, 17, 7, 8, 7, 13, 13, 12, 10};
  std::string line;
  std::size_t end = 0;  // Of each column, so that a long name takes its room from the next ones.
  for (std::size_t column = 0; column < cells.size(); ++column) {
    end += kWidths[column];
    const std::string padding(end - std::min(end, line.size() + cells[column].size()), ' ');
    line += column < 2 ? cells[column] + padding : padding + cells[column];
  }
  return line + "\n";
}

const char* status_in_csv(const npuzzle::Result& result) {
  switch (result.status) {
    case npuzzle::Status::Optimal: return "optimal,";
    case npuzzle::Status::Solved: return "solved,";
    case npuzzle::Status::Unsolvable: return "unsolvable,";
    default:
      return result.stop == npuzzle::Stop::TimeLimit ? "limit,time-limit" : "limit,memory-limit";
  }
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
                 std::to_string(result.counters.peak_states), cli::fixed(answer.seconds, 4)});
}

std::string csv_header() {
  return "board,algorithm,heuristic,length,expanded,generated,peak_states,seconds,weight,shortest,"
         "branching_factor,status,stop,goal\n";
}

// No field can hold a comma or a quote.
std::string csv_row(const cli::Puzzle& puzzle, const Method& method, const cli::Answer& answer,
                    std::uint64_t shortest) {
  const std::string names = std::string(",") + method.algorithm() + "," + method.heuristic() + ",";
  const std::string weight = cli::fixed(method.options().weight, 3);
  if (!puzzle.start) return names + ",,,,," + weight + ",,,error,,\n";
  const npuzzle::Result& result = answer.result;
  const auto field = [](std::uint64_t number, bool exists = true) {
    return (exists ? std::to_string(number) : "") + ",";
  };
  const std::optional<double> branching = branching_factor(result);
  return to_text(*puzzle.start) + names + field(result.length, result.solved()) +
         field(result.counters.expanded) + field(result.counters.generated) +
         field(result.counters.peak_states) + cli::fixed(answer.seconds, 6) + "," + weight + "," +
         field(shortest, shortest != npuzzle::kUnlimited) +
         (branching ? cli::fixed(*branching, 4) : "") + "," + status_in_csv(result) + "," +
         to_text(*puzzle.goal) + "\n";
}

}  // namespace compare
