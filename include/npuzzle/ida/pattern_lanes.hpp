// A board and a pattern in each lane: where the pattern's tiles are, on the board and in its table.
#pragma once

#include <array>
#include <cstdint>

#include "npuzzle/ida/flat_index.hpp"

namespace npuzzle::detail {

// Arrays with a number for each lookup.
struct Queries {
  PackedBoard<std::uint32_t*> board;
  std::uint32_t* node_words;
  std::uint32_t* patterns;
};

template <class Lanes>
class PatternLanes {
 public:
  using Vector = typename Lanes::Vector;

  NPUZZLE_DETAIL_INLINE PatternLanes(const FlatIndex& index, const Queries& queries, int at)
      : reciprocal_cols_(index.reciprocal_cols),
        blank_(Lanes::load(queries.node_words + at) & 31U) {
    NPUZZLE_DETAIL_UNROLL
    for (int i = 0; i < kBoardWords; ++i) board_[i] = Lanes::load(queries.board[i] + at);
    const Vector pattern = Lanes::load(queries.patterns + at);
    tiles_[0] = Lanes::pick(index.tile_bytes[0], pattern);
    tiles_[1] = Lanes::pick(index.tile_bytes[1], pattern);
    const Vector frame = Lanes::pick(index.frames, pattern);
    first_ = frame & 255U;
    per_cell_ = (frame >> 8U & 255U) - FlatIndex::kBias;
    per_row_ = (frame >> 16U & 255U) - FlatIndex::kBias;
    size_ = frame >> 24U;
  }

  NPUZZLE_DETAIL_INLINE const Vector& size() const { return size_; }
  NPUZZLE_DETAIL_INLINE const Vector& blank() const { return blank_; }

  // A turn or a mirror image is linear in a cell's number and its row.
  NPUZZLE_DETAIL_INLINE Vector own_cell(const Vector& cell) const {
    const Vector row = Lanes::small_product(cell, reciprocal_cols_) >> 10U;
    return first_ + Lanes::small_product(cell, per_cell_) + Lanes::small_product(row, per_row_);
  }

  // 32 times the tile's own cell and 4 times its label. A tile that a smaller pattern lacks comes
  // after every cell and label.
  NPUZZLE_DETAIL_INLINE Vector sort_key(unsigned label) const {
    const Vector tile = tiles_[label / 4] >> label % 4 * 8;
    const Vector word = Lanes::if_bit(tile, 6, Lanes::if_bit(tile, 5, board_[3], board_[2]),
                                      Lanes::if_bit(tile, 5, board_[1], board_[0]));
    const Vector cell = own_cell(word >> (tile & 31U) & 31U);
    return Lanes::if_bit(tile, 7, 32 * 31U + 4 * 7U, cell << 5U | 4 * label);
  }

 private:
  Vector reciprocal_cols_;
  Vector blank_;
  PackedBoard<Vector> board_;
  std::array<Vector, 2> tiles_;
  Vector first_;
  Vector per_cell_;
  Vector per_row_;
  Vector size_;
};

}  // namespace npuzzle::detail
