// Cuts text into words, and notes the punctuation between them.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "npuzzle/text/labels.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

constexpr std::size_t kMaxCells = std::size_t(kMaxSide) * kMaxSide;

inline bool is_space(char c) { return c == ' ' || c == '\t'; }
inline bool is_run(Cell cell) { return cell > kMaxCells && cell <= kHuge; }  // No tile is as large.
inline std::size_t count_in(const std::string& text, bool (*test)(char)) {
  return std::count_if(text.begin(), text.end(), test);
}

// The ASCII that a character from an editor or keyboard stands for. All others count as a letter.
inline char ascii_for(std::uint32_t utf8) {
  if (utf8 >= 0xEFBC81 && utf8 <= 0xEFBD9E) return char(' ' + (utf8 >> 8 & 1) * 64 + (utf8 & 63));
  if (utf8 == 0xC2A0 || utf8 == 0xE38080 || utf8 == 0xEFBBBF || utf8 == 0xE280AF) return ' ';
  if (utf8 >= 0xE28080 && utf8 <= 0xE2808B) return ' ';
  if (utf8 >= 0xE28098 && utf8 <= 0xE2809D) return utf8 <= 0xE28099 ? '\'' : '"';
  if (utf8 == 0xE29482 || utf8 == 0xE29483 || utf8 == 0xE29591) return '|';  // A box's sides.
  if (utf8 == 0xE28892 || (utf8 >= 0xE29480 && utf8 <= 0xE295BF)) return '-';
  return utf8 == 0xFE || utf8 == 0xFF ? '\0' : 'z';
}

inline void make_ascii(std::string& text) {
  auto to = std::find_if(text.begin(), text.end(), [](char c) { return (c & 0x80) != 0; });
  for (auto from = to; from != text.end();) {
    std::uint32_t utf8 = static_cast<unsigned char>(*from++);
    while (utf8 >= 0xC0 && from != text.end() && (*from & 0xC0) == 0x80) {
      utf8 = utf8 << 8 | static_cast<unsigned char>(*from++);
    }
    *to++ = utf8 < 0x80 ? static_cast<char>(utf8) : ascii_for(utf8);
  }
  text.erase(to, text.end());
}

// Whether the word is among the `names`, in any case. Each of those has a space on both sides.
inline bool is_among(const std::string& word, const char* names) {
  std::string upper = " " + word.substr(0, 13) + " ";
  for (char& c : upper) c = is_letter(c) ? char(c & ~32) : c;
  return std::strstr(names, upper.c_str()) != nullptr;
}

// What programs write for a missing value.
constexpr const char* kMissing =
    " NA <NA> NAN NONE NULL NIL UNDEFINED MISSING UNKNOWN ERROR ERR:502 ";

// The length of a spreadsheet's error value here, or 0. Its # starts no comment, its / no row.
inline std::size_t error_value_at(const std::string& text, std::size_t at) {
  constexpr const char* kValues =
      " N/A #N/A #REF! #DIV/0! #VALUE! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! #FIELD! "
      "#BLOCKED! #BUSY! #CONNECT! #UNKNOWN! #PYTHON! #GETTING_DATA #NV #N/D #N/B #WERT! #BEZUG! "
      "#ZAHL! #VALEUR! #NOM? #VALOR! #ZVALOR! #ZREF! ";
  for (std::size_t size = 3; is_one_of(text[at], "#Nn") && size <= 13 && at + size <= text.size();
       ++size) {
    const bool starts_word = size == 3 && is_letter(text[at + size]);  // As in #NVIDIA.
    if (!starts_word && is_among(text.substr(at, size), kValues)) return size;
  }
  return 0;
}

inline Cell cell_of(char c) {
  return is_digit(c) ? c - '0' : is_letter(c) ? kLetter + c : c == '?' ? kOpenCell : kSign;
}

// A tile may be written as 12, 12.0 or 1.2e+01.
inline Cell cell_of(const std::string& word) {
  if (word.size() == 1) return cell_of(word[0]);
  if (count_in(word, is_digit) == 0) return is_among(word, " NULL ") ? kOpenCell : kSign;
  char* end = nullptr;
  const double number = std::strtod(word.c_str(), &end);
  // 7e8 and 0x8 are rows, with a letter for the blank.
  const bool is_row =
      count_in(word, is_letter) > 0 && word.find_first_of(".+") == std::string::npos;
  if (*end != '\0' || is_row || number != std::floor(number) || number < -1) return kNoTile;
  return number < 0 ? kSign : static_cast<Cell>(std::min<double>(number, kHuge));
}

struct Word {
  enum class Break : std::uint8_t { None, Semicolon, Row };

  Cell cell;
  std::uint32_t at;  // In the text.
  std::uint8_t length;
  Break before;
  std::uint8_t empties_before;
  std::uint8_t empties_after;  // At the end of a row.
};
using WordAt = std::vector<Word>::const_iterator;

