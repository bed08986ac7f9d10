// Cuts bytes into lines of words as they arrive, without holding the text.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

#include "npuzzle/core/shape.hpp"

namespace npuzzle {
namespace detail {

constexpr std::size_t kMaxWords = std::size_t(kMaxSide) * kMaxSide;

// A run of digits and blanks: one number, or a cell for each symbol. Only its context can tell.
struct Word {
  enum : std::uint32_t { kHuge = 99999999 };
  enum class Break : std::uint8_t { None, Semicolon, Row };

  std::uint64_t symbols;  // The last 16, four bits each.
  std::uint32_t value;    // As a number, up to kHuge.
  std::uint8_t length;    // Up to 255.
  bool has_blank_sign;
  Break before;

  void append(std::uint32_t digit) {
    symbols = symbols << 4 | digit;
    value = std::min<std::uint32_t>(value * 10 + digit, kHuge);
    ++length;
  }
  bool is_full() const { return length == 255; }
  bool is_number() const { return !has_blank_sign || length == 1; }
  std::uint32_t symbol(int index) const { return symbols >> 4 * (length - 1 - index) & 15; }
};

struct Punctuation {
  int depth = 0;  // Brackets opened less brackets closed.
  int deepest = 0;
  bool has_bracket = false;
  bool has_separator = false;
  bool has_comment = false;
  int commas = 0;  // These two are since the last word.
  Word::Break pending_break = Word::Break::None;
};

struct Line : Punctuation {
  std::uint64_t number = 1;
  std::vector<Word> words;
  std::string fault;  // Why the line can be no part of a board, if so.

  bool empty() const { return words.empty() && fault.empty() && !has_bracket; }
};

class LineScanner {
 public:
  // Calls on_line(line) at each line's end, or at its first fault. False if a line is endless.
  template <class OnLine>
  bool feed(const char* next, const char* end, OnLine on_line) {
    while (next != end) {
      if (reported_ || line_.has_comment) {
        const char* line_end = find(next, find(next, end, '\n'), '\r');
        bytes_ += line_end - next;
        next = line_end;
      }
      if (next != end && is_digit(*next) && wide_ == 0) {
        next = take_digits(next, end);
      } else if (next != end) {
        const auto byte = static_cast<unsigned char>(*next++);
        if (byte == '\n' || byte == '\r') {
          if (byte == '\r' || !after_return_ || bytes_ > 0) finish(on_line);
          after_return_ = byte == '\r';
          continue;
        }
        ++bytes_;
        take_byte(byte);
      }
      if (bytes_ > kGiveUpBytes) return false;
      if (reported_) continue;
      if (bytes_ > kMaxLineBytes) line_.fault = "the line is longer than 32 MB";
      if (!line_.fault.empty()) {
        on_line(line_);
        reported_ = true;
      }
    }
    return true;
  }

  // Ends the current line.
  template <class OnLine>
  void finish(OnLine on_line) {
    if (wide_ != 0) refuse_encoding();
    if (!reported_) on_line(line_);
    ++line_.number;
    line_.words.clear();
    line_.fault.clear();
    static_cast<Punctuation&>(line_) = Punctuation();
    bytes_ = wide_ = 0;
    in_word_ = reported_ = false;
  }

 private:
  enum : std::uint64_t { kMaxLineBytes = 32 << 20, kGiveUpBytes = 1100 << 20 };

  static const char* find(const char* from, const char* end, char wanted) {
    const void* found = std::memchr(from, wanted, end - from);
    return found != nullptr ? static_cast<const char*>(found) : end;
  }

  static bool is_digit(char c) { return c >= '0' && c <= '9'; }

  // Most bytes are digits, and a word held in registers takes them several times faster.
  const char* take_digits(const char* first, const char* end) {
    if (!in_word_) start_word();
    Word word = line_.words.back();
    const char* next = first;
    for (; next != end && is_digit(*next) && !word.is_full(); ++next) word.append(*next - '0');
    bytes_ += next - first;
    keep(word);
    return next;
  }

