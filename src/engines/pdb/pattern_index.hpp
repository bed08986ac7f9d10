// Numbers the placements of up to 8 tiles on 16 cells, or of up to 7 on 25.
//
// A block is a set of occupied cells and the region of free cells that holds the blank. It has one
// entry for each order of the tiles, read row by row.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engines/pdb/cell_set.hpp"
#include "npuzzle/core/order_rank.hpp"

namespace npuzzle::detail {

// Which entries lie side by side. By order, a search misses the cache far less often:
// most moves keep the order, and many lead to a block nearby.
enum class Indexing : std::uint8_t { ByBlock, ByOrder };

class PatternIndex : public Grid {
 public:
  PatternIndex(Shape shape, int tiles)
      : Grid(shape),
        blocks_by_cell((shape.cells() + 3) / 4),
        tiles_(tiles),
        orders_(factorial(tiles)),
        words_((orders_ + 63) / 64) {
    number_sets(below(shape.cells()));
  }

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
    const std::uint32_t word = blocks_by_cell[blank / 4][row];
    return (word >> 12) + (word >> blank % 4 * 3 & 7);
  }

  std::uint64_t entry(std::uint64_t block, std::uint64_t order, Indexing indexing) const {
    return indexing == Indexing::ByBlock ? block * words_ * 64 + order
                                         : order * order_words() * 64 + block;
  }

  // For every four cells, a word for each set of cells: the set's first block, then three bits of
  // region number a cell.
  std::vector<std::vector<std::uint32_t>> blocks_by_cell;

 private:
  enum { kLowCells = 13 };

  // In ascending order, so a set's row is a sum of one term for each half of its mask.
  void number_sets(CellSet all) {
    high_row_.resize((all >> kLowCells) + 1);
    low_row_.resize(only(kLowCells));
    for (CellSet cells = below(tiles_), previous = ~all, row = 0; cells <= all; ++row) {
      if (cells >> kLowCells != previous >> kLowCells) high_row_[cells >> kLowCells] = row;
      low_row_[cells & below(kLowCells)] = std::uint16_t(row - high_row_[cells >> kLowCells]);

      for (std::vector<std::uint32_t>& column : blocks_by_cell) column.push_back(blocks() << 12);
      for (CellSet free = all & ~cells, number = 0; free != 0; ++number) {
        const CellSet area = flood(only(lowest(free)), free);
        block_cells_.push_back({{cells, area}});
        free &= ~area;
        for (CellSet rest = number == 0 ? 0 : area; rest != 0; rest &= rest - 1) {
          blocks_by_cell[lowest(rest) / 4][row] |= number << lowest(rest) % 4 * 3;
        }
      }

      previous = cells;  // Gosper's step to the next mask with as many bits.
      const CellSet carried = cells + only(lowest(cells));
      cells = carried | (cells ^ carried) >> (lowest(cells) + 2);
    }
  }

  int tiles_;
  std::uint32_t orders_;
  std::size_t words_;
  std::vector<std::array<CellSet, 2>> block_cells_;
  std::vector<std::uint32_t> high_row_;
  std::vector<std::uint16_t> low_row_;
};

}  // namespace npuzzle::detail
