// A board and a pattern in each lane: where the pattern's tiles are, on the board and in its table.
#pragma once

#include <array>
#include <cstdint>

#include "engines/ida/flat_index.hpp"
#include "platform/lanes.hpp"

namespace npuzzle::detail {

// A number for each lookup, with room for some more: the parts of its node, and its pattern.
struct Queries {
  static constexpr int kMost = 768;
  static constexpr int kPadding = 16;
  using Column = std::array<std::uint32_t, kMost + kPadding>;

  alignas(64) std::array<Column, kNodeParts> nodes;
  Column patterns;

  Column& operator[](int part) { return nodes[part]; }
};

// What PatternIndex makes an entry's number from.
template <class Vector>
struct Ranks {
  Vector row;    // The cells' rank among all sets.
  Vector order;  // The labels' rank among all orders, as by OrderRank.
  Vector size;
  Vector blank;
};

// How a pattern's table lies on the board. A turn or a mirror image is linear in a cell's number
// and its row.
template <class Vector>
struct LaneFrame {
  Vector first, per_cell, per_row, reciprocal_cols;

  NPUZZLE_DETAIL_INLINE Vector own_cell(const Vector& cell) const {
    const Vector row = small_product(cell, reciprocal_cols) >> 10U;
    return first + small_product(cell, per_cell) + small_product(row, per_row);
  }
};

// Sorts every lane by a network: the shortest for eight keys, which holds the shortest for six.
template <class Vector, std::size_t Count>
NPUZZLE_DETAIL_INLINE void sort_keys(std::array<Vector, Count>& keys) {
  // Step i puts keys kLow[i] and kTop[i] in order.
  using Places = std::array<std::size_t, 19>;
  constexpr Places kLow = {0, 1, 4, 5, 0, 1, 2, 3, 0, 2, 4, 6, 2, 3, 1, 3, 1, 3, 5};
  constexpr Places kTop = {2, 3, 6, 7, 4, 5, 6, 7, 1, 3, 5, 7, 4, 5, 4, 6, 2, 4, 6};
  NPUZZLE_DETAIL_UNROLL
  for (std::size_t i = 0; i < kLow.size(); ++i) {
    if (kTop[i] >= Count) continue;
    const Vector least = signed_min(keys[kLow[i]], keys[kTop[i]]);
    keys[kTop[i]] = signed_max(keys[kLow[i]], keys[kTop[i]]);
    keys[kLow[i]] = least;
  }
}

template <class Lanes, unsigned Tiles>
class PatternLanes {
 public:
  using Vector = typename Lanes::Vector;
  static constexpr int kVectors = 1;

  NPUZZLE_DETAIL_INLINE static std::array<Ranks<Vector>, kVectors> ranks(const FlatIndex& index,
                                                                         const Queries& queries,
                                                                         int at) {
    const Vector pattern = Lanes::load(&queries.patterns[at]);
    const Vector bytes = Lanes::pick(index.frames, pattern);
    const LaneFrame<Vector> frame = {bytes & 255U, (bytes >> 8U & 255U) - FlatIndex::kBias,
                                     (bytes >> 16U & 255U) - FlatIndex::kBias,
                                     index.reciprocal_cols};
    const Vector size = bytes >> 24U;

    // A tile's key is 32 times its own cell and 4 times its label.
    std::array<Vector, Tiles> keys;
    NPUZZLE_DETAIL_UNROLL
    for (unsigned label = 0; label < Tiles; ++label) {
      const Vector tile = Lanes::pick(index.tile_bytes[label / 4], pattern) >> label % 4 * 8;
      const Vector cell = frame.own_cell(cell_of(tile, queries, at));
      keys[label] = Lanes::if_bit(tile, 7, kMissingKey, cell << 5U | 4 * label);
    }
    sort_keys(keys);

    Vector row = 0U;
    Vector order = 0U;
    Vector smaller = Lanes::pick(index.smaller_labels, size);
    NPUZZLE_DETAIL_UNROLL
    for (unsigned place = 0; place < Tiles; ++place) {
      row = row + Lanes::pick(index.binomials[place], keys[place] >> 5U);
      if (place + 1 == Tiles) break;
      const Vector label = keys[place] & 31U;
      const Vector radix = signed_max(size, place) - (place - 1);
      order = small_product(order, radix) + (smaller >> label & 15U);
      smaller = smaller - (Vector(0x11111110U) << label);
    }
    return {{{row, order, size, frame.own_cell(Lanes::load(&queries.nodes[kNodeWord][at]) & 31U)}}};
  }

 private:
  static constexpr std::uint32_t kMissingKey = 32 * 31 + 4 * 7;  // It sorts last.

  NPUZZLE_DETAIL_INLINE static Vector cell_of(const Vector& tile, const Queries& queries, int at) {
    const auto& board = queries.nodes;
    const Vector low =
        Lanes::if_bit(tile, 5, Lanes::load(&board[1][at]), Lanes::load(&board[0][at]));
    const Vector high =
        Lanes::if_bit(tile, 5, Lanes::load(&board[3][at]), Lanes::load(&board[2][at]));
    return Lanes::if_bit(tile, 6, high, low) >> (tile & 31U) & 31U;
  }
};

}  // namespace npuzzle::detail
