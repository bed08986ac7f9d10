// Cuts the text of moves, in any pieces, into directions with their counts, and numbers.
#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>

#include "npuzzle/core/moves.hpp"

namespace npuzzle {
namespace detail {

// Tells a listener of on_direction(move, letter as written, count) and on_number(number).
// Throws std::invalid_argument at text that is no move.
class MoveReader {
 public:
  explicit MoveReader(bool wants_numbers) : wants_numbers_(wants_numbers) {}

  template <class Listener>
  void take(char c, Listener& listener) {
    if (c == '#' || c == '\n' || c == '\r') {
      finish(listener);
      in_comment_ = c == '#';
    }
    if (in_comment_) return;
    const char previous = previous_;
    previous_ = c;
    if (c >= '0' && c <= '9') return take_digit(c, previous);
    if (spelled_ > 0 && digits_ == 0) {
      if (word()[spelled_] != '\0' && word()[spelled_] == (c | 32) && c > ' ') {
        ++spelled_;
        return;
      }
      if (word()[spelled_] == '\0' && c == ' ') return;  // As in "up 2".
    }
    const bool after_number = spelled_ == 0 && digits_ > 0;
    finish(listener);
    for (const Move move : kMoves) {
      if ((c & ~32) != letter(move) || wants_numbers_) continue;
      has_count_first_ |= after_number;
      move_ = move;
      written_ = c;
      spelled_ = 1;
      return;
    }
    skip(c);
  }

  // At the end of the text.
  template <class Listener>
  void finish(Listener& listener) {
    if (spelled_ > 1 && word()[spelled_] != '\0') {
      throw std::invalid_argument("'" + std::string(word(), spelled_) +
                                  "' is no move: did you mean " + word() + "?");
    }
    if (spelled_ > 0 && digits_ > 0 && number_ == 0) {
      throw std::invalid_argument("a move's count cannot be 0");
    }
    if (spelled_ > 0) {
      listener.on_direction(move_, written_, digits_ > 0 ? static_cast<int>(number_) : 1);
    } else if (digits_ > 0) {
      listener.on_number(number_);
    }
    begun_ |= spelled_ + digits_ > 0;
    spelled_ = digits_ = 0;
    number_ = 0;
  }

 private:
  const char* word() const {
    static const char* const kWords[] = {"down", "left", "right", "up"};
    return kWords[static_cast<int>(move_)];
  }

  void take_digit(char c, char previous) {
    if (previous == '-' && !begun_) {
      throw std::invalid_argument(
          "a negative number is no move; -1 means that there is no solution");
    }
    // 3R2D could be a total of 3 and then R2D.
    if (has_count_first_ && spelled_ > 0) {
      throw std::invalid_argument("a count comes after its letter: write 3R2D as R3D2");
    }
    if (++digits_ > 18) throw std::invalid_argument("a number in the moves is too long");
    number_ = number_ * 10 + (c - '0');
    if (spelled_ > 0 && number_ >= kMaxSide) {
      throw std::invalid_argument(std::string("the count after ") + written_ +
                                  " is too large: no board has room for more than 999");
    }
  }

  void skip(char c) const {
    if (c == '\0' || c == '\xFF' || c == '\xFE') {
      throw std::invalid_argument("the moves are UTF-16 or binary; save them as UTF-8 text");
    }
    // The last five bytes are those of a byte-order mark and of a no-break space.
    if (std::strchr(" \t\r\n\x1A,;\"'[]\xEF\xBB\xBF\xC2\xA0", c) != nullptr) return;
    if (!wants_numbers_ && std::strchr("->.()", c) != nullptr) return;
    throw std::invalid_argument(
        (c > ' ' && c <= '~' ? std::string("'") + c + "'" : "a non-ASCII or control character") +
        " is no move: expected " +
        (wants_numbers_ ? "tile numbers" : "U, D, L or R, as in ULDR, R2U2LD or 'up, left'"));
  }

  bool wants_numbers_;
  bool in_comment_ = false;
  bool begun_ = false;
  bool has_count_first_ = false;  // A number has run into a letter.
  char previous_ = 0;
  Move move_ = Move::Down;
  char written_ = 0;
  int spelled_ = 0;  // The letters of its word so far; 0 if no direction is being read.
  std::uint64_t number_ = 0;
  int digits_ = 0;
};

}  // namespace detail
}  // namespace npuzzle