  // The few UTF-8 sequences that editors and keyboards put into boards stand for ASCII.
  void take_byte(unsigned char byte) {
    if (byte < 0x80 && wide_ == 0) return take(static_cast<char>(byte));
    wide_ = wide_ << 8 | byte;
    if (wide_ == 0xC2A0 || wide_ == 0xE38080 || wide_ == 0xEFBBBF) {
      take(' ');  // No-break space, ideographic space, byte-order mark.
    } else if (wide_ == 0xE2809C || wide_ == 0xE2809D) {
      take('"');
    } else if (wide_ >= 0xEFBC81 && wide_ <= 0xEFBD9E && (byte & 0xC0) == 0x80) {
      take(static_cast<char>(' ' + (wide_ >> 8 & 1) * 64 + (byte & 63)));  // Full-width forms.
    } else if (wide_ == 0xFFFE || wide_ == 0xFEFF) {
      take('\0');
    } else if (wide_ > 0xFFFF) {
      refuse_encoding();
    } else {
      return;
    }
    wide_ = 0;
  }

  void take(char c) {
    if (is_digit(c)) return extend_word(c - '0', false);
    if (c == 'x' || c == 'X' || c == '_' || c == '.') return extend_word(0, true);
    in_word_ = false;
    switch (c) {
      case ' ':
      case '\t':
      case '\f':
      case '"':
      case '\'':
      case '\x1A': return;  // DOS's end-of-file mark.
      case '#': line_.has_comment = true; return;
      case ',':
        ++line_.commas;
        line_.has_separator = true;
        return;
      case ';':
      case '|': return mark(Word::Break::Semicolon);
      case '/': return mark(Word::Break::Row);
      case '[':
      case '(':
      case '{': return nest(1);
      case ']':
      case ')':
      case '}': return nest(-1);
      default: line_.fault = complaint_about(c);
    }
  }

  void extend_word(std::uint32_t digit, bool blank_sign) {
    if (!in_word_) start_word();
    Word word = line_.words.back();
    word.append(digit);
    word.has_blank_sign |= blank_sign;
    keep(word);
  }

  void keep(const Word& word) {
    line_.words.back() = word;
    if (word.is_full()) line_.fault = "a run of over 250 digits is neither tile nor board";
  }

  void start_word() {
    if (line_.commas > 1 && line_.pending_break == Word::Break::None && !line_.words.empty()) {
      line_.fault = "an empty cell between two commas; write the blank as 0";
    }
    if (line_.words.size() == kMaxWords) {
      line_.fault = "more cells than the largest board, 1000x1000";
    }
    line_.words.push_back({0, 0, 0, false, line_.pending_break});
    line_.pending_break = Word::Break::None;
    line_.commas = 0;
    in_word_ = true;
  }

  void mark(Word::Break kind) {
    line_.pending_break = std::max(line_.pending_break, kind);
    line_.has_separator = true;
  }

  void nest(int step) {
    line_.has_bracket = true;
    line_.depth += step;
    line_.deepest = std::max(line_.deepest, line_.depth);
    if (step < 0) line_.pending_break = Word::Break::Row;
    if (line_.depth > 2) line_.fault = "brackets are nested more than two deep";
  }

  void refuse_encoding() {
    line_.fault = "a non-ASCII character that is no digit; titles and notes need a # before them";
  }

  static std::string complaint_about(char c) {
    if (c == '\0') return "the input is UTF-16 or binary; save it as UTF-8 text";
    if (c < ' ' || c > '~') return "a control character; the input is binary, not text";
    const std::string quoted = std::string("'") + c + "'";
    if (c == '-') return "unexpected '-': tiles are never negative, and the blank is 0, x, _ or .";
    if ((c | 32) < 'a' || (c | 32) > 'z') return "unexpected character " + quoted;
    return "the letter " + quoted +
           " is no tile: tiles are numbers, and a title needs a # before it";
  }

  Line line_;
  std::uint64_t bytes_ = 0;
  std::uint32_t wide_ = 0;  // The bytes so far of a character outside ASCII.
  bool in_word_ = false;
  bool reported_ = false;
  bool after_return_ = false;
};

}  // namespace detail
}  // namespace npuzzle