class Words {
 public:
  explicit Words(std::string&& ascii_text) : text(std::move(ascii_text)) {
    list.reserve(text.size() < kMaxCells ? std::min<std::size_t>(text.size() / 2 + 1, 1024)
                                         : kMaxCells + 256);
    for (std::size_t at = 0; at < text.size() && fault == nullptr;) {
      at = text[at] != '#' && ends_word(text[at]) ? take_mark(at) : take_word(at);
      if (list.size() > kMaxCells) fault = "more cells than the largest board, 1000x1000";
    }
    end_row();
  }

  std::string text_of(const Word& word) const { return text.substr(word.at, word.length); }

  std::string text;  // Up to a comment.
  std::vector<Word> list;
  const char* fault = nullptr;
  int depth = 0;  // Brackets opened less brackets closed.

  bool uneven = false;  // The words are not all at one depth.
  bool bracketed = false;
  bool spaced = false;      // Some words have only spaces between them.
  std::size_t missing = 0;  // How many words are missing values.

 private:
  static bool ends_word(char c) {
    return !is_digit(c) && (c <= ' ' || c == ',' || is_one_of(c, "\"';|/[](){}#\x7F"));
  }

  // These return where to go on.
  std::size_t take_word(std::size_t at) {
    Cell number = 0;
    std::size_t end = at;
    for (; is_digit(text[end]) && end < at + 16; ++end) {
      number = std::min<Cell>(number * 10 + (text[end] - '0'), +kHuge);
    }
    if (end > at && ends_word(text[end])) return add(number, at, end - at, end);
    if (const std::size_t size = error_value_at(text, at)) {
      ++missing;
      return add(kNoTile, at, size, at + size);
    }
    if (text[at] == '#') return text.erase(at).size();
    while (!ends_word(text[end])) ++end;
    const std::string word = text.substr(at, std::min<std::size_t>(end - at, 255));
    // What NumPy prints around an array is no cell.
    if (text[end] == '(' && is_among(word, " ARRAY NP.ARRAY ")) return end;
    if (word.compare(0, 6, "dtype=") == 0) return end;
    if (is_among(word, kMissing)) ++missing;
    // 2.0 has one digit, but the dot of 78. may be a blank.
    const Cell cell = cell_of(word);
    const bool has_point = cell <= kHuge && (word.back() != '.' || word.size() == 2) &&
                           !(is_run(cell) && word[1] == '.');
    return add(cell, at, std::min(word.size(), has_point ? word.find('.') : word.size()), end);
  }

  std::size_t take_mark(std::size_t at) {
    const char c = text[at];
    if (c == ' ' || is_one_of(c, "\"'\f\x1A")) return at + 1;  // The last is DOS's end mark.
    if (is_one_of(c, ",\t;|")) {
      if (c == ';' || c == '|') pending_ = std::max(pending_, Word::Break::Semicolon);
      if (c == '\t' && delimiters_ > 0 && delimiter_ != c) return at + 1;
      delimiters_ = c == delimiter_ ? std::min(delimiters_ + 1, 255) : 1;
      delimiter_ = c;
    } else if (c == '/' || c == '\n') {
      end_row();
      pending_ = Word::Break::Row;
    } else if (is_one_of(c, "[({")) {
      bracketed = true;
      if (++depth > 3) fault = "brackets are nested too deep";
    } else if (is_one_of(c, "])}")) {
      --depth;
      pending_ = Word::Break::Row;
    } else {
      fault = "the input is binary or UTF-16, not UTF-8 text, or the line is longer than 32 MB";
    }
    return at + 1;
  }

  void end_row() {
    if (in_row_) list.back().empties_after = static_cast<std::uint8_t>(delimiters_);
    delimiters_ = 0;
    in_row_ = false;
  }

  std::size_t add(Cell cell, std::size_t at, std::size_t length, std::size_t end) {
    if (list.empty()) first_depth_ = depth;
    uneven |= depth != first_depth_;
    spaced |= in_row_ && delimiters_ == 0;
    // No one aligns columns with commas, so the cell between two is always a blank.
    const bool follows_blank = in_row_ && delimiter_ == ',' && pending_ == Word::Break::None;
    for (; follows_blank && delimiters_ > 1; --delimiters_) {
      list.push_back({kSign, std::uint32_t(at - 1), 1, {}, 0, 0});
    }
    const int empties = in_row_ ? std::max(delimiters_ - 1, 0) : delimiters_;
    list.push_back(
        {cell, std::uint32_t(at), std::uint8_t(length), pending_, std::uint8_t(empties), 0});
    pending_ = {};
    delimiters_ = 0;
    in_row_ = true;
    return end;
  }

  int first_depth_ = 0;
  bool in_row_ = false;       // A word has come since the last / or line end.
  Word::Break pending_ = {};  // These are since the last word.
  int delimiters_ = 0;
  char delimiter_ = 0;
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
