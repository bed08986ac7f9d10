// The lines that are neither empty nor comments, read no further ahead than is asked for.
#pragma once

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

#include "npuzzle/text/reader/brackets.hpp"
#include "npuzzle/text/reader/columns.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

// How the last board was written, which the next is expected to be too.
struct Habit {
  int list_cells;  // Its cells, if it was on one line.
  Shape grid;      // Its shape, if not.
  bool sized;      // It had a size line.
};

class Lines {
 public:
  Lines(TextSource source, const BoardFormat& format, bool may_be_open)
      : text_(std::move(source)), format_(format) {
    words_.may_be_open = may_be_open;
  }

  // Null beyond the last. May wait for the source.
  Line* operator[](std::size_t index) {
    while (index >= queue_.size() && !ended_) read();
    return index < queue_.size() ? &queue_[index] : nullptr;
  }

  bool after_gap(std::size_t index) { return (*this)[index] != nullptr && queue_[index].after_gap; }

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
  Habit habit = {0, kAnyShape, false};

 private:
  bool pauses_at(std::size_t offset) const { return format_.live && text_.ends_at(offset); }

  // Queues the next line, unless it is empty. A pair on one line is queued as two.
  void read() {
    std::size_t offset = 0;
    Span text = {};
    if (!scan_next(offset, text)) return;
    const int indent = indent_of(text);
    const bool numbered = format_.first_field > 1 && !begun && numbers_columns(words_);
    const bool csv_header = numbered && words_.list[0].empties > 0;
    const bool title =
        csv_header || (numbered && indent > 0) || is_title(words_, format_.first_field > 0);
    if (format_.first_field > 0) choose_fields(text, format_, words_);
    if (csv_header) words_.fault = "these are the columns' numbers";
    const std::uint64_t more = words_.depth != 0 ? close_brackets(offset, indent) : 0;
    text_.consume(offset);

    const WordAt end = words_.list.end();
    const WordAt middle = format_.pairs ? middle_of_pair(words_, given()) : end;
    Line& line = push(words_.list.begin(), middle, indent);
    line.title = title && more == 0;
    line.joined = more > 0;
    line.starts_pair = middle != end;
    if (line.starts_pair) push(middle, end, indent);
    number_ += more;
  }

  // False if the line needs nothing more: it is empty, too long, or past the end.
  bool scan_next(std::size_t& offset, Span& text) {
    if (overlong_ && !text_.skip_line()) ended_ = gave_up_ = true;
    overlong_ = false;
    words_.clear();
    ++number_;
    if (ended_ || !text_.line(offset, text)) {
      overlong_ = !ended_ && text_.size() > TextBuffer::kMaxBytes;
      ended_ = !overlong_;
      words_.fault = "the line is longer than 32 MB";
      if (overlong_) push(words_.list.end(), words_.list.end(), 0);
      return false;
    }
    // In UTF-16 even the line ends are unreadable.
    ended_ = number_ == 1 && text.end - text.begin > 1 && text.begin[0] == 0 &&
             text.begin[1] == 0 && std::count(text.begin, text.end, 0) < text.end - text.begin;
    words_.scan(text);
    if (!words_.empty()) return true;
    after_gap_ |= std::find(text.begin, text.end, '#') == text.end;
    text_.consume(offset);
    return false;
  }

  // Returns the number of lines added. In a list, what looks like a board is not waited on.
  std::uint64_t close_brackets(std::size_t& offset, int indent) {
    const bool is_awaited =
        habit.list_cells > 0 && pauses_at(offset) &&
        line_of(words_, words_.list.begin(), words_.list.end(), given()).count() >= 6;
    const bool may_join = words_.depth > 0 && format_.first_field == 0 && !is_awaited;
    const std::uint64_t more = may_join ? join_bracket(text_, offset, indent, words_) : 0;
    if (words_.fault == nullptr && words_.depth != 0) {
      words_.fault = words_.depth < 0
                         ? "a bracket is closed that was never opened"
                         : "a bracket is never closed before a tile comes again or the "
                           "input ends; a list of boards needs a line for each board";
    }
    return more;
  }

  Line& push(WordAt begin, WordAt end, int indent) {
    queue_.push_back(line_of(words_, begin, end, given()));
    Line& line = queue_.back();
    if (line.tiles.empty() && line.fault.empty()) line.fault = "the brackets are empty";
    line.number = number_;
    line.indent = indent;
    line.after_gap = after_gap_;
    after_gap_ = false;
    return line;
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
