// Cuts the text of moves, in any pieces, into directions with their counts, and numbers.
#pragma once

#include <cstring>
#include <stdexcept>
#include <string>

#include "npuzzle/text/labels.hpp"

namespace npuzzle {
namespace detail {

// Tells a listener of on_direction(move, letter as written, count) and on_number(number).
// Throws std::invalid_argument at text that is no move.
class MoveReader {
 public:
  // Where tiles are letters, those stand for their numbers.
  MoveReader(bool wants_numbers, bool lettered)
      : wants_numbers_(wants_numbers), lettered_(lettered) {}

  // No text is the end. Until then the last few characters wait, as their move may go on.
  template <class Listener>
  void take(const char* text, std::size_t size, Listener& listener) {
    const std::size_t waiting = text != nullptr ? 32 : 0;
    if (text != nullptr) text_.append(text, size);
    for (at_ = 0; at_ + waiting < text_.size();) {
      const char c = text_[at_];
      in_comment_ = c == '#' || (in_comment_ && c != '\n' && c != '\r');
      if (in_comment_) {
        ++at_;
      } else if (is_digit(c)) {
        require(previous_ != '-' || begun_,
                "a negative number is no move; -1 means that there is no solution");
        listener.on_number(number());
        has_count_first_ |= is_letter(text_[at_]);
      } else if (is_letter(c) && wants_numbers_ && lettered_) {
        listener.on_number(kLetter + text_[at_++]);
      } else if (!take_direction(listener)) {
        skip(text_[at_++]);
      }
      previous_ = text_[at_ - 1];
      begun_ |= !in_comment_ && (is_digit(c) || is_letter(c));
    }
    text_.erase(0, at_);
  }

 private:
  static void require(bool holds, const char* cause) {
    if (!holds) throw std::invalid_argument(cause);
  }

  std::uint64_t number() {
    std::uint64_t value = 0;
    for (int digits = 0; is_digit(text_[at_]); value = value * 10 + (text_[at_++] - '0')) {
      require(++digits <= 18, "a number in the moves is too long");
    }
    return value;
  }

  template <class Listener>
  bool take_direction(Listener& listener) {
    static const char* const kWords[] = {"down", "left", "right", "up"};
    const char written = text_[at_];
    int move = 0;
    while (move < 4 && kWords[move][0] != (written | 32)) ++move;
    if (move == 4 || wants_numbers_) return false;
    const char* word = kWords[move];
    std::size_t spelled = 0;
    for (; word[spelled] != '\0' && word[spelled] == (text_[at_] | 32); ++at_) ++spelled;
    if (spelled > 1 && word[spelled] != '\0') {
      throw std::invalid_argument("'" + std::string(word, spelled) + "' is no move: did you mean " +
                                  word + "?");
    }
    if (spelled > 1) {
      at_ += std::min<std::size_t>(std::strspn(&text_[at_], " "), 8);  // As in "up 2".
    }
    // 3R2D could be a total of 3 and then R2D.
    require(!has_count_first_ || !is_digit(text_[at_]),
            "a count comes after its letter: write 3R2D as R3D2");
    const std::uint64_t count = is_digit(text_[at_]) ? number() : 1;
    require(count > 0 && count < kMaxSide, "a move's count runs from 1 to 999");
    listener.on_direction(kMoves[move], written, static_cast<int>(count));
    return true;
  }

  void skip(char c) {
    require(!is_one_of(c, "\xFF\xFE") && c != '\0',
            "the moves are UTF-16 or binary; save them as UTF-8 text");
    require(c != '\'' || in_quote_ || !(is_letter(previous_) || is_digit(previous_)),
            "a ' after a move has no meaning here: write the opposite direction");
    in_quote_ ^= c == '\'';
    // The last five bytes are those of a byte-order mark and of a no-break space.
    if (is_one_of(c, " \t\r\n\x1A,;\"'[]()->.\xEF\xBB\xBF\xC2\xA0")) return;
    throw std::invalid_argument(
        (c > ' ' && c <= '~' ? std::string("'") + c + "'" : "a non-ASCII or control character") +
        " is no move: expected " +
        (wants_numbers_ ? "tile numbers" : "U, D, L or R, as in ULDR, R2U2LD or 'up, left'"));
  }

  bool wants_numbers_;
  bool lettered_;
  std::string text_;
  std::size_t at_ = 0;
  char previous_ = 0;
  bool in_comment_ = false;
  bool in_quote_ = false;
  bool begun_ = false;
  bool has_count_first_ = false;  // A number has run into a letter.
};

}  // namespace detail
}  // namespace npuzzle
