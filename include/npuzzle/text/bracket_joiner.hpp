// Joins the lines of a board whose brackets stay open across them, as in printed JSON.
#pragma once

#include <algorithm>

#include "npuzzle/text/line_cells.hpp"
#include "npuzzle/text/line_scanner.hpp"

namespace npuzzle {
namespace detail {

class BracketJoiner {
 public:
  // Calls on_line with lines whose brackets balance, or which have a fault.
  template <class OnLine>
  void take(const Line& line, OnLine on_line) {
    if (is_open() && line.empty()) {
      after_gap_ = true;
      return;
    }
    if (is_open() && !continues(line)) finish(on_line);
    if (is_open()) {
      append(line);
    } else if (line.depth == 0 || !line.fault.empty()) {
      return on_line(line);
    } else {
      joined_ = line;
    }
    if (!line.words.empty()) last_width_ = line.words.size();
    after_gap_ = false;
    if (joined_.depth < 0) joined_.fault = "a bracket is closed that was never opened";
    if (is_open() && joined_.fault.empty()) return;
    joined_.depth = 0;
    on_line(joined_);
  }

  template <class OnLine>
  void finish(OnLine on_line) {
    if (!is_open()) return;
    joined_.depth = 0;
    joined_.fault = "a bracket is never closed";
    on_line(joined_);
    if (after_gap_) on_line(Line());
  }

 private:
  bool is_open() const { return joined_.depth > 0; }

  // A bracket left open by mistake must not swallow the boards after it.
  bool continues(const Line& line) const {
    if (!line.fault.empty() || line.depth < 0) return true;
    if (joined_.depth + line.deepest > 2) return false;
    if (line.words.empty() || joined_.words.empty()) return !holds_board(line) || line.has_bracket;
    if (holds_board(line)) return line.has_bracket && line.words.size() == last_width_;
    return line.has_bracket || line.has_separator || joined_.commas > 0 ||
           (!after_gap_ && line.words.size() == last_width_);
  }

  static bool holds_board(const Line& line) {
    if (line.words.empty()) return false;
    const Cells cells = read_cells(line.words, 0);
    return (cells.rows > 1 || cells.count() >= 9) && holds_each_tile_once(cells.tiles);
  }

  void append(const Line& line) {
    joined_.fault = line.fault;
    joined_.depth += line.depth;
    if (joined_.words.size() + line.words.size() > kMaxWords) {
      joined_.fault = "more cells than the largest board, 1000x1000";
      return;
    }
    const std::size_t first = joined_.words.size();
    joined_.words.insert(joined_.words.end(), line.words.begin(), line.words.end());
    if (!line.words.empty()) {
      joined_.words[first].before = std::max(joined_.words[first].before, joined_.pending_break);
      joined_.pending_break = Word::Break::None;
    }
    joined_.pending_break = std::max(joined_.pending_break, line.pending_break);
    joined_.commas = line.commas;
  }

  Line joined_;
  std::size_t last_width_ = 0;
  bool after_gap_ = false;
};

}  // namespace detail
}  // namespace npuzzle
