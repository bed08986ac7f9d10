// Cuts the lines into records: titles, then lines that stand alone, and blocks of grids.
// docs/boards.md states the rules.
#pragma once

#include "npuzzle/text/reader/grids.hpp"
#include "npuzzle/text/reader/pairs.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

class Reader {
 public:
  Reader(TextSource source, const BoardFormat& format, const BoardListener& listener)
      : format_(format),
        listener_(listener),
        lines_(std::move(source), format, listener.on_open_cells != nullptr),
        pairs_(format.pairs, listener) {}

  bool read_all() {
    skip_titles();
    while (const Line* line = lines_.at(0)) {
      const bool is_label =
          line->layout.is_text && lines_.at(1, !lines_.in_list) != nullptr && !is_after_gap(1);
      lines_.starts_grid(is_label ? 1 : 0) ? read_block() : read_line();
    }
    pairs_.finish();
    return !lines_.gave_up();
  }

 private:
  using Records = std::deque<Record>;
  enum : std::size_t { kHeldCells = 30000, kLookedAt = 1000 };

  // Rows of a table that hold no board are titles too, if a header follows them.
  void skip_titles() {
    std::uint64_t last = 0;
    for (std::size_t count = 1; count < kLookedAt && lines_.at(count - 1) != nullptr; ++count) {
      const Line& line = *lines_.at(count - 1);
      if (!line.is_title && (format_.first_field == 0 || line.record.sound())) break;
      for (const bool is_title = line.is_title; is_title && count > 0; --count) {
        last = lines_.take().origin.line;
      }
    }
    if (last == 0) return;
    if (lines_.at(0) == nullptr) {
      return listener_.on_fault({last, "the input holds text, but no board", {}});
    }
    if (listener_.on_titles) listener_.on_titles(last);
  }

  void read_line() {
    const bool is_sound = lines_.at(0)->record.sound();
    const Shape shape = lines_.at(0)->record.shape;
    lines_.in_list |= is_sound || lines_.at(0)->layout.is_flat;
    lines_.known = format_.shape;
    pairs_.add(std::move(lines_.at(0)->record));
    lines_.drop(1);
    if (is_sound) lines_.take_plain_boards(shape, listener_);
  }

  // A lost row shifts all that follow it, and boards near their goal may then still look sound. So
  // grids are held until the count of the rows has come out even, or very many have been sound.
  void read_block() {
    Records held;
    const bool has_label = lines_.at(0)->layout.is_text;
    if (has_label) held.push_back(lines_.take());
    lines_.spaced = is_after_gap(1) && is_after_gap(2);
    lines_.in_list =
        format_.first_field > 0 || (lines_.in_list && (!is_after_gap(0) || is_after_gap(1)));
    Grid grid = {};
    for (bool is_first = true;
         is_first || (held.back().origin.moves.empty() && goes_on(grid, false)); is_first = false) {
      const Grid planned = grid =
          lines_.starts_grid(0) ? lines_.grid_at_top() : Grid{grid.shape, 1, 1, false};
      Record record =
          grid.first == grid.end ? stray(pairs_.empty() && is_first) : lines_.read(grid);
      if (grid.first != grid.end && !record.sound() && (lines_.in_list || !record.is_typo)) {
        return give_up(std::move(record), planned, grid.end, held, has_label && is_first);
      }
      if (has_label && is_first && !(lines_.in_list && !record.sound())) held.clear();
      lines_.drop(grid.end);
      lines_.in_list &= !record.sound() || format_.first_field > 0;
      // One size line serves a pair.
      const bool is_start = format_.pairs && (held.size() % 2 != 0) == pairs_.awaits_goal();
      lines_.known = is_start && grid.first > 0 && record.sound() ? grid.shape : format_.shape;
      if (!is_start) take_moves(record);
      held.push_back(std::move(record));
      for (; held.size() > 2 + kHeldCells / std::max(grid.shape.cells(), 9); held.pop_front()) {
        pairs_.add(std::move(held[0]));
      }
    }
    // Above a single grid, a number that does not fit is more likely its size than a count.
    if (held.size() == 2 && held[0].extent == Record::Extent::Nothing && held[0].shape.valid()) {
      held.pop_back();
    }
    for (Record& record : held) pairs_.add(std::move(record));
  }

  // A line that is no row. It leaves the count in doubt, so it does not end the block.
  Record stray(bool is_first_of_all) {
    Line& line = *lines_.at(0);
    if (!line.layout.is_cell()) return std::move(line.record);
    line.record.cause = "no board of this size follows; if it is a count of boards, remove it";
    line.record.extent = is_first_of_all ? Record::Extent::Nothing : Record::Extent::Unknown;
    line.record.shape = format_.first_field == 0 ? line.layout.size : kAnyShape;
    return std::move(line.record);
  }

  bool is_after_gap(std::size_t index) {
    return lines_.at(index, false) != nullptr && lines_.at(index)->after_gap;
  }

  bool goes_on(const Grid& last, bool may_wait) {
    const bool has_line = lines_.at(0, may_wait && lines_.at(0, false) == nullptr &&
                                           !lines_.has_seen_gap()) != nullptr;
    return has_line && !lines_.ends(0, last) &&
           (!is_after_gap(0) ||
            (lines_.spaced && (is_after_gap(1) || lines_.at(1, false) == nullptr)));
  }

  // The block is one error. If it turns out to be part of a list, each of its lines is one.
  void give_up(Record fault, const Grid& grid, std::size_t lines, Records& held,
               bool has_only_label) {
    const bool had_grid = std::any_of(held.begin(), held.end(), std::mem_fn(&Record::sound));
    if (!held.empty() && !has_only_label) fault.origin.line = held[0].origin.line;
    std::size_t count = 0;
    for (; count < lines || (!lines_.in_list && held.back().origin.moves.empty() &&
                             goes_on(grid, count != grid.end));
         ++count) {
      held.resize(std::min<std::size_t>(held.size(), kLookedAt));
      held.push_back(lines_.take());
      if (held.back().sound()) held.back().cause = fault.cause;
      if (held.back().extent == Record::Extent::Board && lines > 1) {
        held.back().extent = Record::Extent::Unknown;
      }
    }
    take_moves(held.back());
    lines_.known = format_.shape;
    const Line* next = count < kLookedAt ? lines_.at(0, false) : nullptr;
    lines_.in_list |=
        next != nullptr && next->record.sound() && (lines_.spaced || !next->after_gap);
    if (had_grid || count > grid.end) {
      fault.cause += "; all up to line " + std::to_string(held.back().origin.line) +
                     " is one error, which empty lines between grids would keep small";
    }
    if (had_grid || count > grid.end || count + 1 < grid.end) {
      fault.extent = Record::Extent::Unknown;
    }
    if (had_grid || (!lines_.in_list && count > 1)) return pairs_.add(std::move(fault));
    for (Record& record : held) pairs_.add(std::move(record));
  }

  // Those of a grid may be on the line below it, and start with their total.
  void take_moves(Record& grid) {
    if (format_.moves == BoardFormat::Moves::None || !grid.origin.moves.empty()) return;
    const Line* next = lines_.at(0);
    if (next == nullptr || next->record.sound()) return;
    const bool has_directions =
        !next->record.origin.moves.empty() && (next->layout.width == 0 || next->layout.is_word);
    if (format_.moves == BoardFormat::Moves::Tiles ? !grid.sound() : !has_directions) return;
    grid.origin.moves = next->text + " " + next->record.origin.moves;
    lines_.drop(1);
  }

  const BoardFormat& format_;
  const BoardListener& listener_;
  Grids lines_;
  Pairs pairs_;
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
