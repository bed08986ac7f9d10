#include "compare/page.hpp"

#include <string_view>

#include "embedded.hpp"
#include "npuzzle/text/write.hpp"

namespace compare {
namespace {

std::string html_table(const std::vector<Row>& rows) {
  std::string text = "<div class=\"wide\"><table>\n";
  for (std::size_t index = 0; index < rows.size(); ++index) {
    text += index > 0 && rows[index][0] != rows[index - 1][0] ? "<tr class=\"first\">" : "<tr>";
    for (const std::string& cell : rows[index]) {
      text += index == 0              ? "<th>" + cell + "</th>"
              : cell.starts_with('>') ? "<td class=\"limit\">&gt;" + cell.substr(1) + "</td>"
                                      : "<td>" + cell + "</td>";
    }
    text += "</tr>\n";
  }
  return text + "</table></div>\n";
}

}  // namespace

std::string page(const Survey& survey) {
  std::string body;
  for (const auto& [shape, tallies] : survey.shapes) {
    body += "<h2>" + npuzzle::to_text(npuzzle::Shape{shape.first, shape.second}) +
            " boards</h2>\n" + plot(survey, tallies) + html_table(rows_of(survey, tallies));
  }
  for (const std::string& note : footnotes(survey)) body += "<p>" + note + "</p>\n";
  constexpr std::string_view kPlaceholder = "SURVEY_GOES_HERE";
  std::string text = embedded_file("compare/page.html");
  return text.replace(text.find(kPlaceholder), kPlaceholder.size(), body);
}

}  // namespace compare
