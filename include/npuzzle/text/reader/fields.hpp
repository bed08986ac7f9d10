// Finds the chosen fields in a row of a table: RFC 4180, with any of five delimiters.
#pragma once

#include "npuzzle/text/reader/line.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

enum class Quote : std::uint8_t { Closed, Open, Broken };

// The state after one more line of a row. A quote opens a field, and must close at its end.
inline Quote follow_quotes(const std::string& text, Quote state) {
  for (std::size_t at = text.find('"'); at < text.size(); at = text.find('"', at + 1)) {
    if (state == Quote::Closed) {
      if (at == 0 || is_one_of(text[at - 1], "\t;,|")) state = Quote::Open;
    } else if (at + 1 == text.size() || is_one_of(text[at + 1], "\t;,| ")) {
      state = Quote::Closed;
    } else if (text[++at] != '"') {
      return Quote::Broken;
    }
  }
  return state;
}

// Where the field that starts here ends. A quote or a bracket at its start keeps it together, if
// that closes. A space as the delimiter stands for spaces and tabs.
inline std::size_t field_end(const std::string& row, std::size_t begin, char delimiter) {
  std::size_t first = std::min(row.find_first_not_of(' ', begin), row.size());
  if (row.compare(first, 6, "array(") == 0) first += 5;  // As NumPy prints it.
  const bool is_quoted = row[first] == '"';
  int depth = 0;
  std::size_t at = first;
  for (; at < row.size() && depth <= 3 && is_one_of(row[first], "\"[("); ++at) {
    if (is_quoted && row[at] == '"') depth = 1 - depth;
    if (!is_quoted) depth += int(is_one_of(row[at], "[(")) - int(is_one_of(row[at], "])"));
    if (depth == 0 && row[at + 1] != '"') break;
  }
  const auto from = row.begin() + (depth == 0 ? at : first);
  const auto parts = [=](char c) { return c == delimiter || (delimiter == ' ' && c == '\t'); };
  return std::find_if(from, row.end(), parts) - row.begin();
}

// The chosen fields as a line, with the moves that follow them. Those of a pair must be in one row.
inline Line chosen_fields(const std::string& row, char delimiter, const Syntax& syntax) {
  std::size_t begin = row.size();
  std::size_t end = 0;
  for (std::size_t field = 1, at = 0; field <= syntax.last_field && at <= row.size(); ++field) {
    if (delimiter == ' ') at = std::min(row.find_first_not_of(" \t", at), row.size());
    if (field == syntax.first_field) begin = at;
    end = field_end(row, at, delimiter);
    at = end + 1;
  }
  std::string text = row.substr(begin, end - begin);
  make_ascii(text);
  Line line(std::move(text), syntax);
  if (syntax.moves != BoardFormat::Moves::None && end < row.size()) {
    std::string rest = row.substr(end + 1);
    if (syntax.moves == BoardFormat::Moves::Tiles) line.moves += rest;
    if (line.moves.empty()) line.moves = cut_directions(rest);
  }
  if (!line.record.goal) line.record.extent = Record::Extent::Pair;
  // A header starts with no number. That of pandas has nothing, and then 0, 1, 2...
  const std::vector<Word>& list = line.words.list;
  const auto is_index = [&](const Word& word) { return word.cell == Cell(&word - list.data()); };
  const char after_number = row[std::strspn(row.c_str(), "0123456789")];
  line.is_data =
      is_digit(row[0]) && (after_number == delimiter || is_one_of(after_number, "\t;,|"));
  line.is_index = row[0] == delimiter && syntax.first_field == 2 && list.size() > 2 &&
                  std::all_of(list.begin(), list.end(), is_index);
  return line;
}

struct Delimiters {
  char usual = 0;  // The last that yielded a board.
  char last = 0;   // Of the row above, which may be the header.
};

// A board may use delimiters too, so the first that yields one is taken, and is the table's usual
// one from then on. Failing that, it is that of the row above, or the first that parts the row.
inline Line table_row(const std::string& row, Delimiters& known, const Syntax& syntax) {
  const auto parts = [&](char delimiter) { return field_end(row, 0, delimiter) < row.size(); };
  if (known.usual != 0 && parts(known.usual)) return chosen_fields(row, known.usual, syntax);
  char likely = 0;
  for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
    if (!parts(delimiter)) continue;
    if (likely == 0 || (delimiter == known.last && delimiter != ' ')) likely = delimiter;
    Line line = chosen_fields(row, delimiter, syntax);
    if (!line.sound() || (syntax.pairs && !line.record.goal)) continue;
    known.usual = delimiter;
    return line;
  }
  known.last = likely;
  return chosen_fields(row, likely != 0 ? likely : ',', syntax);
}

// A row may start with #. Any two of these make it a comment: a space next, no board, no fields.
inline bool is_comment(const std::string& row, const Line& line) {
  if (row[0] != '#' || error_value_at(row, 0) > 0) return false;
  const bool is_spaced = is_space(row[std::strspn(row.c_str(), "#")]);
  const bool has_fields = row.find_first_of("\t;,|") != std::string::npos;
  return int(is_spaced) + int(!line.sound()) + int(!has_fields) >= 2;
}

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
