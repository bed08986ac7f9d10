// Yields each line, parsed as if it stood alone. What is not for the board is left out: decoration,
// a name, other fields, moves.
#pragma once

#include <deque>

#include "npuzzle/text/reader/fields.hpp"
#include "npuzzle/text/reader/layout.hpp"
#include "npuzzle/text/reader/parse.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

struct Line {
  Record record;
  Layout layout;
  std::string text;
  bool after_gap;

  bool is_title;  // If no board has come yet.
};

class Lines {
 public:
  Lines(TextSource source, const BoardFormat& wanted, bool may_be_open)
      : format(wanted),
        text_(std::move(source)),
        syntax_{labels_with_blank(wanted.blank), may_be_open} {
    syntax_.labels.numbers = wanted.numbers;
  }

  const BoardFormat& format;

  // Null beyond the last, and if the writer may be waiting for an answer while we `may_wait` not.
  Line* at(std::size_t index, bool may_wait = true) {
    while (index >= ahead_.size() && !text_.has_ended() &&
           (may_wait || !format.live || !text_.is_drained())) {
      read();
    }
    return index < ahead_.size() ? &ahead_[index] : nullptr;
  }

  Record take() {
    Record record = std::move(ahead_[0].record);
    ahead_.pop_front();
    return record;
  }

  bool has_seen_gap() const { return after_gap_; }
  void drop(std::size_t count) {
    for (; count > 0; --count) ahead_.pop_front();
  }

  bool gave_up() const { return text_.gave_up(); }

  Record parse_text(Span text, Shape shape) {
    words_.scan(text);
    return parse(words_, words_.list.begin(), words_.list.end(), shape, syntax_);
  }

  // A short cut for the forms in which long batches come: takes the next lines while they are
  // boards of this shape in nine digits, or in plain numbers with one space, comma or / between
  // them.
  void take_plain_boards(Shape shape, const BoardListener& listener) {
    const bool has_labels = !format.blank.empty() || format.numbers;
    if (format.first_field > 0 || format.pairs || has_labels || !ahead_.empty()) return;
    BoardOrigin origin = {};
    Span text = {};
    for (std::size_t end = 0; text_.line(end = 0, text);) {
      std::vector<Tile> tiles(shape.cells());
      origin.nine_digits = text.size() == 9 && shape == Shape{3, 3};
      for (int cell = 0; origin.nine_digits && cell < 9; ++cell) {
        tiles[cell] = text.begin[cell] - '0';
      }
      if (!(origin.nine_digits || read_plain(text, shape, tiles)) || !holds_each_tile_once(tiles)) {
        return;
      }
      text_.consume(end);
      origin.line = ++number_;
      listener.on_board(Board(shape, std::move(tiles)), origin);
    }
  }

 private:
  static bool read_plain(Span text, Shape shape, std::vector<Tile>& tiles) {
    const bool has_rows = shape.rows != shape.cols || shape.rows == 2 ||
                          std::memchr(text.begin, '/', text.size()) != nullptr;
    const char* at = text.begin;
    for (int cell = 0, col = 0; cell < shape.cells();
         ++cell, col = col + 1 == shape.cols ? 0 : col + 1) {
      if (cell > 0 &&
          (at == text.end || (has_rows && col == 0 ? *at++ != '/' : !is_one_of(*at++, " ,")))) {
        return false;
      }
      const char* const start = at;
      while (at != text.end && is_digit(*at) && at - start < 7) {
        tiles[cell] = tiles[cell] * 10 + (*at++ - '0');
      }
      if (at == start) return false;
    }
    return at == text.end;
  }

  void read() {
    Span text = {};
    if (!text_.take_line(text)) return;
    const std::uint64_t number = ++number_;
    if (format.first_field == 0) make_ascii(text);
    const bool is_gap = text.skip(" \t,;|\"'\f\x1A") == text.end;
    // A lone - may be the blank of a column.
    const bool is_decoration = text.skip("`~") - text.begin > 2 ||
                               (text.skip("-=+:| \t") == text.end &&
                                text.count([](char c) { return is_one_of(c, "-=+"); }) > 1);
    after_gap_ |= is_gap;
    if (is_gap || is_decoration) return;
    ahead_.emplace_back();
    Line& line = ahead_.back();
    if (!(format.first_field > 0 ? read_row(text, line) : read_line(text, line))) {
      return ahead_.pop_back();
    }
    if (text_.is_overlong()) line.record.cause = "the line is longer than 32 MB";
    if (words_.fault == nullptr) line.text.assign(words_.text.begin, words_.text.size());
    line.record.origin.line = number;
    line.after_gap = after_gap_;
    after_gap_ = false;
  }

