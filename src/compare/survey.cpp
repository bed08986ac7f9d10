#include "compare/survey.hpp"

#include <algorithm>
#include <cmath>

#include "cli/values.hpp"
#include "npuzzle/text/write.hpp"

namespace compare {
namespace {

std::string aligned(const std::vector<Row>& rows) {
  std::array<std::size_t, std::tuple_size_v<Row>> widths{};
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - row[column].size(), ' ');
      const bool is_name = column == 1 || column == 2;
      text += (column == 0 ? "" : "  ") + (is_name ? row[column] + padding : padding + row[column]);
    }
    text += "\n";
  }
  return text;
}

}  // namespace

std::optional<double> branching_factor(const npuzzle::Result& result) {
  if (!result.solved() || result.length == 0) return {};
  const auto depth = static_cast<double>(result.length);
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

void Tally::add(const cli::Answer& answer) {
  const npuzzle::Result& result = answer.result;
  ++boards;
  if (!result.solved()) ++limited;
  length += static_cast<double>(result.length);
  expanded += static_cast<double>(result.counters.expanded);
  generated += static_cast<double>(result.counters.generated);
  peak_states += static_cast<double>(result.counters.peak_states);
  branching += branching_factor(result).value_or(0);
  seconds += answer.seconds;
}

std::vector<Row> rows_of(const Survey& survey, const Tallies& tallies) {
  std::vector<Row> rows = {{"shortest", "algorithm", "heuristic", "weight", "boards", "limit",
                            "length", "expanded", "generated", "peak states", "branching",
                            "seconds"}};
  for (const auto& [shortest, by_method] : tallies) {
    for (std::size_t index = 0; index < by_method.size(); ++index) {
      const Tally& tally = by_method[index];
      const Method& method = survey.methods[index];
      if (tally.boards == 0) continue;
      const auto work = [&](double sum, int decimals) {
        return (tally.limited > 0 ? ">" : "") + cli::fixed(tally.mean(sum), decimals);
      };
      rows.push_back({shortest == npuzzle::kUnlimited ? "unknown" : std::to_string(shortest),
                      method.algorithm(), method.heuristic(),
                      cli::fixed(method.options().weight, 2), std::to_string(tally.boards),
                      std::to_string(tally.limited),
                      tally.limited > 0 ? "unknown" : work(tally.length, 1),
                      work(tally.expanded, 1), work(tally.generated, 1), work(tally.peak_states, 1),
                      tally.limited > 0 ? "unknown"
                      : shortest == 0   ? "-"
                                        : work(tally.branching, 2),
                      work(tally.seconds, 4)});
    }
  }
  return rows;
}

std::vector<std::string> footnotes(const Survey& survey) {
  bool has_limits = false;
  for (const auto& [shape, tallies] : survey.shapes) {
    for (const auto& [shortest, by_method] : tallies) {
      for (const Tally& tally : by_method) has_limits |= tally.limited > 0;
    }
  }
  std::vector<std::string> notes;
  if (has_limits) {
    notes.emplace_back(
        "limit: boards on which the method ran out of time or memory. Means marked > count its "
        "work until then.");
  }
  if (survey.unsolvable > 0) {
    notes.push_back("unsolvable boards, left out since parity needs no search: " +
                    std::to_string(survey.unsolvable));
  }
  return notes;
}

std::string table(const Survey& survey) {
  std::string text;
  for (const auto& [shape, tallies] : survey.shapes) {
    if (survey.shapes.size() > 1) {
      text += (text.empty() ? "" : "\n") +
              npuzzle::to_text(npuzzle::Shape{shape.first, shape.second}) + "\n";
    }
    text += aligned(rows_of(survey, tallies));
  }
  for (const std::string& note : footnotes(survey)) text += note + "\n";
  return text;
}

}  // namespace compare
