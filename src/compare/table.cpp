// A survey as text.
#include "compare/survey.hpp"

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
      const auto align = column == 1 || column == 2 ? left_aligned : right_aligned;
      text += (column == 0 ? "" : "  ") + align(row[column], widths[column]);
    }
    text += "\n";
  }
  return text;
}

}  // namespace

std::string table(const Survey& survey) {
  std::string text;
  for (const auto& [shape, group] : survey.shapes) {
    if (survey.shapes.size() > 1) {
      text += filled(text.empty() ? "{}x{}\n" : "\n{}x{}\n", shape.first, shape.second);
    }
    std::vector<Row> rows = {{"shortest", "algorithm", "heuristic", "weight", "boards", "limit",
                              "length", "expanded", "generated", "peak states", "branching",
                              "seconds"}};
    for (const auto& [shortest, tallies] : group.by_length) {
      for (std::size_t index = 0; index < tallies.size(); ++index) {
        const Tally& tally = tallies[index];
        const Method& method = *group.methods[index];
        rows.push_back({length_text(shortest), name(method.algorithm), name(method.heuristic),
                        fixed(method.weight, 2), std::to_string(tally.boards),
                        std::to_string(tally.limited)});
        for (const Measure& measure : kMeasures) rows.back().push_back(measure.text(tally));
      }
    }
    text += aligned(rows);
  }
  if (text.find('>') != std::string::npos) {
    text += "limit: boards on which the method ran out of time or memory. ";
    text += "Means marked > count its work until then.\n";
  }
  for (const auto& [reason, boards] : survey.left_out) text += filled("{}: {}\n", reason, boards);
  return text;
}

}  // namespace compare
