// Replays a list of moves as its text arrives, so that its length is no limit.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

#include "npuzzle/text/move_reader.hpp"
#include "npuzzle/text/replay.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle {

// Moves are letters or words, each with a count or without, or else tiles' numbers. The list may
// start with its own count, as the solver prints it.
//
// A second reading is replayed too. Letters may name the other direction. Among numbers, the first
// could be the count. If both readings work, it is: as a move, the next would partly undo it.
class MoveChecker {
 public:
  MoveChecker(const Board& start, Notation notation, Metric metric = Metric::Single,
              const Labels& labels = {})
      : notation_(notation),
        metric_(metric),
        labels_(labels),
        reader_(notation == Notation::Numbers, labels.first > detail::kHuge),
        as_written_(start, metric, labels),
        otherwise_(start, metric, labels) {}

  // Before feed(), for path().
  void keep_path(std::size_t max_steps) {
    as_written_.keep_path(max_steps);
    if (notation_ == Notation::Numbers) otherwise_.keep_path(max_steps);
  }

  // These throw std::invalid_argument at text that is no move, or at more steps than may be kept.
  void feed(const char* text, std::size_t size) { reader_.take(text, size, *this); }

  // Why the moves are no solution; empty if they are one.
  std::string verdict(const Goal& goal) { return verdict_on(&goal); }
  // Why they cannot be made, wherever they lead.
  std::string verdict() { return verdict_on(nullptr); }

  // The rest is for after a verdict.
  std::uint64_t moves() const { return as_written_.moves(metric_); }
  std::uint64_t cost() const { return as_written_.cost(); }
  const Board& board() const { return as_written_.board(); }
  const Path& path() const { return as_written_.path(); }

  // Whether letters that failed would pass as the tile's direction for the blank's, or the reverse.
  bool passes_in_other_direction() const { return passes_in_other_direction_; }

 private:
  friend class detail::MoveReader;

  void on_direction(Move move, char written, int count) {
    const Move of_blank = notation_ == Notation::Blank ? move : opposite(move);
    as_written_.move_blank(of_blank, written, count);
    otherwise_.move_blank(opposite(of_blank), written, count);
  }

  void on_number(std::uint64_t number) {
    const bool first = !has_count_ && moves() == 0;
    if (notation_ == Notation::Numbers) {
      as_written_.move_tile(number);
      if (!first) otherwise_.move_tile(number);
    } else if (!first) {
      throw std::invalid_argument(std::to_string(number) +
                                  " is no move: a count comes right after its letter, as in R2, "
                                  "and tiles need the notation 'numbers'");
    }
    if (first) count_ = number;
    has_count_ = true;
  }

  bool count_fits(const detail::Replay& replay) const {
    return count_ == replay.moves(metric_) || count_ == replay.moves(Metric::Single) ||
           (metric_ == Metric::Cost && count_ == replay.cost());
  }

  std::string verdict_on(const Goal* goal) {
    const auto is_goal = [&](const Board& end) { return goal == nullptr || goal->matches(end); };
    reader_.take(nullptr, 0, *this);
    const auto passes = [&](const detail::Replay& replay) {
      return replay.fault().empty() && is_goal(replay.board());
    };
    if (notation_ == Notation::Numbers) {
      const bool is_count = has_count_ && count_fits(otherwise_);
      if (is_count && (passes(otherwise_) || !passes(as_written_))) as_written_ = otherwise_;
    } else if (has_count_ && !count_fits(as_written_)) {
      const bool counts_slides = count_ == as_written_.moves(Metric::Multi);
      return "the count says " + std::to_string(count_) + ", but " + std::to_string(moves()) +
             (moves() == 1 ? " move follows" : " moves follow") +
             (counts_slides ? "; it is right in the multi-tile metric"
                            : ": a number at the start is the total, and a move's own count comes "
                              "after its letter, as in R2");
    } else {
      passes_in_other_direction_ = !passes(as_written_) && passes(otherwise_);
    }
    if (!as_written_.fault().empty() || is_goal(board())) return as_written_.fault();
    if (goal->shape().cells() > 100) return "the moves end away from the goal";
    return "the moves end at " + to_text(board(), labels_) + ", not at the goal " +
           to_text(*goal, labels_);
  }

  Notation notation_;
  Metric metric_;
  Labels labels_;
  detail::MoveReader reader_;
  detail::Replay as_written_;
  detail::Replay otherwise_;
  bool has_count_ = false;
  std::uint64_t count_ = 0;
  bool passes_in_other_direction_ = false;
};

// The moves in `text`, made from `start`. Throws std::invalid_argument with the cause.
inline Path parse_moves(const std::string& text, const Board& start,
                        Notation notation = Notation::Blank) {
  MoveChecker checker(start, notation);
  checker.keep_path(SIZE_MAX);
  checker.feed(text.data(), text.size());
  const std::string fault = checker.verdict();
  if (!fault.empty()) throw std::invalid_argument(fault);
  return checker.path();
}

}  // namespace npuzzle
