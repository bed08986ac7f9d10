// Cuts a source into lines, and keeps those that are not yet consumed.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>

#include "npuzzle/text/reading.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

inline bool is_space(char c) { return c == ' ' || c == '\t'; }

struct Span {
  char* begin;
  char* end;

  std::size_t size() const { return end - begin; }
  char* find(const char* set) const {
    return std::find_first_of(begin, end, set, set + std::strlen(set));
  }
  template <class Set>
  char* skip(const Set& set) const {
    return std::find_if(begin, end, [&](char c) { return !is_one_of(c, set); });
  }
  std::size_t count(bool (*test)(char)) const { return std::count_if(begin, end, test); }
};

inline Span span_of(std::string& text) { return {&text[0], &text[0] + text.size()}; }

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

// In place, and padded with spaces to the same length.
inline void make_ascii(Span text) {
  char* from = std::find_if(text.begin, text.end, [](char c) { return (c & 0x80) != 0; });
  char* to = from;
  while (from != text.end) {
    std::uint32_t utf8 = static_cast<unsigned char>(*from++);
    while (utf8 >= 0xC0 && from != text.end && (*from & 0xC0) == 0x80) {
      utf8 = utf8 << 8 | static_cast<unsigned char>(*from++);
    }
    *to++ = utf8 < 0x80 ? static_cast<char>(utf8) : ascii_for(utf8);
  }
  std::fill(to, text.end, ' ');
}

// Offsets count from the first byte that is not consumed.
class TextBuffer {
 public:
  enum : std::size_t { kMaxBytes = 32 << 20 };

  explicit TextBuffer(TextSource source) : source_(std::move(source)) {}

  // Gets the line at `offset`, valid until the next call, and moves `offset` past it.
  // False at the end of the input, or if the line ends beyond kMaxBytes.
  bool line(std::size_t& offset, Span& span) {
    if (!has(offset)) return false;
    const std::size_t begin = past_line_feed(offset);
    std::size_t end = begin;
    while (end <= kMaxBytes && has(end) && !find_line_end(end)) {
    }
    if (end > kMaxBytes || !has(begin)) return false;
    offset = std::min(end + 1, size());
    span = {&text_[start_ + begin], &text_[start_ + end]};
    return true;
  }

  // Consumes the next line. One that is too long comes at once, as a NUL, and is skipped later.
  bool take_line(Span& span) {
    if (is_overlong_) skip_line();
    std::size_t offset = 0;
    const bool found = !stopped_ && line(offset, span);
    is_overlong_ = !found && !stopped_ && size() > kMaxBytes;
    if (is_overlong_) span = {&text_[start_], &(text_[start_] = '\0') + 1};
    // In UTF-16 even the line ends are unreadable.
    stopped_ = found ? span.skip("\xFE\xFF") - span.begin > 1 : !is_overlong_;
    consume(offset);
    return found || is_overlong_;
  }

  void consume(std::size_t bytes) { start_ += bytes; }
  bool is_drained() const { return past_line_feed(0) >= size(); }
  bool is_overlong() const { return is_overlong_; }
  bool has_ended() const { return stopped_; }
  bool gave_up() const { return gave_up_; }

 private:
  std::size_t size() const { return text_.size() - start_; }

  // Of any length, unless it seems endless.
  void skip_line() {
    for (std::size_t skipped = 0, end = 1; !stopped_ && has(end); end = 0) {
      if (find_line_end(end)) return consume(end + 1);
      consume(end);
      stopped_ = gave_up_ = (skipped += end) > std::size_t(1100) << 20;
    }
  }

  std::size_t past_line_feed(std::size_t offset) const {
    return offset + (text_[start_ + offset - 1] == '\r' && text_[start_ + offset] == '\n' ? 1 : 0);
  }

  // Moves `at` to a line end of either kind, or else to the end of what has arrived.
  bool find_line_end(std::size_t& at) const {
    const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
    at = std::find_if(text_.begin() + start_ + at, text_.end(), ends_line) - text_.begin() - start_;
    return at < size();
  }

  bool has(std::size_t offset) {
    while (offset >= size() && !ended_) {
      text_.erase(0, start_ - 1);
      start_ = 1;
      // Doubling all the way would need three times the room.
      if (size() > kMaxBytes / 32 && text_.capacity() < kMaxBytes) {
        text_.reserve(kMaxBytes / 32 * 33);
      }
      ended_ = !source_(text_);
    }
    return offset < size();
  }

  TextSource source_;
  std::string text_ = "\n";  // The last byte consumed stays, as it may be half of a CRLF.
  std::size_t start_ = 1;
  bool ended_ = false;  // The source has.
  bool stopped_ = false;
  bool is_overlong_ = false;
  bool gave_up_ = false;
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
