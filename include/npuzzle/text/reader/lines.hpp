// The lines that are neither empty nor comments, read no further ahead than is asked for.
#pragma once

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

#include "npuzzle/text/reader/columns.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

class Lines {
 public:
  Lines(TextSource source, const BoardFormat& format) : text_(std::move(source)), format_(format) {}

  // Null beyond the last. May wait for the source.
  Line* operator[](std::size_t index) {
    while (index >= queue_.size() && !ended_) read();
    return index < queue_.size() ? &queue_[index] : nullptr;
  }

  void drop(std::size_t count) {
    for (; count > 0; --count) queue_.pop_front();
  }

  // A short cut for the form in which long batches come: takes the next line if it is a 3x3 board
  // of nine digits, bare or with one space or comma between them.
  bool take_plain_board(Tiles& tiles, BoardOrigin& origin) {
    std::size_t offset = 0;
    Span text = {};
    if (!plain_ || !queue_.empty() || overlong_ || ended_ || !text_.line(offset, text)) {
      return false;
    }
    const std::ptrdiff_t length = text.end - text.begin;
    if (length != 9 && length != 17) return false;
    tiles.resize(9);
    for (int cell = 0; cell < 9; ++cell) {
      const char* at = text.begin + (length == 9 ? cell : 2 * cell);
      if (length == 17 && cell > 0 && at[-1] != ' ' && at[-1] != ',') return false;
      tiles[cell] = *at - '0';
    }
    if (!holds_each_tile_once(tiles)) return false;
    text_.consume(offset);
    after_gap_ = false;
    origin = {++number_, length == 9};
    return true;
  }

  Shape given() const { return format_.shape; }
  bool gave_up() const { return gave_up_; }

  // Whether the writer may be waiting for an answer before it sends this line.
  bool withheld(std::size_t index) const { return index >= queue_.size() && pauses_at(0); }

  bool begun = false;  // Past the titles.
  int list_cells = 0;  // Those of the last board, if it was on one line.

 private:
  bool pauses_at(std::size_t offset) const { return format_.live && text_.ends_at(offset); }

  static int indent_of(Span text) {
    const auto is_space = [](char c) { return c == ' ' || c == '\t'; };
    return static_cast<int>(std::find_if_not(text.begin, text.end, is_space) - text.begin);
  }

  void read() {
    if (overlong_ && !text_.skip_line()) ended_ = gave_up_ = true;
    overlong_ = false;
    std::size_t offset = 0;
    Span text = {};
    words_.clear();
    ++number_;
    if (ended_ || !text_.line(offset, text)) {
      overlong_ = !ended_ && text_.size() > TextBuffer::kMaxBytes;
      ended_ = !overlong_;
      words_.fault = "the line is longer than 32 MB";
      if (overlong_) push(whole_line(), 0);
      return;
    }
    words_.scan(text);
    if (words_.empty()) {
      after_gap_ |= std::find(text.begin, text.end, '#') == text.end;
      return text_.consume(offset);
    }
    const int indent = indent_of(text);
    const bool numbered = format_.first_field > 1 && !begun && numbers_columns(words_);
    const bool csv_header = numbered && words_.list[0].empties > 0;
    const bool title =
        csv_header || (numbered && indent > 0) || is_title(words_, format_.first_field > 0);
    // In UTF-16 even the line ends are unreadable.
    ended_ = number_ == 1 && text.end - text.begin > 1 && text.begin[0] == 0 &&
             text.begin[1] == 0 && std::count(text.begin, text.end, 0) < text.end - text.begin;
    if (format_.first_field > 0) choose_fields(text);
    if (csv_header) words_.fault = "these are the columns' numbers";
    const std::uint64_t more =
        words_.depth > 0 && format_.first_field == 0 ? join(offset, indent) : 0;
    text_.consume(offset);
    if (words_.fault == nullptr && words_.depth != 0) {
      words_.fault = words_.depth < 0
                         ? "a bracket is closed that was never opened"
                         : "a bracket is never closed before a tile comes again or the "
                           "input ends; a list of boards needs a line for each board";
    }
    const WordAt middle = format_.pairs ? middle_of_pair(words_, given()) : words_.list.end();
    Line& line = push(line_of(words_, words_.list.begin(), middle, given()), indent);
    line.title = title && more == 0;
    line.joined = more > 0;
    line.starts_pair = middle != words_.list.end();
    if (line.starts_pair) push(line_of(words_, middle, words_.list.end(), given()), indent);
    number_ += more;
  }

  Line whole_line() const {
    return line_of(words_, words_.list.begin(), words_.list.end(), given());
  }

  Line& push(Line&& line, int indent) {
    if (line.tiles.empty() && line.fault.empty()) line.fault = "the brackets are empty";
    line.number = number_;
    line.indent = indent;
    line.after_gap = after_gap_;
    after_gap_ = false;
    queue_.push_back(std::move(line));
    return queue_.back();
  }

  // A board may use delimiters too, so the one that yields a board is taken, else the first found.
  void choose_fields(Span text) {
    const auto scan = [&](char delimiter) {
      Span fields = text;
      if (!cut(fields, delimiter, format_) && delimiter != ' ') return false;
      words_.clear();
      words_.scan(fields);
      if (words_.empty()) words_.fault = "the chosen fields are empty or missing";
      return true;
    };
    char first = 0;
    for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
      if (!scan(delimiter)) continue;
      if (first == 0) first = delimiter;
      const Line line = whole_line();
      if (line.is_board() || line.is_padded_board(given())) return;
      if (format_.pairs && middle_of_pair(words_, given()) != words_.list.end()) return;
    }
    scan(first);
  }

  // Adds lines until the brackets close, and returns how many. If a tile comes twice on the way,
  // the next board has begun, and none are added; but a line that is indented always belongs.
  std::uint64_t join(std::size_t& offset, int indent) {
    const Punctuation first = words_;
    const std::size_t first_words = words_.list.size();
    if (list_cells > 0 && pauses_at(offset) && whole_line().count() >= 6) return 0;
    std::vector<bool> seen;
    std::size_t checked = 0;
    std::size_t next = offset;
    Span text = {};
    for (std::uint64_t more = 1; text_.line(next, text); ++more) {
      words_.scan(text);
      bool repeats = false;
      for (; checked < words_.list.size() && words_.list.size() > 1; ++checked) {
        const Word& word = words_.list[checked];
        repeats |= word.length >= 9 && word.tile > Words::kMax;  // A board of its own.
        if (word.tile > Words::kMax) continue;
        if (word.tile >= seen.size()) seen.resize(word.tile + 1);
        repeats |= seen[word.tile] && words_.list.size() > 2;
        seen[word.tile] = true;
      }
      if ((repeats || words_.fault != nullptr) && indent_of(text) <= indent) break;
      if (words_.depth > 0) continue;
      offset = next;
      // A row that lost its opening bracket has closed the board too soon.
      if (!words_.uneven || !text_.line(next, text) || indent_of(text) <= indent) return more;
      next = offset;
    }
    static_cast<Punctuation&>(words_) = first;
    words_.list.resize(first_words);
    return 0;
  }

  TextBuffer text_;
  BoardFormat format_;
  bool plain_ =
      format_.first_field == 0 && !format_.pairs && (!given().valid() || given() == Shape{3, 3});
  Words words_;
  std::deque<Line> queue_;
  std::uint64_t number_ = 0;
  bool after_gap_ = false;
  bool overlong_ = false;  // The rest of the last line is still to be skipped.
  bool ended_ = false;
  bool gave_up_ = false;
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