  // Tiles' numbers, and the total before directions, look like more cells. They start after the
  // longest board.
  bool parse_line(Span text, Line& line) {
    constexpr std::size_t kMostCells = 1024;
    std::string moves;
    if (format.moves == BoardFormat::Moves::Directions) moves = cut_directions(text);
    words_.scan(text);
    const std::size_t all = words_.list.size();
    line.layout = layout_of(words_, syntax_.labels.of_blank > kHuge || format.blank == "0");
    line.is_title = line.layout.is_text |= all == 0 && !moves.empty();
    // Most lines of a file of grids are short rows, which need no parsing yet.
    const bool is_short = line.layout.is_row && all > 2 && all < 6 && words_.list[0].length < 3 &&
                          words_.list[1].before == Word::Break::None && !format.shape.valid();
    if (is_short) line.record.cause = "too few cells";
    if (!is_short) line.record = parse_puzzle(words_, all, format, syntax_);
    if (line.layout.is_text) {
      line.record = Record("text is no board; a title needs a grid right below it, or a #");
      line.record.extent = Record::Extent::Unknown;
    }
    const bool of_tiles = format.moves == BoardFormat::Moves::Tiles;
    std::size_t count = of_tiles                                   ? std::min(all, kMostCells)
                        : format.moves == BoardFormat::Moves::None ? 0
                                                                   : all;
    for (; !line.record.sound() && count > 1 && (of_tiles || count == all); --count) {
      Record before = parse_puzzle(words_, count - 1, format, syntax_);
      if (!before.sound()) continue;
      line.record = std::move(before);
      moves.insert(
          0, std::string(words_.text_of(words_.list[count - 1]).begin, words_.text.end) + " ");
    }
    if (format.moves != BoardFormat::Moves::None) line.record.origin.moves = std::move(moves);
    return line.record.sound();
  }

  // False for a comment.
  bool read_line(Span text, Line& line) {
    char* sign = is_letter(*text.skip(" \t")) ? text.find("=#") : text.end;  // As in `start = [`.
    if (Span{sign, text.end}.find("[({") != text.end && *sign == '=') {
      text.begin = Span{sign + 1, text.end}.skip(" ");
    }
    parse_line(text, line);
    return words_.text.skip(" \t,;|\"") != words_.text.end || line.is_title;
  }

  // A quote that does not close as it should leaves its line by itself.
  Span join_quote(Span text) {
    const std::size_t first_line = joined_.assign(text.begin, text.end).size();
    std::size_t offset = 0;
    Quote state = Quote::Open;
    while (state == Quote::Open && text_.line(offset, text)) {
      state = follow_quotes(text, state);
      joined_.append(1, '\n').append(text.begin, text.end);
    }
    if (state != Quote::Closed) return {&joined_[0], &joined_[first_line]};
    text_.consume(offset);
    number_ += std::count(joined_.begin(), joined_.end(), '\n');
    return span_of(joined_);
  }

  // False for a comment.
  bool read_row(Span row, Line& line) {
    row.begin = row.skip("\xEF\xBB\xBF") - row.begin == 3 ? row.begin + 3 : row.begin;
    if (follow_quotes(row, Quote::Closed) == Quote::Open) row = join_quote(row);
    const Fields fields = choose_fields(row, delimiter_, format, [&](Span chosen) {
      make_ascii(span_of(chosen_.assign(chosen.begin, chosen.end)));
      return parse_line(span_of(chosen_), line) && (line.record.goal || !format.pairs);
    });
    Span rest = {fields.chosen.end + (fields.chosen.end != row.end ? 1 : 0), row.end};
    std::string& moves = line.record.origin.moves;
    if (format.moves == BoardFormat::Moves::Directions && moves.empty()) {
      moves = cut_directions(rest);
    }
    if (format.moves == BoardFormat::Moves::Tiles) moves.append(rest.begin, rest.end);
    if (!line.record.goal) line.record.extent = Record::Extent::Pair;
    // A header starts with no number. That of pandas has nothing, and then 0, 1, 2...
    line.is_title &= !is_digit(*row.begin) || *row.skip("0123456789") != fields.delimiter;
    line.is_title |= *row.begin == fields.delimiter && format.first_field == 2 &&
                     words_.list.size() > 2 &&
                     std::all_of(words_.list.begin(), words_.list.end(), [&](const Word& word) {
                       return word.cell == Cell(&word - words_.list.data());
                     });
    // A row may start with #. Any two of these make it a comment: a space next, no board, no
    // fields.
    const bool is_spaced = row.skip("#") != row.end && is_space(*row.skip("#"));
    const int signs =
        int(is_spaced) + int(!line.record.sound()) + int(!is_one_of(fields.delimiter, "\t;,|"));
    return *row.begin != '#' || words_.missing > 0 || signs < 2;
  }

  TextBuffer text_;
  Syntax syntax_;
  std::deque<Line> ahead_;
  Words words_;
  std::string joined_;
  std::string chosen_;

  std::uint64_t number_ = 0;
  char delimiter_ = 0;
  bool after_gap_ = false;
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
