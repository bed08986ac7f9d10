// Cuts a source into lines, whichever way they end.
#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "npuzzle/text/reading.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

class LineSource {
 public:
  enum : std::size_t { kMaxBytes = 32 << 20, kEndless = 1100 << 20 };

  explicit LineSource(TextSource source) : source_(std::move(source)) {}

  // False at the end. A line that is too long comes at once, as a NUL, and its rest is skipped.
  bool take(std::string& line) {
    line.clear();
    while (!gave_up() && has_text(true)) {
      const auto begin = piece_.begin() + at_;
      const auto end =
          std::find_if(begin, piece_.end(), [](char c) { return c == '\n' || c == '\r'; });
      const bool is_skipped = length_ > kMaxBytes;
      at_ += end - begin;
      length_ += end - begin;
      const bool is_overlong = length_ > kMaxBytes;
      if (line.size() > kMaxBytes / 32) line.reserve(kMaxBytes);  // Doubling would need more room.
      if (!is_overlong) line.append(&*begin, end - begin);
      if (is_overlong && !is_skipped) line.assign(1, '\0');
      if (end != piece_.end()) {
        after_return_ = piece_[at_++] == '\r';
        length_ = 0;
      }
      if (!is_skipped && (is_overlong || end != piece_.end())) return true;
    }
    return !line.empty();
  }

  // The lines just taken, with line feeds between them, come again.
  void put_back(const std::string& lines) {
    piece_.replace(0, at_, lines + (after_return_ ? '\r' : '\n'));
    at_ = 0;
    after_return_ = false;
  }

  bool has_text(bool may_wait) {
    for (;; at_ = 0) {
      if (at_ < piece_.size() && after_return_) {
        at_ += piece_[at_] == '\n' ? 1 : 0;
        after_return_ = false;
      }
      if (at_ < piece_.size() || ended_ || !may_wait) return at_ < piece_.size();
      piece_.clear();
      ended_ = !source_(piece_);
    }
  }

  void stop() {
    ended_ = true;
    at_ = piece_.size();
  }
  bool gave_up() const { return length_ > kEndless; }

 private:
  TextSource source_;
  std::string piece_;
  std::size_t at_ = 0;
  std::size_t length_ = 0;     // Of the line so far.
  bool after_return_ = false;  // The line feed of a CRLF may be in the next piece.
  bool ended_ = false;
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
