// Passes boards and faults to the listener, one by one or two by two.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "npuzzle/text/reader/causes.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

class Pairs {
 public:
  Pairs(bool wanted, const BoardListener& listener) : wanted_(wanted), listener_(listener) {}

  // The sound board that awaits its goal, if any.
  const Board* start() const { return start_.empty() ? nullptr : start_.data(); }

  void add(Board&& board, std::vector<int> open, BoardOrigin origin, bool shares_line) {
    if (!wanted_) {
      tell_of(open);
      return listener_.on_board(std::move(board), origin);
    }
    ++boards_;
    wants_goal_ = !wants_goal_;
    if (wants_goal_) {
      shared_cells_ = shares_line ? board.shape().cells() : 0;
      origin_ = origin;
      open_in_start_ = std::move(open);
      return start_.push_back(std::move(board));
    }
    if (start() != nullptr && !open_in_start_.empty()) {
      refuse(kOpenCellInStart);
    } else if (start() != nullptr && start()->shape() == board.shape()) {
      tell_of(open);
      listener_.on_pair(std::move(start_[0]), std::move(board), origin_);
    } else if (start() != nullptr) {
      refuse("the board is " + to_text(start()->shape()) + ", but its goal is " +
             to_text(board.shape()));
    }
    start_.clear();
  }

  // A pair gets one fault, whichever half is damaged.
  void add(BoardFault fault) {
    ++boards_;
    if (listener_.on_open_cells && wants_goal_ == wanted_ && fault.cause == kSecondBlank) {
      fault.cause += ", and ? stands for any tile";
    }
    if (!wants_goal_ || start() != nullptr) listener_.on_fault(fault);
    start_.clear();
    wants_goal_ = wanted_ && !wants_goal_;
  }

  // What comes next is no goal.
  void close() {
    if (start() != nullptr) refuse("no goal follows this board");
    start_.clear();
    wants_goal_ = false;
  }

  void finish() {
    if (boards_ != 1 || start() == nullptr || !listener_.on_lone_board) return close();
    tell_of(open_in_start_);
    listener_.on_lone_board(std::move(start_[0]), origin_);
  }

  // Whether a damaged line was a whole pair: by its looks, or else like the last one.
  bool fills(const Line& line) const {
    if (!wanted_ || line.starts_pair || (wants_goal_ && line.number == origin_.line)) return false;
    Tiles sorted = line.tiles;
    std::sort(sorted.begin(), sorted.end());
    const auto kinds = std::unique(sorted.begin(), sorted.end()) - sorted.begin();
    const bool tiles_twice =
        line.count() > 10 && 3 * kinds > line.count() && 3 * kinds < 2 * line.count();
    return line.run_and_more || tiles_twice ||
           (shared_cells_ > 0 && (line.count() < 3 || line.count() > shared_cells_ + 1));
  }

 private:
  void tell_of(const std::vector<int>& open) const {
    if (!open.empty()) listener_.on_open_cells(open);
  }

  void refuse(const std::string& cause) const {
    listener_.on_fault({origin_.line, cause, BoardFault::Remedy::None});
  }

  bool wanted_;
  const BoardListener& listener_;
  std::vector<Board> start_;
  std::vector<int> open_in_start_;  // A lone board may be a goal.
  BoardOrigin origin_ = {};
  std::uint64_t boards_ = 0;
  bool wants_goal_ = false;
  int shared_cells_ = 0;  // Of the last start, if its goal was on the same line.
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
