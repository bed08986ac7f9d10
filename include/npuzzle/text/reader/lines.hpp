// The lines to come, without what is not for a board: decoration, comments, names, other fields.
#pragma once

#include <memory>

#include "npuzzle/text/reader/fields.hpp"
#include "npuzzle/text/reader/line_source.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

constexpr std::size_t kMostLines = 100000;  // Of a column or a bracket.

class Lines {
 public:
  Lines(TextSource source, const Syntax& syntax) : source_(std::move(source)), syntax_(syntax) {}

  // Null beyond the last, and if the writer may be waiting for an answer while we `may_wait` not.
  // The lines of a bracket come as one.
  Line* at(std::size_t index, bool may_wait = true) {
    Line* line = single(index, may_wait);
    if (line != nullptr && line->words.depth > 0 && !line->is_joined) join_bracket(index);
    return line;
  }

  std::unique_ptr<Line> drop() {
    std::unique_ptr<Line> line = std::move(ahead_[first_++]);
    if (2 * first_ >= ahead_.size()) {
      ahead_.erase(ahead_.begin(), ahead_.begin() + first_);
      first_ = 0;
    }
    return line;
  }
  bool gave_up() const { return source_.gave_up(); }

  std::string joined(std::size_t first, std::size_t end, char between) {
    std::string text;
    for (std::size_t index = first; index < end && single(index) != nullptr; ++index) {
      text.append(single(index)->words.text) += between;
    }
    return text;
  }

  // An initial counts too above a wider line: it is then no cell of a column and no row of two.
  bool has_words(std::size_t index) {
    const Line& line = *at(index);
    const Line* below = line.is_initial() ? at(index + 1) : nullptr;
    return line.is_text || (below != nullptr && !below->after_gap && below->width > 2);
  }

  // Drops the next line and returns its number, if it has not been looked at yet and `reads` makes
  // sense of its text. Otherwise 0.
  template <class Reads>
  std::uint64_t take_if(Reads reads) {
    if (first_ < ahead_.size() || after_gap_ || !source_.take(text_)) return 0;
    if (reads(text_)) return ++number_;
    add(text_);
    return 0;
  }

 private:
  Line* single(std::size_t index, bool may_wait = true) {
    while (first_ + index >= ahead_.size()) {
      if (!source_.has_text(may_wait || !syntax_.live) || !source_.take(text_)) return nullptr;
      add(text_);
    }
    return ahead_[first_ + index].get();
  }

  void add(std::string& text) {
    const std::uint64_t number = ++number_;
    // In UTF-16 even the line ends are unreadable.
    const auto is_mark = [](char c) { return is_one_of(c, "\xFE\xFF"); };
    if (is_mark(text[0]) && is_mark(text[1])) source_.stop();
    if (text[0] == '\xEF' && text.compare(1, 2, "\xBB\xBF") == 0) text.erase(0, 3);
    if (syntax_.first_field == 0) make_ascii(text);
    const auto has_only = [&](const char* set) {
      return text.find_first_not_of(set) == std::string::npos;
    };
    if (!is_digit(text[0])) {
      if (text == "\"\"") text = "N/A";  // As CSV has it in a table of one column.
      after_gap_ |= has_only(kNothing);
      // A lone - may be the blank of a column.
      const bool is_rule =
          has_only("-=+:| \t") && text.find_first_of("-=+") != text.find_last_of("-=+");
      if (has_only(kNothing) || is_rule || text.find_first_not_of("`~") > 2) return;
    }
    if (!(syntax_.first_field > 0 ? add_row(text) : add_line(text))) return ahead_.pop_back();
    ahead_.back()->number = number;
    ahead_.back()->after_gap = after_gap_;
    after_gap_ = false;
  }

  // These two return false for a comment.
  bool add_line(std::string& text) {
    const bool has_name = !is_digit(text[0]) &&
                          is_letter(text[std::strspn(text.c_str(), " \t")]);  // As in `start = [`.
    const std::size_t sign = has_name ? text.find_first_of("=#") : text.size();
    if (sign < text.size() && text[sign] == '=' &&
        text.find_first_of("[({", sign) != std::string::npos) {
      text.erase(0, text.find_first_not_of(' ', sign + 1));
    }
    ahead_.emplace_back(new Line(std::move(text), syntax_));
    const Line& line = *ahead_.back();
    return line.width > 0 || line.is_text ||
           line.words.text.find_first_not_of(kNothing) != std::string::npos;
  }

  // A quote that does not close as it should leaves its line by itself.
  bool add_row(std::string& row) {
    const std::size_t first_line = row.size();
    Quote state = follow_quotes(row, Quote::Closed);
    for (std::string text;
         state == Quote::Open && row.size() < LineSource::kMaxBytes && source_.take(text);) {
      state = follow_quotes(text, state);
      row.append(1, '\n').append(text);
    }
    if (state != Quote::Closed && row.size() > first_line) {
      source_.put_back(row.substr(first_line + 1));
      row.erase(first_line);
    }
    number_ += std::count(row.begin(), row.end(), '\n');
    ahead_.emplace_back(new Line(table_row(row, delimiters_, syntax_)));
    ahead_.back()->is_joined = true;
    return !is_comment(row, *ahead_.back());
  }

  // A bracket goes on until it closes. If another board starts first, its lines stay as they are.
  void join_bracket(std::size_t index) {
    Line& first = *single(index);
    first.is_joined = true;
    std::size_t end = index + 1;
    for (int depth = first.words.depth; depth > 0; ++end) {
      const Line* line = depth <= 3 && end < kMostLines ? single(end) : nullptr;
      if (line == nullptr) return;
      const bool is_board = first.width > 0 && (line->sound() || (line->is_flat && first.is_flat));
      if (!is_space(line->words.text[0]) && (line->words.depth > 0 || is_board)) return;
      depth += line->words.depth;
    }
    Line whole(joined(index, end, ' ') + single(end - 1)->moves, syntax_);
    whole.number = first.number;
    whole.after_gap = first.after_gap;
    first = std::move(whole);
    ahead_.erase(ahead_.begin() + first_ + index + 1, ahead_.begin() + first_ + end);
  }

  static constexpr const char* kNothing = " \t,;|\"'\f\x1A";

  LineSource source_;
  const Syntax& syntax_;
  std::string text_;
  std::vector<std::unique_ptr<Line>> ahead_;
  std::size_t first_ = 0;  // Those before it are gone.
  std::uint64_t number_ = 0;
  Delimiters delimiters_;
  bool after_gap_ = false;
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
