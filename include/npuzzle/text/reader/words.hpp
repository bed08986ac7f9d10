// Cuts text into words, and notes the punctuation between them.
#pragma once

#include <cmath>
#include <cstdlib>
#include <vector>

#include "npuzzle/text/reader/text_buffer.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

constexpr std::size_t kMaxCells = std::size_t(kMaxSide) * kMaxSide;

inline bool is_run(Cell cell) { return cell > kMaxCells && cell <= kHuge; }  // No tile is as large.
inline bool ends_word(char c) {
  return !is_digit(c) && (c <= ' ' || c == ',' || is_one_of(c, "\"';|/[](){}#\x7F"));
}

// Whether the word is among the `names`, in any case. Each of those has a space on both sides.
inline bool is_among(Span word, const char* names) {
  std::string upper = " " + std::string(word.begin, std::min<std::size_t>(word.size(), 13)) + " ";
  for (char& c : upper) c = is_letter(c) ? char(c & ~32) : c;
  return std::strstr(names, upper.c_str()) != nullptr;
}

// What programs write for a missing value, and the error values of spreadsheets.
constexpr const char* kMissing =
    " NA <NA> NAN NONE NULL NIL UNDEFINED MISSING UNKNOWN ERROR ERR:502 ";
constexpr const char* kErrorValues =
    " N/A #N/A #REF! #DIV/0! #VALUE! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! #FIELD! #BLOCKED! "
    "#BUSY! #CONNECT! #UNKNOWN! #PYTHON! #GETTING_DATA #NV #N/D #N/B #WERT! #BEZUG! #ZAHL! "
    "#VALEUR! #NOM? #VALOR! #ZVALOR! #ZREF!  ";

inline Cell cell_of(char c) {
  return is_digit(c) ? c - '0' : is_letter(c) ? kLetter + c : c == '?' ? kOpenCell : kSign;
}

// A tile may be written as 12, 12.0 or 1.2e+01.
inline Cell cell_of(Span word) {
  if (word.size() == 1) return cell_of(*word.begin);
  const std::size_t digits = word.count(is_digit);
  if (digits == 0) return is_among(word, " NULL ") ? kOpenCell : kSign;
  char* end = word.begin;
  double number = 0;
  for (; digits == word.size() && end != word.end; ++end) number = number * 10 + (*end - '0');
  if (end == word.begin && word.count(is_letter) < 2) number = std::strtod(word.begin, &end);
  if (end != word.end || number != std::floor(number) || number < -1) return kNoTile;
  return number < 0 ? kSign : static_cast<Cell>(std::min<double>(number, kHuge));
}

inline Labels labels_with_blank(std::string blank) {
  Labels labels;
  labels.blank = blank;
  make_ascii(span_of(blank));
  if (!blank.empty()) labels.of_blank = cell_of({&blank[0], span_of(blank).find(" ")});
  return labels;
}

struct Word {
  enum class Break : std::uint8_t { None, Semicolon, Row };

  Cell cell;
  std::uint32_t at;  // In the text.
  std::uint8_t length;
  Break before;
  std::uint8_t empties_before;
  std::uint8_t empties_after;  // At the end of a line.
};
using WordAt = std::vector<Word>::const_iterator;

struct Punctuation {
  const char* fault = nullptr;
  int depth = 0;        // Brackets opened less brackets closed.
  int first_depth = 0;  // At the first word.
  bool uneven = false;  // Another word is at another depth.
  bool bracketed = false;
  bool has_name = false;     // Some word is no number.
  bool spaced = false;       // Some words have only spaces between them.
  std::size_t missing = 0;   // How many words are missing or error values.
  bool in_line = false;      // A word has come since the last line end.
  Word::Break pending = {};  // These three are since the last word.
  int delimiters = 0;
  char delimiter = 0;
};

struct Words : Punctuation {
  std::vector<Word> list;
  Span text = {};  // Up to a comment.

  Span text_of(const Word& word) const {
    return {text.begin + word.at, text.begin + word.at + word.length};
  }

