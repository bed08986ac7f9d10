// Cuts text into words, and notes the punctuation between them.
#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include "npuzzle/text/reader/word.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

// Whether the text starts with one of `names`, as a word of its own.
inline bool starts_with_one_of(Span text, std::initializer_list<const char*> names) {
  return std::any_of(names.begin(), names.end(), [=](const char* name) {
    const std::ptrdiff_t length = std::strlen(name);
    return text.end - text.begin >= length && std::equal(name, name + length, text.begin) &&
           (text.begin + length == text.end || !is_letter(text.begin[length]));
  });
}

// Those of Excel, Google Sheets and LibreOffice, and the commonest in other languages.
inline bool is_error_value(Span text) {
  return starts_with_one_of(
      text,
      {"#N/A",      "#REF!",    "#DIV/0!",  "#VALUE!",       "#NAME?",    "#NUM!",    "#NULL!",
       "#SPILL!",   "#CALC!",   "#ERROR!",  "#FIELD!",       "#BLOCKED!", "#BUSY!",   "#CONNECT!",
       "#UNKNOWN!", "#PYTHON!", "#NV",      "#GETTING_DATA", "#N/D",      "#N/B",     "#WERT!",
       "#BEZUG!",   "#ZAHL!",   "#VALEUR!", "#NOM?",         "#VALOR!",   "#uVALOR!", "#uREF!"});
}

struct Punctuation {
  const char* fault = nullptr;
  int depth = 0;        // Brackets opened less brackets closed.
  int first_depth = 0;  // At the first word.
  bool uneven = false;  // Another word is at another depth.
  bool bracketed = false;
  bool lacks_value = false;                 // A word is what programs write for a missing value.
  bool spaced = false;                      // Some words have only spaces between them.
  Word::Break pending = Word::Break::None;  // These three are since the last word.
  int delimiters = 0;
  char delimiter = 0;
};

struct Words : Punctuation {
  enum : std::size_t { kMax = std::size_t(kMaxSide) * kMaxSide };

  std::vector<Word> list;
  bool may_be_open = false;  // Whether a cell may be, as in a goal.

  void clear() {
    static_cast<Punctuation&>(*this) = Punctuation();
    list.clear();
  }
  bool empty() const { return list.empty() && !bracketed && fault == nullptr; }

  // Adds a line. One of nothing but separators is empty, and parts no rows.
  void scan(Span text) {
    const Word::Break above = pending;
    line_start_ = list.size();
    has_bracket_ = false;
    delimiters = 0;
    add_line(text);
    if (list.size() == line_start_ && !has_bracket_) pending = above;
    bracketed |= has_bracket_;
  }

 private:
  void add_line(Span text) {
    for (const char* at = text.begin; at != text.end;) {
      const char* end = at + 1;
      if (is_digit(*at)) {
        end = add_number({at, text.end});
      } else if (*at == '#') {
        if (!is_error_value({at, text.end})) return;
        fault = "a spreadsheet's error value stands in place of a board or tile";
        end = std::find_if(at + 1, text.end, [](char c) { return c != '/' && ends_word(c); });
        add({0, Word::kNoTile, 1, Word::Kind::Code, pending, 0});
      } else if (ends_word(*at)) {
        punctuate(*at);
      } else {
        end = std::find_if(at, text.end, ends_word);
        lacks_value |= starts_with_one_of(
            {at, text.end}, {"N/A", "NA", "NaN", "nan", "None", "NULL", "null", "Err:"});
        if (!starts_with_one_of({at, text.end}, {"array(", "dtype"})) {
          add_word({at, end});  // NumPy's.
        }
      }
      at = end;
    }
  }

  static bool ends_word(char c) {
    return !is_digit(c) && (c <= ' ' || c == ',' || std::strchr("\"';|/[](){}#\x7F", c) != nullptr);
  }

  void punctuate(char c) {
    if (c == ' ' || c == '"' || c == '\'' || c == '\f' || c == '\x1A') return;  // DOS's end mark.
    if (c == ',' || c == '\t' || c == ';' || c == '|') {
      if (c == ';' || c == '|') pending = std::max(pending, Word::Break::Semicolon);
      if (c == '\t' && delimiter != 0 && delimiter != c) return;
      delimiters = c == delimiter ? std::min(delimiters + 1, 255) : 1;
      delimiter = c;
    } else if (c == '/') {
      pending = Word::Break::Row;
    } else if (c == '[' || c == '(' || c == '{') {
      has_bracket_ = true;
      if (++depth > 3) fault = "brackets are nested too deep";
    } else if (c == ']' || c == ')' || c == '}') {
      has_bracket_ = true;
      --depth;
      pending = Word::Break::Row;
    } else {
      fault = c == '\0' ? "the input is UTF-16 or binary; save it as UTF-8 text"
                        : "a control character; the input is binary, not text";
    }
  }

  // Most words are a few digits, which take one pass. Returns the word's end.
  const char* add_number(Span text) {
    Word word = {0, 0, 0, Word::Kind::Number, pending, 0};
    const char* end = text.begin;
    for (; end != text.end && is_digit(*end) && word.length < 7; ++end, ++word.length) {
      word.symbols = word.symbols << 4 | (*end - '0');
      word.tile = word.tile * 10 + (*end - '0');
    }
    if (end == text.end || ends_word(*end)) {
      add(word);
    } else {
      end = std::find_if(end, text.end, ends_word);
      add_word({text.begin, end});
    }
    return end;
  }

  void add_word(Span text) {
    if (text.end - text.begin > 254) fault = "a run of over 250 digits is neither tile nor board";
    if (!is_hexadecimal_board(text) && !(may_be_open && is_hexadecimal_goal(text))) {
      return add(may_be_open ? read_goal_word(text) : read_word(text));
    }
    for (int cell = 0; cell < 16; ++cell) {
      if (cell > 0) pending = cell % 4 == 0 ? Word::Break::Row : Word::Break::None;
      const char c = text.begin[cell];
      const Tile tile = may_be_open && c == '?' ? Tile(Word::kOpen) : hexadecimal(c) % 16;
      add({0, tile, 1, Word::Kind::Code, pending, 0});
    }
  }

  void add(Word word) {
    // No one aligns columns with commas, so the cell between two is always a blank.
    while (delimiter == ',' && delimiters > 1 && pending == Word::Break::None &&
           list.size() > line_start_) {
      --delimiters;
      push({0, kBlank, 1, Word::Kind::Sign, pending, 0});
    }
    spaced |= !list.empty() && delimiters == 0;
    if (list.empty()) first_depth = depth;
    uneven |= depth != first_depth;
    word.before = pending;
    word.empties =
        static_cast<std::uint8_t>(list.empty() ? delimiters : std::max(delimiters - 1, 0));
    push(word);
    pending = Word::Break::None;
    delimiters = 0;
    delimiter = 0;
  }

  void push(const Word& word) {
    if (list.size() == kMax / 16) list.reserve(kMax);  // Doubling would need half as much again.
    if (list.size() < kMax) return list.push_back(word);
    fault = "more cells than the largest board, 1000x1000";
  }

  std::size_t line_start_ = 0;
  bool has_bracket_ = false;  // On this line.
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
