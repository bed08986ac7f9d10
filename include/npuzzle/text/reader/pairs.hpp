// Passes records to the listener, one by one or two by two.
#pragma once

#include "npuzzle/text/reader/parse.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

constexpr const char* kNoGoal = "no goal follows this board";

class Pairs {
 public:
  Pairs(bool wanted, const BoardListener& listener) : wanted_(wanted), listener_(listener) {}

  bool awaits_goal() const { return start_ != nullptr; }

  void add(Record&& record) {
    ++records_;
    if (!wanted_) return record.sound() ? tell(record, listener_.on_board) : refuse(record, "");
    if (record.goal) {
      close();
      on_one_line_ = true;
      lost_ = false;
      return join(record, *record.goal);
    }
    // After a pair on one line, a fault may be another such, or half of a pair on two.
    const bool is_unknown = record.extent == Record::Extent::Unknown ||
                            (record.extent == Record::Extent::Count && records_ > 1);
    lost_ |= !record.sound() && (is_unknown || on_one_line_);
    if (lost_ || record.extent != Record::Extent::Board) {
      close();
      refuse(record,
             lost_ ? "after the error above, a board needs its goal on the same line" : kNoGoal);
      lost_ |= record.extent == Record::Extent::Pair;  // Its separator may have been a stray one.
      return;
    }
    on_one_line_ = false;
    // A pair gets one fault, whichever half is damaged. The first two lines may be a pair each.
    if (!record.sound() && (!start_ || (!start_->sound() && records_ == 2))) refuse(record, "");
    if (start_ && start_->sound()) join(*start_, record);
    start_.reset(start_ ? nullptr : new Record(std::move(record)));
  }

  void finish() {
    const bool is_lone = records_ == 1 && start_ && start_->sound() && listener_.on_lone_board;
    is_lone ? tell(*start_, listener_.on_lone_board) : close();
  }

 private:
  // What comes next is no goal.
  void close() {
    if (start_ && start_->sound()) refuse(*start_, kNoGoal);
    start_.reset();
  }

  void join(Record& start, Record& goal) const {
    if (!goal.sound()) return refuse(start, "in its goal, " + goal.cause);
    if (!start.open.empty()) return refuse(start, kOpenCellInStart);
    const std::string cause =
        misfit(start.shape, start.origin.labels, goal.shape, goal.origin.labels);
    if (!cause.empty()) return refuse(start, cause);
    if (!goal.open.empty()) listener_.on_open_cells(goal.open);
    start.origin.moves += goal.origin.moves;
    listener_.on_pair(Board(start.shape, std::move(start.tiles)),
                      Board(goal.shape, std::move(goal.tiles)), start.origin);
  }

  void tell(Record& record, const std::function<void(Board&&, const BoardOrigin&)>& take) const {
    if (!record.open.empty()) listener_.on_open_cells(record.open);
    take(Board(record.shape, std::move(record.tiles)), record.origin);
  }

  void refuse(const Record& record, const std::string& if_sound) const {
    listener_.on_fault(
        {record.origin.line, record.sound() ? if_sound : record.cause, record.remedy});
  }

  bool wanted_;
  const BoardListener& listener_;
  std::unique_ptr<Record> start_;
  std::uint64_t records_ = 0;
  bool on_one_line_ = false;  // The last pair was.
  bool lost_ = false;         // Starts can no longer be told from goals.
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
