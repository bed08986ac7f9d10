// Replays a list of moves as its text arrives, so that its length is no limit.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "npuzzle/text/move_reader.hpp"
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
        as_written_(start),
        otherwise_(start) {}

  // Before feed(), for path().
  void keep_path(std::size_t max_steps) { max_kept_ = max_steps; }

  // These throw std::invalid_argument at text that is no move, or at more steps than may be kept.
  void feed(const char* text, std::size_t size) { reader_.take(text, size, *this); }

  // Why the moves are no solution; empty if they are one.
  std::string verdict(const Goal& goal) { return verdict_on(&goal); }
  // Why they cannot be made, wherever they lead.
  std::string verdict() { return verdict_on(nullptr); }

  // The rest is for after a verdict.
  std::uint64_t moves() const { return moves(as_written_); }
  std::uint64_t cost() const { return as_written_.cost; }
  const Board& board() const { return as_written_.board; }
  const Path& path() const { return as_written_.path; }

  // Whether letters that failed would pass as the tile's direction for the blank's, or the reverse.
  bool passes_in_other_direction() const { return passes_in_other_direction_; }

 private:
  friend class detail::MoveReader;

  // One reading of the moves. It follows them up to the first impossible one, and counts them all.
  struct Replay {
    explicit Replay(const Board& start) : board(start) {}

    Board board;
    Path path;
    std::uint64_t steps = 0;
    std::uint64_t slides = 0;
    std::uint64_t cost = 0;
    Move last = Move::Down;
    std::string fault;
  };

  std::uint64_t moves(const Replay& replay) const {
    return metric_ == Metric::Multi ? replay.slides : replay.steps;
  }

  void on_direction(Move move, char written, int count) {
    const Move of_blank = notation_ == Notation::Blank ? move : opposite(move);
    for (; count > 0; --count) {
      step(as_written_, of_blank, written);
      step(otherwise_, opposite(of_blank), written);
    }
  }

  void on_number(std::uint64_t number) {
    const bool first = count_ == kNoCount && moves() == 0;
    if (!first && notation_ != Notation::Numbers) {
      throw std::invalid_argument(std::to_string(number) +
                                  " is no move: a count comes right after its letter, as in R2, "
                                  "and tiles need the notation 'numbers'");
    }
    if (first) count_ = number;
    if (notation_ == Notation::Numbers) slide(as_written_, number);
    if (!first) slide(otherwise_, number);
  }

  void step(Replay& replay, Move move, char written) const {
    replay.slides += ++replay.steps == 1 || move != replay.last ? 1 : 0;
    replay.last = move;
    if (!replay.fault.empty()) return;
    if (!replay.board.can_move(move)) {
      return fail(replay, std::string(" (") + written + ") takes the blank off the board");
    }
    const Tile tile = replay.board.move(move);
    replay.cost += labels_.numbers ? (*labels_.numbers)[tile] : tile;
    if (max_kept_ == 0) return;
    if (replay.path.size() == max_kept_) {
      throw std::invalid_argument("there are more than " + std::to_string(max_kept_) + " moves");
    }
    replay.path.push_back(move);
  }

  // In the multi-tile metric, a tile pushes those between it and the blank.
  void slide(Replay& replay, std::uint64_t label) const {
    const Tile tile = labels_.tile(static_cast<detail::Cell>(std::min<std::uint64_t>(label, ~0U)));
    const bool pushes = metric_ == Metric::Multi;
    for (const Move move : kMoves) {
      int cell = replay.board.blank();
      for (int count = 1; (pushes || count == 1) && cell != kNoCell; ++count) {
        cell = neighbour(replay.board.shape(), cell, move);
        if (cell == kNoCell || replay.board[cell] != tile) continue;
        while (count-- > 0) step(replay, move, letter(move));
        return;
      }
    }
    ++replay.steps;
    ++replay.slides;
    fail(replay, ": tile " + detail::spelled(label) + " is not " +
                     (pushes ? "in the blank's row or column" : "next to the blank"));
  }

  void fail(Replay& replay, const std::string& cause) const {
    if (replay.fault.empty()) replay.fault = "move " + std::to_string(moves(replay)) + cause;
  }

  bool count_fits(const Replay& replay) const {
    return count_ == moves(replay) || count_ == replay.steps ||
           (metric_ == Metric::Cost && count_ == replay.cost);
  }

  std::string verdict_on(const Goal* goal) {
    reader_.take(nullptr, 0, *this);
    const auto passes = [&](const Replay& replay) {
      return replay.fault.empty() && (goal == nullptr || goal->matches(replay.board));
    };
    if (notation_ == Notation::Numbers) {
      const bool is_count = count_fits(otherwise_) && (passes(otherwise_) || !passes(as_written_));
      if (is_count) as_written_ = otherwise_;
    } else if (count_ != kNoCount && !count_fits(as_written_)) {
      return "the count says " + std::to_string(count_) + ", but " + std::to_string(moves()) +
             (moves() == 1 ? " move follows" : " moves follow") +
             (count_ == as_written_.slides
                  ? "; it is right in the multi-tile metric"
                  : ": a number at the start is the total, and a move's own count comes after its "
                    "letter, as in R2");
    } else {
      passes_in_other_direction_ = !passes(as_written_) && passes(otherwise_);
    }
    if (!as_written_.fault.empty() || passes(as_written_)) return as_written_.fault;
    if (goal->shape().cells() > 100) return "the moves end away from the goal";
    return "the moves end at " + to_text(board(), labels_) + ", not at the goal " +
           to_text(*goal, labels_);
  }

  static constexpr std::uint64_t kNoCount = UINT64_MAX;

  Notation notation_;
  Metric metric_;
  Labels labels_;
  detail::MoveReader reader_;
  Replay as_written_;
  Replay otherwise_;
  std::size_t max_kept_ = 0;
  std::uint64_t count_ = kNoCount;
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
