#include "npuzzle/solver/options.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <vector>

#include "engines/pdb/layouts.hpp"

namespace npuzzle {
namespace {

using PictureRows = std::vector<std::string>;

std::vector<PictureRows> pictures_in(std::string_view text) {
  const auto is_in = [](char c, std::string_view set) { return set.find(c) != set.npos; };
  std::vector<PictureRows> pictures(1);
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    const std::size_t before = pictures.back().size();
    std::string row;
    for (const char c : std::string(line.substr(0, line.find('#'))) + '/') {
      if (is_in(c, "/;")) {
        if (!row.empty()) pictures.back().push_back(row);
        row.clear();
      } else if (is_in(c, "._+-*")) {
        row += detail::kSpareCell;
      } else if (c > 0 && std::isalnum(c) != 0) {
        row += c;
      } else if (!is_in(c, " \t\r,\"")) {
        throw std::invalid_argument("line " + std::to_string(number) +
                                    " has a character that names no group; use letters and digits, "
                                    "saved as ASCII or UTF-8");
      }
    }
    if (pictures.back().size() == before && !is_in('#', line)) pictures.emplace_back();
  }
  std::erase(pictures, PictureRows());
  return pictures;
}

}  // namespace

Patterns::Patterns(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  int number = 0;
  const auto require = [&](bool holds, const std::string& otherwise) {
    if (!holds) throw std::invalid_argument("picture " + std::to_string(number) + otherwise);
  };
  for (const PictureRows& rows : pictures_in(text)) {
    require(++number <= detail::kMaxViews / 2, " is one too many");
    std::string cells;
    for (const std::string& row : rows) {
      require(row.size() == rows[0].size(), " has rows of different lengths");
      cells += row;
    }
    require(rows.size() > 1 && rows[0].size() > 1, " needs at least two rows and two columns");
    require(cells.size() <= kMaxPatternCells,
            " has over 25 cells; an empty line goes between two pictures");
    const Shape shape = {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
    require(number == 1 || shape == shape_, " differs in shape from the first");
    require(std::count(cells.begin(), cells.end(), detail::kSpareCell) <= 1,
            " leaves out several cells; only the blank's can be in no group");
    shape_ = shape;
    pictures_ += detail::turned(cells, detail::symmetries(shape).front()) + ' ';
  }
  if (number == 0) throw std::invalid_argument("there is no picture");
}

}  // namespace npuzzle
