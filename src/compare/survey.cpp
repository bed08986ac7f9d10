#include "compare/survey.hpp"

#include <algorithm>
#include <cmath>

#include "cli/values.hpp"
#include "npuzzle/text/write.hpp"

namespace compare {
namespace {

using Row = std::vector<std::string>;

std::string aligned(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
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

void Tally::add(const cli::Answer& answer, std::uint64_t shortest) {
  const npuzzle::Result& result = answer.result;
  ++boards;
  if (!result.solved()) ++limited;
  has_longer |= result.length > shortest;
  length += static_cast<double>(result.length);
  expanded += static_cast<double>(result.counters.expanded);
  generated += static_cast<double>(result.counters.generated);
  peak_states += static_cast<double>(result.counters.peak_states);
  branching += branching_factor(result).value_or(0);
  seconds += answer.seconds;
}

std::string Measure::text(const Tally& tally) const {
  const std::string number = cli::fixed(mean(tally), decimals);
  if (tally.limited > 0) return is_work ? ">" + number : "unknown";
  return sum == &Tally::branching && tally.length == 0 ? "-" : number;
}

const Measure& measure_named(const std::string& name) {
  std::vector<const char*> names;
  for (const Measure& measure : kMeasures) names.push_back(measure.name);
  return kMeasures[cli::parse_choice(name, names)];
}

void Group::add(const std::string& its_goal, std::uint64_t shortest, const std::vector<Run>& runs) {
  if (!methods.empty() && methods.size() != runs.size()) {
    throw std::invalid_argument("its kind of goal suits other methods than the boards before it");
  }
  goal = goal.empty() || goal == its_goal ? its_goal : "not the same for all";
  methods.resize(runs.size());
  by_length[shortest].resize(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const auto& [method, answer] = runs[i];
    methods[i] = method;
    by_length[shortest][i].add(answer, shortest);
    if (!answer.result.tables.empty()) tables = answer.result.tables;
  }
}

std::string table(const Survey& survey) {
  std::string text;
  for (const auto& [shape, group] : survey.shapes) {
    if (survey.shapes.size() > 1) {
      text += (text.empty() ? "" : "\n") +
              npuzzle::to_text(npuzzle::Shape{shape.first, shape.second}) + "\n";
    }
    std::vector<Row> rows = {{"shortest", "algorithm", "heuristic", "weight", "boards", "limit",
                              "length", "expanded", "generated", "peak states", "branching",
                              "seconds"}};
    for (const auto& [shortest, tallies] : group.by_length) {
      for (std::size_t index = 0; index < tallies.size(); ++index) {
        const Tally& tally = tallies[index];
        const Method& method = *group.methods[index];
        rows.push_back({length_text(shortest), method.algorithm(), method.heuristic(),
                        cli::fixed(method.options().weight, 2), std::to_string(tally.boards),
                        std::to_string(tally.limited)});
        for (const Measure& measure : kMeasures) rows.back().push_back(measure.text(tally));
      }
    }
    text += aligned(rows);
  }
  if (text.find('>') != std::string::npos) {
    text +=
        "limit: boards on which the method ran out of time or memory. Means marked > count its "
        "work until then.\n";
  }
  for (const auto& [reason, boards] : survey.left_out) {
    text += reason + ": " + std::to_string(boards) + "\n";
  }
  return text;
}

}  // namespace compare
