// The reader's main loop: try for a board at the first line; if there is none, report one fault
// and drop the damaged board's lines. docs/boards.md states the rules.
#pragma once

#include <utility>

#include "npuzzle/text/reader/damage.hpp"
#include "npuzzle/text/reader/pairs.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

class Reader {
 public:
  Reader(TextSource source, const BoardFormat& format, const BoardListener& listener)
      : lines_(std::move(source), format, listener.on_open_cells != nullptr),
        pairs_(format.pairs, listener),
        listener_(listener) {}

  bool read_all() {
    while (read_plain_board() || read_board()) {
    }
    if (!lines_.begun && last_title_ > 0) {
      listener_.on_fault({last_title_, "the input holds text, but no board", Remedy::None});
    }
    pairs_.finish();
    return !lines_.gave_up();
  }

 private:
  // Only within a list of such boards, where nothing that the reader remembers would change.
  bool read_plain_board() {
    Tiles tiles;
    BoardOrigin origin = {};
    if (lines_.habit.list_cells != 9 || !lines_.take_plain_board(tiles, origin)) {
      return false;
    }
    listener_.on_board(Board({3, 3}, std::move(tiles)), origin);
    return true;
  }

  // False at the end.
  bool read_board() {
    const Line* head = lines_[0];
    if (head == nullptr) return false;
    if (head->starts_pair) pairs_.close();
    Attempt board = attempt_first();
    if (board.sound()) {
      accept(std::move(board));
    } else if (head->title && !lines_.begun) {
      last_title_ = head->number;
      lines_.drop(1);
    } else if (head->only_closes() && lines_.begun && lines_.habit.list_cells == 0) {
      lines_.drop(1);  // It belongs to the grid above.
    } else {
      refuse(board);
    }
    return true;
  }

  Attempt attempt_first() {
    Line& head = *lines_[0];
    if (head.is_board()) return {head.board, 0, 1, std::move(head.tiles), {}};
    if (pairs_.start() != nullptr && lines_.habit.sized) {  // One size line serves a pair.
      Attempt goal = fill(lines_, 0, pairs_.start()->shape(), false);
      if (goal.sound()) return goal;
    }
    return attempt(lines_, 0);
  }

  void accept(Attempt&& found) {
    begin();
    if (const std::size_t next = borrowed_from(lines_, found)) {
      pairs_.add({lines_[next - 1]->number,
                  "the board stops after " + std::to_string(next - found.first_row) + " of the " +
                      std::to_string(found.shape.rows) + " rows",
                  Remedy::Shape});
      return lines_.drop(next);
    }
    const Line& head = *lines_[0];
    const bool one_line = found.end == 1 && !head.joined;
    lines_.habit = {one_line ? found.shape.cells() : 0, one_line ? kAnyShape : found.shape,
                    found.first_row == 1};
    std::vector<int> open = open_cells(found.tiles);
    Board board(found.shape, as_board(std::move(found.tiles)));
    if (open.size() == 1 && open[0] == board.blank()) open.clear();
    pairs_.add(std::move(board), std::move(open), {head.number, head.nine_digits},
               head.starts_pair);
    lines_.drop(found.end);
  }

  // The fault goes out first: finding the board's end may mean waiting for more input.
  void refuse(const Attempt& failed) {
    const Line& head = *lines_[0];
    const bool is_count = !lines_.begun && looks_like_count(lines_, failed);
    const bool whole_pair = failed.end <= 1 && pairs_.fills(head);
    begin();
    if (whole_pair) pairs_.close();
    pairs_.add(is_count     ? count_fault(head, *lines_[1])
               : whole_pair ? pair_fault(head)
                            : fault_of(lines_, failed));
    if (whole_pair) pairs_.close();

    int& list_cells = lines_.habit.list_cells;
    if (drop_indented(lines_)) {
      list_cells = 0;
      return;
    }
    const std::size_t count = damaged_lines(lines_, failed);
    // A count, or a title among grids, is no half of a pair.
    if (count == 1 && (is_count || (head.title && lines_.habit.grid.valid()))) pairs_.close();
    if (count > 1) list_cells = 0;
    if (count == 1 && list_cells == 0 && head.is_dense(0)) list_cells = head.count();
    lines_.drop(count);
  }

  void begin() {
    if (!lines_.begun && last_title_ > 0 && listener_.on_titles) listener_.on_titles(last_title_);
    lines_.begun = true;
  }

  Lines lines_;
  Pairs pairs_;
  const BoardListener& listener_;
  std::uint64_t last_title_ = 0;
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