  void scan(Span ascii) {
    static_cast<Punctuation&>(*this) = Punctuation();
    list.clear();
    text = ascii;
    for (char* at = text.begin; at != text.end;) {
      if (*at == ' ') {
        ++at;
      } else if (*at != '#' && ends_word(*at)) {
        punctuate(*at++);
      } else {
        at = take_word({at, std::find_if(at + 1, text.end, [](char c) { return ends_word(c); })});
      }
    }
    end_line();
  }

 private:
  // Returns where to go on.
  char* take_word(Span word) {
    if (!is_digit(*word.begin)) {
      const char next = word.end != text.end ? *word.end : ' ';
      for (Span value = {word.begin, word.begin};
           (next == '/' || *word.begin == '#') && value.end != text.end && value.size() < 13;) {
        if (++value.end != text.end && is_letter(*value.end) && value.size() < 4 && next != '/') {
          continue;
        }
        if (is_among(value, kErrorValues)) return ++missing, add(kNoTile, value);
      }
      missing += is_among(word, kMissing) ? 1 : 0;
      if (*word.begin == '#') return text.end = word.begin;
      // What NumPy prints around an array is no cell.
      if (next == '(' && is_among(word, " ARRAY NP.ARRAY ")) return word.end;
      if (word.size() > 6 && is_among({word.begin, word.begin + 6}, " DTYPE= ")) return word.end;
    }
    return add(cell_of(word), word);
  }

  void punctuate(char c) {
    if (is_one_of(c, "\"'\f\x1A")) return;  // The last is DOS's end mark.
    if (c == ',' || is_one_of(c, "\t;|")) {
      if (c == ';' || c == '|') pending = std::max(pending, Word::Break::Semicolon);
      if (c == '\t' && delimiter != 0 && delimiter != c) return;
      delimiters = c == delimiter ? std::min(delimiters + 1, 255) : 1;
      delimiter = c;
    } else if (c == '/' || c == '\n') {
      if (c == '\n') end_line();
      pending = Word::Break::Row;
    } else if (is_one_of(c, "[({])}")) {
      bracketed = true;
      depth += is_one_of(c, "[({") ? 1 : -1;
      if (is_one_of(c, "])}")) pending = Word::Break::Row;
      if (depth > 3) fault = "brackets are nested too deep";
    } else {
      fault = "the input is UTF-16 or binary; save it as UTF-8 text";
    }
  }

  void end_line() {
    if (in_line) list.back().empties_after = static_cast<std::uint8_t>(delimiters);
    delimiters = 0;
    delimiter = 0;
    in_line = false;
  }

  char* add(Cell cell, Span word) {
    // 2.0 has one digit, but the dot of 78. may be a blank.
    const bool has_point = cell <= kHuge && word.size() > 2 && word.end[-1] != '.' &&
                           (!is_run(cell) || word.begin[1] != '.');
    const std::size_t length =
        has_point ? std::find(word.begin, word.end, '.') - word.begin : word.size();
    const auto at = static_cast<std::uint32_t>(word.begin - text.begin);
    // No one aligns columns with commas, so the cell between two is always a blank.
    for (; delimiter == ',' && delimiters > 1 && in_line && pending == Word::Break::None;
         --delimiters) {
      push({kSign, at - 1, 1, pending, 0, 0});
    }
    if (list.empty()) first_depth = depth;
    has_name |= cell > kHuge;
    uneven |= depth != first_depth;
    spaced |= in_line && delimiters == 0;
    const auto empties =
        static_cast<std::uint8_t>(in_line ? std::max(delimiters - 1, 0) : delimiters);
    push({cell, at, std::uint8_t(std::min<std::size_t>(length, 255)), pending, empties, 0});
    pending = {};
    delimiters = 0;
    delimiter = 0;
    in_line = true;
    return word.end;
  }

  void push(const Word& word) {
    if (list.size() == kMaxCells / 16) list.reserve(kMaxCells);  // Doubling would need more room.
    if (list.size() < kMaxCells) return list.push_back(word);
    fault = "more cells than the largest board, 1000x1000";
  }
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
