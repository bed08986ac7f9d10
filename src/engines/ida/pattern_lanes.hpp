// A board and a pattern in each lane: where the pattern's tiles are, on the board and in its table.
#pragma once

#include <array>
#include <cstdint>

#include "engines/ida/flat_index.hpp"
#include "platform/lanes.hpp"

namespace npuzzle::detail {

// Arrays with a number for each lookup.
struct Queries {
  PackedBoard<std::uint32_t*> board;
  std::uint32_t* node_words;
  std::uint32_t* patterns;
};

// What PatternIndex makes an entry's number from.
template <class Vector>
struct Ranks {
  Vector row;    // The cells' rank among all sets.
  Vector order;  // The labels' rank among all orders, as by OrderRank.
  Vector size;
  Vector blank;
};

constexpr std::uint32_t kMissingTileKey = 32 * 31 + 4 * 7;

// The shortest for eight, which holds the shortest for six.
constexpr std::array<std::array<std::size_t, 2>, 19> kSortingNetwork = {{{0, 2},
                                                                         {1, 3},
                                                                         {4, 6},
                                                                         {5, 7},
                                                                         {0, 4},
                                                                         {1, 5},
                                                                         {2, 6},
                                                                         {3, 7},
                                                                         {0, 1},
                                                                         {2, 3},
                                                                         {4, 5},
                                                                         {6, 7},
                                                                         {2, 4},
                                                                         {3, 5},
                                                                         {1, 4},
                                                                         {3, 6},
                                                                         {1, 2},
                                                                         {3, 4},
                                                                         {5, 6}}};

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
  NPUZZLE_DETAIL_INLINE Vector own_blank() const { return own_cell(blank_); }

  // For each tile, 32 times its own cell and 4 times its label, in ascending order. The tiles that
  // a smaller pattern lacks come last.
  template <std::size_t Tiles>
  NPUZZLE_DETAIL_INLINE std::array<Vector, Tiles> sorted_keys() const {
    std::array<Vector, Tiles> keys;
    NPUZZLE_DETAIL_UNROLL
    for (unsigned label = 0; label < Tiles; ++label) keys[label] = key(label);
    sort(keys);
    return keys;
  }

 private:
  // A turn or a mirror image is linear in a cell's number and its row.
  NPUZZLE_DETAIL_INLINE Vector own_cell(const Vector& cell) const {
    const Vector row = Lanes::small_product(cell, reciprocal_cols_) >> 10U;
    return first_ + Lanes::small_product(cell, per_cell_) + Lanes::small_product(row, per_row_);
  }

  NPUZZLE_DETAIL_INLINE Vector key(unsigned label) const {
    const Vector tile = tiles_[label / 4] >> label % 4 * 8;
    const Vector word = Lanes::if_bit(tile, 6, Lanes::if_bit(tile, 5, board_[3], board_[2]),
                                      Lanes::if_bit(tile, 5, board_[1], board_[0]));
    const Vector cell = own_cell(word >> (tile & 31U) & 31U);
    return Lanes::if_bit(tile, 7, kMissingTileKey, cell << 5U | 4 * label);
  }

  template <std::size_t Count>
  NPUZZLE_DETAIL_INLINE static void sort(std::array<Vector, Count>& keys) {
    NPUZZLE_DETAIL_UNROLL
    for (const auto& [low, high] : kSortingNetwork) {
      if (high >= Count) continue;
      const Vector least = Lanes::min(keys[low], keys[high]);
      keys[high] = Lanes::max(keys[low], keys[high]);
      keys[low] = least;
    }
  }

  Vector reciprocal_cols_;
  Vector blank_;
  PackedBoard<Vector> board_;
  std::array<Vector, 2> tiles_;
  Vector first_;
  Vector per_cell_;
  Vector per_row_;
  Vector size_;
};

// With one lane, tables are quicker than arithmetic, and a set of cells sorts itself.
template <>
class PatternLanes<OneLane> {
 public:
  NPUZZLE_DETAIL_INLINE PatternLanes(const FlatIndex& index, const Queries& queries, int at)
      : pattern_(index.plain[queries.patterns[at]]), queries_(queries), at_(at) {}

  std::uint32_t size() const { return pattern_.size; }
  std::uint32_t own_blank() const { return pattern_.own_cells[queries_.node_words[at_] & 31]; }

  template <std::size_t Tiles>
  NPUZZLE_DETAIL_INLINE std::array<std::uint32_t, Tiles> sorted_keys() const {
    std::array<std::uint16_t, 32> by_cell;
    by_cell[31] = kMissingTileKey;
    CellSet cells = 0;
    NPUZZLE_DETAIL_UNROLL
    for (unsigned label = 0; label < Tiles; ++label) {
      if (label > pattern_.size) break;
      const std::uint32_t word = queries_.board[pattern_.words[label]][at_];
      const unsigned cell = pattern_.own_cells[word >> pattern_.shifts[label] & 31];
      by_cell[cell] = static_cast<std::uint16_t>(32 * cell + 4 * label);
      cells |= only(cell);
    }
    std::array<std::uint32_t, Tiles> keys;
    NPUZZLE_DETAIL_UNROLL
    for (unsigned place = 0; place < Tiles; ++place, cells &= cells - 1) {
      keys[place] = by_cell[lowest(cells | only(31))];
    }
    return keys;
  }

 private:
  const FlatIndex::PlainPattern& pattern_;
  const Queries& queries_;
  int at_;
};

template <class Lanes, std::size_t Tiles>
NPUZZLE_DETAIL_INLINE Ranks<typename Lanes::Vector> ranks(const FlatIndex& index,
                                                          const Queries& queries, int at) {
  using Vector = typename Lanes::Vector;
  const PatternLanes<Lanes> pattern(index, queries, at);
  const std::array<Vector, Tiles> tiles = pattern.template sorted_keys<Tiles>();
  Vector row = 0U;
  Vector order = 0U;
  Vector smaller = Lanes::pick(index.smaller_labels, pattern.size());
  NPUZZLE_DETAIL_UNROLL
  for (unsigned place = 0; place < Tiles; ++place) {
    row = row + Lanes::pick(index.binomials[place], tiles[place] >> 5U);
    if (place + 1 == Tiles) break;
    const Vector label = tiles[place] & 31U;
    const Vector radix = Lanes::max(pattern.size(), place) - (place - 1);
    order = Lanes::small_product(order, radix) + (smaller >> label & 15U);
    smaller = smaller - (Vector(0x11111110U) << label);
  }
  return {row, order, pattern.size(), pattern.own_blank()};
}

}  // namespace npuzzle::detail
