// Finds the part of a line that is for the board: the chosen fields of a table (RFC 4180, with any
// of five delimiters), or what comes before the moves.
#pragma once

#include "npuzzle/text/reader/words.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

enum class Quote : std::uint8_t { Closed, Open, Broken };

// The state after one more line of a row. A quote opens a field, and must close at its end.
inline Quote follow_quotes(Span text, Quote state) {
  for (const char* at = text.begin; at != text.end; ++at) {
    if (*at != '"') continue;
    if (state == Quote::Closed) {
      if (at == text.begin || is_one_of(at[-1], "\t;,|")) state = Quote::Open;
    } else if (at + 1 == text.end || is_one_of(at[1], "\t;,| ")) {
      state = Quote::Closed;
    } else if (*++at != '"') {
      return Quote::Broken;
    }
  }
  return state;
}

struct Fields {
  Span chosen;
  char delimiter;  // 0 if the row has none.
};

// A space as the delimiter stands for any run of spaces and tabs.
inline Fields cut_fields(Span row, char delimiter, bool brackets_group, const BoardFormat& format) {
  char* at = delimiter == ' ' ? std::find_if_not(row.begin, row.end, is_space) : row.begin;
  Span chosen = {format.first_field == 1 ? at : row.end, row.end};
  std::size_t field = 1;
  int depth = 0;
  bool quoted = false;
  for (char first = 0; at != row.end; ++at) {
    if (first == 0 && !is_space(*at)) first = *at;
    quoted ^= *at == '"' && first == '"';
    if (brackets_group && !quoted) depth += int(is_one_of(*at, "[(")) - int(is_one_of(*at, "])"));
    const bool parts = delimiter == ' ' ? is_space(*at) && !is_space(at[-1]) : *at == delimiter;
    if (quoted || depth > 0 || !parts) continue;
    first = 0;
    if (field == format.last_field) chosen.end = at;
    if (++field == format.first_field) chosen.begin = at + 1;
  }
  return {chosen, field > 1 ? delimiter : '\0'};
}

// A board may use delimiters too, so the first that yields one is taken, and is the table's `usual`
// from then on. Failing that, it is the first that the row has.
template <class Test>
Fields choose_fields(Span row, char& usual, const BoardFormat& format, Test holds_board) {
  const bool has_usual = usual != 0 && std::count(row.begin, row.end, usual) > 0;
  Fields first = {};
  for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
    for (const bool brackets_group : {false, true}) {
      if (has_usual && delimiter != usual) break;
      const Fields fields = cut_fields(row, delimiter, brackets_group, format);
      if (first.delimiter == 0) first = fields;
      if (fields.delimiter == 0 || !holds_board(fields.chosen)) continue;
      usual = delimiter;
      return fields;
    }
  }
  holds_board(first.chosen);
  return first;
}

// Takes directions off the end of the text, from the first word that starts as one does. None has
// an a, b or c in it, as every board in letters has.
inline std::string cut_directions(Span& text) {
  constexpr char kMarks[] = " \t,;:|\"'[](){}/";
  for (char* at = text.skip(kMarks); at != text.end && *at != '#';) {
    const Span word = {at, Span{at, text.end}.find(kMarks)};
    if (is_one_of(*at, "udlrUDLR") && word.find("abcABC") == word.end) {
      while (at != text.begin && is_one_of(at[-1], " '\"[(")) --at;
      std::string moves(at, text.end);
      text.end = at != text.begin && is_one_of(at[-1], "\t,;:|") ? at - 1 : at;
      return moves;
    }
    at = Span{word.end, text.end}.skip(kMarks);
  }
  return "";
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
