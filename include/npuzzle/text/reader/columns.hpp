// What tables put around their boards: titles, other fields, and a goal on the same line.
#pragma once

#include <algorithm>

#include "npuzzle/text/reader/cells.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

// Words with hardly a number but those that follow a word, as in "Week 3". No slip of the finger
// turns a board into that. In a table, a number in a field of its own shows a row of data.
inline bool is_title(const Words& words, bool in_table) {
  using Kind = Word::Kind;
  if (words.fault != nullptr || words.list.empty() || words.lacks_value) return false;
  const Word& first = words.list[0];
  const bool is_slight =
      first.kind == Kind::Label || (first.kind == Kind::Sign && first.length < 3);
  if (is_slight && words.list.size() == 1) return false;
  const bool has_fields =
      in_table && (!words.spaced || (first.kind == Kind::Number && words.list.size() > 2));
  int numbers = 0;
  bool named = false;
  bool after_name = false;
  for (const Word& word : words.list) {
    const bool is_long = word.length > 4;
    if (word.kind == Kind::Code || (word.kind == Kind::Number && (is_long || has_fields))) {
      return false;
    }
    const bool is_loose = !after_name || word.before == Word::Break::Row;
    if (is_loose && (word.kind == Kind::Number || word.kind == Kind::Mixed)) {
      numbers += is_long ? 2 : 1;
    }
    after_name = word.kind == Kind::Name;
    named |= after_name;
  }
  return numbers <= (first.kind == Kind::Name ? 3 : named ? 1 : 0);
}

// The names that pandas gives to columns: 0, 1, 2..., with none over the index.
inline bool numbers_columns(const Words& words) {
  Tile next = 0;
  return words.list.size() > 2 &&
         std::all_of(words.list.begin(), words.list.end(),
                     [&](const Word& word) { return word.tile == next++; });
}

// The chosen fields, if `delimiter` parts them outside quotes, brackets and a comment. A space
// stands for any run of spaces and tabs. False if the line has no such delimiter.
inline bool cut(Span& text, char delimiter, const BoardFormat& format) {
  const char* at = delimiter == ' ' ? std::find_if_not(text.begin, text.end, is_space) : text.begin;
  Span chosen = {format.first_field == 1 ? at : nullptr, nullptr};
  std::size_t field = 1;
  int depth = 0;
  for (bool quoted = false; at != text.end; ++at) {
    if (*at == '"') quoted = !quoted;
    if (quoted) continue;
    if (*at == '#' && (at == text.begin || is_space(at[-1])) && !is_error_value({at, text.end})) {
      break;
    }
    depth += (*at == '[' || *at == '(') - (*at == ']' || *at == ')');
    if (depth > 0 || (delimiter == ' ' ? !is_space(*at) || is_space(at[-1]) : *at != delimiter)) {
      continue;
    }
    if (field == format.last_field) chosen.end = at;
    if (++field == format.first_field) chosen.begin = at + 1;
  }
  text = {chosen.begin != nullptr ? chosen.begin : at, chosen.end != nullptr ? chosen.end : at};
  return field > 1;
}

inline bool hold_board(const Words& words, WordAt begin, WordAt end, Shape given) {
  const Line line = line_of(words, begin, end, given);
  return line.is_board() || line.is_padded_board(given);
}

// Where the words part into a board and its goal, or their end. In the middle, one may be damaged.
inline WordAt middle_of_pair(const Words& words, Shape given) {
  const WordAt begin = words.list.begin();
  const WordAt end = words.list.end();
  const auto boards = [&](WordAt from, WordAt to) {
    return int(hold_board(words, from, to, given));
  };
  const std::ptrdiff_t count = end - begin;
  if (count < 2 || boards(begin, end) == 1) return end;
  for (const int wanted : {2, 1}) {
    for (const WordAt middle : {begin + count / 2, end - count / 2, begin + 1, end - 1}) {
      const bool even = std::abs((end - middle) - (middle - begin)) <= 1;
      if (boards(begin, middle) + boards(middle, end) >= (even ? wanted : 2)) return middle;
    }
  }
  return end;
}

// Leaves the words of the chosen fields. A board may use delimiters too, so the one that yields a
// board is taken, else the first found.
inline void choose_fields(Span text, const BoardFormat& format, Words& words) {
  const auto scan = [&](char delimiter) {
    Span fields = text;
    if (!cut(fields, delimiter, format) && delimiter != ' ') return false;
    words.clear();
    words.scan(fields);
    if (words.empty()) words.fault = "the chosen fields are empty or missing";
    return true;
  };
  char first = 0;
  for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
    if (!scan(delimiter)) continue;
    if (first == 0) first = delimiter;
    if (hold_board(words, words.list.begin(), words.list.end(), format.shape)) return;
    if (format.pairs && middle_of_pair(words, format.shape) != words.list.end()) return;
  }
  scan(first);
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
