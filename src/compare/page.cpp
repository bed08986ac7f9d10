// A survey as a page.
#include <span>

#include "compare/survey.hpp"
#include "embedded.hpp"

namespace compare {
namespace {

std::string conditions(const Group& group) {
  const Method& any = *group.methods[0];
  std::uint64_t boards = 0;
  for (const auto& [shortest, tallies] : group.by_length) boards += tallies[0].boards;
  return filled("{}. The goal is {}. Each run had {} s, {} and {}.", counted(boards, "board"),
                group.goal, *any.time_limit, counted(any.threads, "thread"),
                any.memory_limit_mb ? filled("{} MB", *any.memory_limit_mb)
                                    : "the default memory limit") +
         (group.tables.empty() ? "" : " pdb is the " + group.tables + " set of tables.");
}

// A row for each length and a column for each method, in as many tables as fit a sheet's width.
std::string tables_of(const Group& group, const Measure& measure) {
  constexpr std::size_t kMostColumns = 7;
  std::string html;
  for (std::size_t first = 0; first < group.methods.size(); first += kMostColumns) {
    const std::size_t columns = std::min(kMostColumns, group.methods.size() - first);
    html += filled(R"(<div class="scroll"><table><thead><tr><th colspan="{}"><b>{}</b></th>)"
                   "</tr><tr><th>d</th><th>boards</th>",
                   columns + 2, measure.title);
    for (const Method* method : std::span(group.methods).subspan(first, columns)) {
      html += filled("<th>{}</th>", title(*method));
    }
    html += "</tr></thead>\n";
    for (const auto& [shortest, tallies] : group.by_length) {
      html += filled("<tr><th>{}</th><td>{}</td>", length_text(shortest), tallies[0].boards);
      for (const Tally& tally : std::span(tallies).subspan(first, columns)) {
        html += filled("<td>{}{}</td>", measure.text(tally), tally.has_longer ? "†" : "");
      }
      html += "</tr>\n";
    }
    html += "</table></div>\n";
  }
  return html;
}

// The plot is its own address, since it holds no #, % or single quote, and needs no line break.
constexpr const char* kSection = R"(<h2>{}x{}</h2>
<p>{}</p>
<figure>{}<a download="{}.svg" href='data:image/svg+xml,{}'>Save the plot</a></figure>
<p>d = {}. Each figure is a mean over the boards of its row. † marks one that
includes longer solutions. Where a method gave up at a limit, &gt; marks the work that it had done.</p>
)";

}  // namespace

std::string page(const Survey& survey, const Measure& plotted) {
  std::string body;
  for (const auto& [reason, boards] : survey.left_out) {
    body += filled("<p class=\"omission\">{}: {}</p>\n", reason, boards);
  }
  for (const auto& [shape, group] : survey.shapes) {
    const std::string svg = plot(group, plotted);
    body += filled(kSection, shape.first, shape.second, conditions(group), svg, plotted.name, svg,
                   group.length_title());
    body += tables_of(group, plotted);
    for (const std::string name :
         {"generated", "branching", "expanded", "peak-states", "seconds", "length"}) {
      if (name != plotted.name) body += tables_of(group, measure_named(name));
    }
  }
  return filled(embedded_file("compare/page.html"), body);
}

}  // namespace compare
