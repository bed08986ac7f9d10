// Skips the titles, and then answers line by line and block by block. docs/boards.md has the rules.
#pragma once

#include <deque>

#include "npuzzle/text/reader/block.hpp"
#include "npuzzle/text/reader/pairs.hpp"
#include "npuzzle/text/reader/stencil.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

class Reader {
 public:
  Reader(TextSource source, const BoardFormat& format, const BoardListener& listener)
      : syntax_(format, listener.on_open_cells != nullptr),
        listener_(listener),
        lines_(std::move(source), syntax_),
        pairs_(format.pairs, listener) {}

  bool read_all() {
    skip_titles();
    while (const Line* line = lines_.at(0)) {
      const bool is_below_list = in_list_ && !line->after_gap;
      const bool is_listed = is_below_list || syntax_.first_field > 0;
      Block block(lines_, syntax_);
      const Line* below = !is_listed && lines_.has_words(0) ? lines_.at(1, !in_list_) : nullptr;
      const bool stands_alone = line->sound() || line->is_text || line->is_missing();
      if (below != nullptr && !below->after_gap && block.starts_grid(1, true)) {
        lines_.drop();  // A label.
      } else if (stands_alone && (is_below_list || !block.starts_grid(0, false))) {
        read_line();
      } else {
        read_block(block, is_listed);
      }
    }
    pairs_.finish();
    return !lines_.gave_up();
  }

 private:
  enum : std::size_t { kHeldCells = 30000, kMostTitles = 1000 };

  // Rows of a table that hold no board are titles too, if a header follows them.
  void skip_titles() {
    std::uint64_t last = 0;
    bool has_letters = false;  // That could be tiles.
    for (std::size_t count = 1; count < kMostTitles && lines_.at(count - 1) != nullptr; ++count) {
      const Line& line = *lines_.at(count - 1);
      const bool is_title = line.is_index || (!line.is_data && lines_.has_words(count - 1));
      if (!is_title && (syntax_.first_field == 0 || line.sound())) break;
      if (!is_title) continue;
      has_letters |= line.width > 1 && line.words.list.back().cell / 128 == kLetter / 128;
      for (last = line.number; count > 0; --count) lines_.drop();
    }
    if (last > 0 && lines_.at(0) == nullptr) {
      listener_.on_fault(
          {last, "the input holds text, but no board", has_letters ? Remedy::Blank : Remedy::None});
    } else if (last > 0 && listener_.on_titles) {
      listener_.on_titles(last);
    }
  }

  void read_line() {
    const std::unique_ptr<Line> line = lines_.drop();
    Record& record = line->record;
    in_list_ |= record.sound();
    known_ = syntax_.shape;
    record.origin.line = line->number;
    record.origin.moves += line->moves;
    if (!Stencil::fits(*line, syntax_)) return pairs_.add(std::move(record));
    const Stencil stencil(line->words, record.tiles);
    const auto is_like = [&](const std::string& text) { return stencil.read(text, record.tiles); };
    for (; record.origin.line != 0; record.origin.line = lines_.take_if(is_like)) {
      listener_.on_board(Board(record.shape, std::move(record.tiles)), record.origin);
    }
  }

  // A lost row shifts all that follow it, and boards near their goal may then still look sound. So
  // boards are held until their block has ended without a fault, or very many more have been sound.
  void read_block(Block& block, bool is_listed) {
    const Record* fault = nullptr;
    do {
      const bool is_start = syntax_.pairs && (held_.size() % 2 != 0) == pairs_.awaits_goal();
      // A missing value, or a word as long as a board, is no mistyped row.
      const Line& top = *lines_.at(0);
      const bool is_apart = top.is_missing() || (top.is_word && top.width >= 8);
      held_.push_back(block.take(known_, !in_list_));
      Record& record = held_.back();
      const bool is_count = held_.size() == 1 && record.extent == Record::Extent::Count;
      if (fault == nullptr && !record.sound() && !is_apart && !is_count) fault = &record;
      // One size line serves a pair.
      const bool awaits_goal = is_start && !record.goal;
      known_ = awaits_goal && block.is_sized && record.sound() ? record.shape : syntax_.shape;
      if (!awaits_goal && block.numbers.size() > 1 && take_moves(record)) break;
      if (held_.size() > 2 + kHeldCells / std::max(record.shape.cells(), 9)) {
        if (fault != nullptr) break;
        block.numbers.erase(block.numbers.begin(), block.numbers.end() - 2);
        pass_first();
      }
    } while (block.goes_on());
    // Above a single grid, a number that does not fit is more likely its size than a count.
    const bool has_count = held_[0].extent == Record::Extent::Count;
    if (has_count && held_.size() == 2 && held_[1].sound()) fault = &held_[0];
    if (fault != nullptr) return refuse(block, *fault, is_listed);
    in_list_ &= !held_.back().sound();
    while (!held_.empty()) pass_first();
  }

  void pass_first() {
    pairs_.add(std::move(held_[0]));
    held_.pop_front();
  }

  // Those of a grid may be on the line below it, and start with their total.
  bool take_moves(Record& grid) {
    if (syntax_.moves == BoardFormat::Moves::None || !grid.origin.moves.empty()) return false;
    const Line* next = lines_.at(0);
    if (next == nullptr || next->sound()) return false;
    const bool has_directions = !next->moves.empty() && (next->width == 0 || next->is_word);
    if (syntax_.moves == BoardFormat::Moves::Tiles ? !grid.sound() : !has_directions) return false;
    grid.origin.moves = next->words.text + " " + next->moves;
    lines_.drop();
    return true;
  }

  // A block with a fault is one error. Without a sound board, it may be part of a list instead.
  void refuse(const Block& block, const Record& culprit, bool is_listed) {
    const Line* below = lines_.at(0, false);
    const bool is_list = is_listed || block.is_spaced || held_.size() == block.numbers.size() ||
                         (below != nullptr && below->sound() && !below->after_gap);
    const auto is_sound = [](const Record& record) { return record.sound(); };
    if (is_list && std::none_of(held_.begin(), held_.end(), is_sound)) {
      for (const std::uint64_t number : block.numbers) {
        if (held_.size() > 1 && held_[1].origin.line == number) held_.pop_front();
        add_fault(held_[0], number, held_[0].origin.line == number, "");
      }
    } else {
      const std::string reach = "; that is at line " + std::to_string(culprit.origin.line) +
                                ", and all up to line " + std::to_string(block.numbers.back()) +
                                " is one error, which empty lines between grids would keep small";
      add_fault(culprit, held_[0].origin.line, held_.size() == 1, held_.size() == 1 ? "" : reach);
    }
    held_.clear();
    known_ = syntax_.shape;
  }

  void add_fault(const Record& culprit, std::uint64_t line, bool is_all, const std::string& more) {
    Record fault(culprit.cause + more, culprit.remedy,
                 is_all ? culprit.extent : Record::Extent::Unknown);
    fault.origin.line = line;
    pairs_.add(std::move(fault));
  }

  const Syntax syntax_;
  const BoardListener& listener_;
  Lines lines_;
  Pairs pairs_;
  std::deque<Record> held_;
  Shape known_ = syntax_.shape;  // The shape that the next board must have, if any.
  bool in_list_ = false;         // Of boards on a line each, where no line waits for the next.
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
