// The index tables of all patterns in two flat arrays, so that one vector instruction can look up
// nodes whose moves belong to different patterns. PatternIndex explains the tables themselves.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "npuzzle/ida/node.hpp"
#include "npuzzle/platform/cpu.hpp"
#include "npuzzle/platform/lanes.hpp"
#include "npuzzle/platform/memory.hpp"

namespace npuzzle::detail {

class FlatIndex {
 public:
  explicit FlatIndex(const Views& views) {
    std::vector<const PatternIndex*> indexes;
    std::size_t words = 0;
    std::size_t halves = 1;  // gather_halves() reads one too far.
    for_each_slot(views, [&](int /*slot*/, const Pattern& pattern) {
      const PatternIndex* index = pattern.index.get();
      if (std::count(indexes.begin(), indexes.end(), index) != 0) return;
      indexes.push_back(index);
      words += index->blocks_by_cell.size() + index->high_row.size();
      halves += index->low_row.size() + index->reordered.size();
    });
    words_ = allocate_words<std::uint32_t>(words);
    halves_ = allocate_words<std::uint16_t>(halves);
    for (const PatternIndex* index : indexes) add(*index, views);
  }

  template <class Lanes, class Vector = typename Lanes::Vector>
  NPUZZLE_DETAIL_INLINE Vector own_cell(const Vector& slot, const Vector& board_cell) const {
    return Lanes::pick(own_cells_, slot << 5U | board_cell);
  }

  template <class Lanes, class Vector = typename Lanes::Vector>
  NPUZZLE_DETAIL_INLINE Vector reordering(const Vector& slot, const Vector& from,
                                          const Vector& to) const {
    return Lanes::pick(reordered_at_, slot) +
           Lanes::pick(orders_, slot) * Lanes::pick(reordering_number_, from << 3U | to);
  }

  template <class Lanes, class Vector = typename Lanes::Vector>
  NPUZZLE_DETAIL_INLINE Vector half(const Vector& index) const {
    return Lanes::gather_halves(halves_.get(), index);
  }

  // Where the word is that numbers the block of these cells and this blank.
  template <class Lanes, class Vector = typename Lanes::Vector>
  NPUZZLE_DETAIL_INLINE Vector block_word(const Vector& slot, const Vector& cells,
                                          const Vector& blank) const {
    constexpr unsigned kLow = PatternIndex::kLowCells;
    const Vector row =
        Lanes::gather(words_.get(), Lanes::pick(high_row_at_, slot) + (cells >> kLow)) +
        half<Lanes>(Lanes::pick(low_row_at_, slot) + (cells & below(kLow)));
    return Lanes::pick(rows_at_, slot) + row * row_words_ + (blank >> 2U);
  }

  // Given that word, where the block starts in the slot's table.
  template <class Lanes, class Vector = typename Lanes::Vector>
  NPUZZLE_DETAIL_INLINE Vector block_start(const Vector& slot, const Vector& word,
                                           const Vector& blank) const {
    return ((word >> 12U) + (word >> (blank & 3U) * 3U & 7U)) * Lanes::pick(block_words_, slot);
  }

  const std::uint32_t* words() const { return words_.get(); }
  const std::uint64_t* table(unsigned slot) const { return tables_[slot]; }

 private:
  template <class Visit>
  static void for_each_slot(const Views& views, Visit visit) {
    for (int view = 0; view < kViews; ++view) {
      int slot = view * kPatternsPerView;
      for (const Pattern& pattern : views[view].patterns()) visit(slot++, pattern);
    }
  }

  template <class Word>
  static std::uint32_t append(const std::vector<Word>& table, Word* array, std::uint32_t& used) {
    std::copy(table.begin(), table.end(), array + used);
    return std::exchange(used, used + static_cast<std::uint32_t>(table.size()));
  }

  void add(const PatternIndex& index, const Views& views) {
    const std::uint32_t rows_at = append(index.blocks_by_cell, words_.get(), words_used_);
    const std::uint32_t high_row_at = append(index.high_row, words_.get(), words_used_);
    const std::uint32_t low_row_at = append(index.low_row, halves_.get(), halves_used_);
    const std::uint32_t reordered_at = append(index.reordered, halves_.get(), halves_used_);
    const std::uint32_t orders = factorial(index.tiles());
    row_words_ = index.row_words();
    for (int from = 0; from < index.tiles(); ++from) {
      for (int to = 0; to < index.tiles(); ++to) {
        reordering_number_[from * 8 + to] = static_cast<std::uint8_t>(
            (index.reordering(from, to) - index.reordered.data()) / orders);
      }
    }
    for_each_slot(views, [&](int slot, const Pattern& pattern) {
      if (pattern.index.get() != &index) return;
      rows_at_[slot] = rows_at;
      high_row_at_[slot] = high_row_at;
      low_row_at_[slot] = low_row_at;
      reordered_at_[slot] = reordered_at;
      orders_[slot] = orders;
      block_words_[slot] = static_cast<std::uint32_t>(index.block_words());
      tables_[slot] = pattern.table.get();
      for (int cell = 0; cell < index.shape().cells(); ++cell) {
        own_cells_[slot * 32 + cell] = static_cast<std::uint8_t>(pattern.own_cell(cell));
      }
    });
  }

  ByteTable own_cells_{};
  ByteTable reordering_number_{};  // The same in every index.
  WordTable rows_at_{};            // These are by slot.
  WordTable high_row_at_{};
  WordTable low_row_at_{};
  WordTable reordered_at_{};
  WordTable orders_{};
  WordTable block_words_{};
  std::array<const std::uint64_t*, kSlots> tables_{};
  std::uint32_t row_words_ = 0;

  std::shared_ptr<std::uint32_t> words_;
  std::shared_ptr<std::uint16_t> halves_;
  std::uint32_t words_used_ = 0;
  std::uint32_t halves_used_ = 0;
};

}  // namespace npuzzle::detail
