// Cuts a source into lines of ASCII, and keeps those that are not yet consumed.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>

#include "npuzzle/text/reading.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

struct Span {
  const char* begin;
  const char* end;
};

// The ASCII that a character from an editor or keyboard stands for. All others count as a letter.
inline char ascii_for(std::uint32_t utf8) {
  if (utf8 >= 0xEFBC81 && utf8 <= 0xEFBD9E) return char(' ' + (utf8 >> 8 & 1) * 64 + (utf8 & 63));
  if (utf8 == 0xC2A0 || utf8 == 0xE38080 || utf8 == 0xEFBBBF || utf8 == 0xE280AF) return ' ';
  if (utf8 >= 0xE28080 && utf8 <= 0xE2808B) return ' ';
  if (utf8 >= 0xE28098 && utf8 <= 0xE2809D) return '"';
  return utf8 == 0xE28892 ? '-' : utf8 >= 0xFE && utf8 <= 0xFF ? '\0' : 'u';
}

// In place, and padded with spaces to the same length.
inline void make_ascii(char* from, char* end) {
  char* to = from = std::find_if(from, end, [](char c) { return (c & 0x80) != 0; });
  while (from != end) {
    std::uint32_t utf8 = static_cast<unsigned char>(*from++);
    while (utf8 >= 0xC0 && from != end && (*from & 0xC0) == 0x80) {
      utf8 = utf8 << 8 | static_cast<unsigned char>(*from++);
    }
    *to++ = utf8 < 0x80 ? static_cast<char>(utf8) : ascii_for(utf8);
  }
  std::fill(to, end, ' ');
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
    while (has(end) && !find_line_end(end) && end <= kMaxBytes) {
    }
    if (end > kMaxBytes || !has(begin)) return false;
    offset = std::min(end + 1, size());
    make_ascii(&text_[start_ + begin], &text_[start_ + end]);
    span = {&text_[start_ + begin], &text_[start_ + end]};
    return true;
  }

  void consume(std::size_t bytes) { start_ += bytes; }
  std::size_t size() const { return text_.size() - start_; }
  bool ends_at(std::size_t offset) const {
    return text_.find_first_not_of("\r\n", start_ + offset) == std::string::npos;
  }

  // Consumes a line of any length, unless it seems endless.
  bool skip_line() {
    for (std::size_t skipped = 0, end = past_line_feed(0); has(end); end = 0) {
      const bool found = find_line_end(end);
      consume(found ? end + 1 : end);
      if (found) break;
      if ((skipped += end) > std::size_t(1100) << 20) return false;
    }
    return true;
  }

 private:
  std::size_t past_line_feed(std::size_t offset) const {
    return offset + (text_[start_ + offset - 1] == '\r' && text_[start_ + offset] == '\n' ? 1 : 0);
  }

  // Moves `at` to a line end or, failing that, a short way on: a file may use either kind alone.
  bool find_line_end(std::size_t& at) const {
    const char* from = &text_[start_ + at];
    const std::size_t window = std::min<std::size_t>(size() - at, 1024);
    std::size_t length = window;
    for (const char line_end : {'\n', '\r'}) {
      const void* found = std::memchr(from, line_end, length);
      if (found != nullptr) length = static_cast<const char*>(found) - from;
    }
    at += length;
    return length < window;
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
  bool ended_ = false;
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
