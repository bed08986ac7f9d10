// Replays a list of moves as its text arrives, so that its length is no limit.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>

#include "npuzzle/core/board.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle {
namespace detail {

// A board that follows moves up to the first impossible one.
class Replay {
 public:
  explicit Replay(Board start) : board_(std::move(start)) {}

  std::uint64_t moves() const { return moves_; }

  void move_blank(Move move, char written) {
    ++moves_;
    if (!fault_.empty()) return;
    if (board_.can_move(move)) {
      board_.move(move);
    } else {
      fault_ =
          "move " + std::to_string(moves_) + " (" + written + ") takes the blank off the board";
    }
  }

  void move_tile(std::uint64_t tile) {
    for (const Move move : kMoves) {
      const int cell = neighbour(board_.shape(), board_.blank(), move);
      if (cell != kNoCell && board_[cell] == tile) return move_blank(move, letter(move));
    }
    ++moves_;
    if (!fault_.empty()) return;
    fault_ = "move " + std::to_string(moves_) + ": tile " + std::to_string(tile) +
             " is not next to the blank";
  }

  std::string fault(const Board& goal) const {
    if (!fault_.empty() || board_ == goal) return fault_;
    return "the moves end " + (goal.shape().cells() <= 100
                                   ? "at " + to_text(board_) + ", not at the goal " + to_text(goal)
                                   : "away from the goal");
  }

 private:
  Board board_;
  std::uint64_t moves_ = 0;
  std::string fault_;
};

}  // namespace detail

// The list may start with its count, as --moves prints it. Among tile numbers, the first could be
// either, so both readings are replayed; their lengths differ by one, so at most one can succeed.
class MoveChecker {
 public:
  MoveChecker(const Board& start, Notation notation)
      : notation_(notation), as_written_(start), after_count_(start) {}

  // Throws std::invalid_argument at text that is no move.
  void feed(const char* text, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) take(text[i]);
  }

  // Why the moves are no solution; empty if they are one.
  std::string verdict(const Board& goal) {
    end_number();
    if (notation_ == Notation::Numbers && !as_written_.fault(goal).empty() && has_count_ &&
        count_ == after_count_.moves()) {
      as_written_ = after_count_;
    }
    if (notation_ != Notation::Numbers && has_count_ && count_ != moves()) {
      return "the count says " + std::to_string(count_) + ", but " + std::to_string(moves()) +
             " moves follow";
    }
    return as_written_.fault(goal);
  }

  std::uint64_t moves() const { return as_written_.moves(); }

 private:
  void take(char c) {
    if (c == '#' || c == '\n' || c == '\r') in_comment_ = c == '#';
    if (in_comment_) return;
    if (c >= '0' && c <= '9') {
      if (++digits_ > 18) throw std::invalid_argument("a number in the moves is too long");
      number_ = number_ * 10 + (c - '0');
      return;
    }
    end_number();
    for (const Move move : kMoves) {
      if ((c & ~32) != letter(move) || notation_ == Notation::Numbers) continue;
      return as_written_.move_blank(notation_ == Notation::Blank ? move : opposite(move), c);
    }
    if (c == '\0' || c == '\xFF' || c == '\xFE') {
      throw std::invalid_argument("the moves are UTF-16 or binary; save them as UTF-8 text");
    }
    // The last five bytes are those of a byte-order mark and of a no-break space.
    if (std::strchr(" \t\r\n\x1A,;\"'[]\xEF\xBB\xBF\xC2\xA0", c) != nullptr) return;
    throw std::invalid_argument(
        (c > ' ' && c <= '~' ? std::string("'") + c + "'" : "a non-ASCII or control character") +
        " is no move: expected " +
        (notation_ == Notation::Numbers ? "tile numbers" : "U, D, L or R"));
  }

  void end_number() {
    if (digits_ == 0) return;
    const bool first = !has_count_ && moves() == 0;
    if (notation_ == Notation::Numbers) {
      as_written_.move_tile(number_);
      if (!first) after_count_.move_tile(number_);
    } else if (!first) {
      throw std::invalid_argument("numbers among the moves need --notation numbers");
    }
    if (first) count_ = number_;
    has_count_ = true;
    number_ = 0;
    digits_ = 0;
  }

  Notation notation_;
  detail::Replay as_written_;
  detail::Replay after_count_;
  bool has_count_ = false;
  std::uint64_t count_ = 0;
  std::uint64_t number_ = 0;
  int digits_ = 0;
  bool in_comment_ = false;
};

}  // namespace npuzzle
