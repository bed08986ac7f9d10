// A user's own partitions of the tiles, read from pictures.
#pragma once

#include <algorithm>
#include <cctype>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "npuzzle/pdb/layouts.hpp"

namespace npuzzle {

// A picture has a letter or digit for each cell of the goal, and the tiles that belong on cells
// with the same one form a group. One of . _ + - * may mark the blank's cell. Rows end at a new
// line, / or ; and pictures at an empty line. # starts a comment. Spaces, commas and quotes mean
// nothing.
class Patterns {
 public:
  static constexpr int kMaxPictures = detail::kMaxViews / 2;

  // Throws std::invalid_argument.
  explicit Patterns(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    std::istringstream lines{std::string(text)};
    std::vector<std::string> rows;
    for (std::string line; std::getline(lines, line); ++line_) {
      const std::size_t before = rows.size();
      add_rows(line.substr(0, line.find('#')), rows);
      if (rows.size() == before && line.find('#') == std::string::npos) end_picture(rows);
    }
    end_picture(rows);
    if (count_ == 0) throw std::invalid_argument("there is no picture");
  }

  Shape shape() const { return shape_; }

  // For the library. It is valid for as long as this is.
  detail::Layout layout() const {
    return {detail::upright(shape_), pictures_, detail::layouts_for(shape_).front().fsm_depth,
            detail::Indexing::ByBlock, detail::Fit::AsDrawn};
  }

 private:
  void add_rows(const std::string& line, std::vector<std::string>& rows) const {
    const auto is_in = [](char c, std::string_view set) { return set.find(c) != set.npos; };
    std::string row;
    for (const char c : line + '/') {
      if (is_in(c, "/;")) {
        if (!row.empty()) rows.push_back(row);
        row.clear();
      } else if (is_in(c, "._+-*")) {
        row += detail::kSpareCell;
      } else if (c > 0 && std::isalnum(c) != 0) {
        row += c;
      } else if (!is_in(c, " \t\r,\"")) {
        throw std::invalid_argument("line " + std::to_string(line_) +
                                    " has a character that names no group; use letters and digits, "
                                    "saved as ASCII or UTF-8");
      }
    }
  }

  void end_picture(std::vector<std::string>& rows) {
    if (rows.empty()) return;
    const auto require = [number = ++count_](bool holds, const std::string& otherwise) {
      if (!holds) throw std::invalid_argument("picture " + std::to_string(number) + otherwise);
    };
    require(count_ <= kMaxPictures, " is one too many");
    std::string cells;
    for (const std::string& row : rows) {
      require(row.size() == rows[0].size(), " has rows of different lengths");
      cells += row;
    }
    require(rows.size() > 1 && rows[0].size() > 1, " needs at least two rows and two columns");
    require(cells.size() <= kMaxPatternCells,
            " has over 25 cells; an empty line goes between two pictures");
    const Shape shape = {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
    require(count_ == 1 || shape == shape_, " differs in shape from the first");
    require(std::count(cells.begin(), cells.end(), detail::kSpareCell) <= 1,
            " leaves out several cells; only the blank's can be in no group");
    shape_ = shape;
    const detail::CellMap turn = detail::symmetries(shape).front();
    std::string upright = cells;
    for (int cell = 0; cell < shape.cells(); ++cell) upright[turn[cell]] = cells[cell];
    pictures_ += upright + ' ';
    rows.clear();
  }

  Shape shape_{};
  std::string pictures_;
  int count_ = 0;
  int line_ = 1;
};

}  // namespace npuzzle
