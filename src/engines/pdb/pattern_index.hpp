// Numbers the placements of up to 8 tiles on 16 cells, or of up to 7 on 25.
//
// A block is a set of occupied cells and the region of free cells that holds the blank. It has one
// entry for each order of the tiles, read row by row.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "engines/pdb/grid.hpp"
#include "npuzzle/core/order_rank.hpp"
#include "npuzzle/core/shape.hpp"

namespace npuzzle::detail {

// Which entries lie side by side. Tables are built by block. By order, a search misses the cache
// far less often: most moves keep the order, and many lead to a block nearby.
enum class Indexing : std::uint8_t { ByBlock, ByOrder };

class PatternIndex : public Grid {
 public:
  PatternIndex(Shape shape, int tiles)
      : Grid(shape),
        shape_(shape),
        tiles_(tiles),
        orders_(factorial(tiles)),
        words_((orders_ + 63) / 64) {
    number_sets();
    tabulate_reorderings();
  }

  Shape shape() const { return shape_; }
  int tiles() const { return tiles_; }
  int orders() const { return static_cast<int>(orders_); }
  std::uint32_t blocks() const { return static_cast<std::uint32_t>(block_cells_.size()); }
  std::size_t block_words() const { return words_; }
  std::size_t words() const { return blocks() * words_; }
  std::uint32_t order_words() const { return (blocks() + 63) / 64; }
  std::size_t words(Indexing indexing) const {
    return indexing == Indexing::ByBlock ? words() : std::size_t{orders_} * order_words();
  }

  CellSet occupied(std::uint32_t block) const { return block_cells_[block][0]; }
  CellSet region(std::uint32_t block) const { return block_cells_[block][1]; }

  std::uint32_t block(CellSet cells, unsigned blank) const {
    const std::uint32_t row = high_row_[cells >> kLowCells] + low_row_[cells & below(kLowCells)];
    const std::uint32_t word = blocks_by_cell[row * row_words() + blank / 4];
    return (word >> 12) + (word >> blank % 4 * 3 & 7);
  }

  std::uint64_t entry(std::uint64_t block, std::uint64_t order, Indexing indexing) const {
    return indexing == Indexing::ByBlock ? block * words_ * 64 + order
                                         : order * order_words() * 64 + block;
  }

  // Maps each order to the one that results when the tile in place `from` goes to place `to`.
  const std::uint16_t* reordering(int from, int to) const {
    return &reordered_[reordering_at_[from * 8 + to]];
  }

  // Each set of cells has a row of words, one for every four cells: the set's first block, then
  // three bits of region number a cell.
  unsigned row_words() const { return (shape_.cells() + 3) / 4; }
  std::vector<std::uint32_t> blocks_by_cell;

 private:
  enum { kLowCells = 13 };

  // In ascending order, so a set's row is a sum of one term for each half of its mask.
  void number_sets() {
    const CellSet all = below(shape_.cells());
    high_row_.resize((all >> kLowCells) + 1);
    low_row_.resize(only(kLowCells));
    for (CellSet cells = below(tiles_), previous = ~all, row = 0; cells <= all; ++row) {
      if (cells >> kLowCells != previous >> kLowCells) high_row_[cells >> kLowCells] = row;
      low_row_[cells & below(kLowCells)] = std::uint16_t(row - high_row_[cells >> kLowCells]);

      blocks_by_cell.resize((row + 1) * row_words(), blocks() << 12);
      for (CellSet free = all & ~cells, number = 0; free != 0; ++number) {
        const CellSet area = flood(only(lowest(free)), free);
        block_cells_.push_back({{cells, area}});
        free &= ~area;
        for (CellSet rest = number == 0 ? 0 : area; rest != 0; rest &= rest - 1) {
          blocks_by_cell[row * row_words() + lowest(rest) / 4] |= number << lowest(rest) % 4 * 3;
        }
      }

      previous = cells;  // Gosper's step to the next mask with as many bits.
      const CellSet carried = cells + only(lowest(cells));
      cells = carried | (cells ^ carried) >> (lowest(cells) + 2);
    }
  }

  // A tile passes fewer than `cols` others. Each longer hop is a shorter one and then a swap.
  void tabulate_reorderings() {
    reordered_.resize(orders_);
    std::iota(reordered_.begin(), reordered_.end(), std::uint16_t(0));
    for (int high = 1; high < tiles_; ++high) {
      for (int low = high - 1, hop = 1; low >= 0 && hop < shape_.cols; --low, ++hop) {
        const auto forth = static_cast<std::uint32_t>(reordered_.size());
        const std::uint32_t back = hop == 1 ? forth : forth + orders_;
        reordered_.resize(back + orders_);
        for (std::uint32_t order = 0; order < orders_; ++order) {
          const std::uint16_t result =
              hop == 1 ? swapped(order, low)
                       : reordering(high - 1, high)[reordering(low, high - 1)[order]];
          reordered_[forth + order] = result;
          reordered_[back + result] = std::uint16_t(order);
        }
        reordering_at_[low * 8 + high] = forth;
        reordering_at_[high * 8 + low] = back;
      }
    }
  }

  // Swapping two neighbouring labels changes only their two digits of the rank.
  std::uint16_t swapped(std::uint32_t order, int place) const {
    const std::uint32_t unit = factorial(tiles_ - place - 2);
    const std::uint32_t base = tiles_ - place - 1;
    const std::uint32_t digits = order / unit % (base * (base + 1));
    const std::uint32_t first = digits / base;
    const std::uint32_t second = digits % base;
    const std::uint32_t after =
        first > second ? second * base + first - 1 : (second + 1) * base + first;
    return std::uint16_t(order + (after - digits) * unit);
  }

  Shape shape_;
  int tiles_;
  std::uint32_t orders_;
  std::size_t words_;
  std::vector<std::array<CellSet, 2>> block_cells_;
  std::vector<std::uint32_t> high_row_;
  std::vector<std::uint16_t> low_row_;
  std::vector<std::uint16_t> reordered_;
  std::array<std::uint32_t, 64> reordering_at_ = {{}};
};

}  // namespace npuzzle::detail
