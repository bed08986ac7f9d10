// The work of pattern_lanes.hpp for processors whose gathers and picks are slow or missing. One
// byte shuffle takes a pattern's tiles out of a board, and the rest is done in 16-bit lanes, for
// two vectors of lookups at once.
#pragma once

#include <array>
#include <cstdint>

#include "engines/ida/pattern_lanes.hpp"

namespace npuzzle::detail {

template <class Lanes, unsigned Tiles>
class PatternHalves {
 public:
  using Vector = typename Lanes::Vector;
  static constexpr int kVectors = 2;

  NPUZZLE_DETAIL_INLINE static std::array<Ranks<Vector>, kVectors> ranks(const FlatIndex& index,
                                                                         const Queries& queries,
                                                                         int at) {
    std::array<Vector, 2> frames;
    std::array<Vector, 2> blanks;
    NPUZZLE_DETAIL_UNROLL
    for (int half = 0; half < 2; ++half) {
      frames[half] =
          Lanes::pick(index.frames, Lanes::load(&queries.patterns[at + Lanes::kCount * half]));
      blanks[half] = Lanes::load(&queries.nodes[kNodeWord][at + Lanes::kCount * half]) & 31U;
    }
    const Halves low = narrowed(frames[0] & 0xFFFFU, frames[1]);
    const Halves high = narrowed(frames[0] >> 16U, frames[1] >> 16U);
    const LaneFrame<Halves> frame = {low & 255U, (low >> 8U) - FlatIndex::kBias,
                                     (high & 255U) - FlatIndex::kBias, index.reciprocal_cols};
    const Halves size = high >> 8U;

    const std::array<Halves, 8> cells = cells_by_label(index, queries, at);
    std::array<Halves, Tiles> keys;
    NPUZZLE_DETAIL_UNROLL
    for (unsigned label = 0; label < Tiles; ++label) {
      const Halves key = frame.own_cell(cells[label] >> 11U) << 3U | label;
      keys[label] = key ^ ((key ^ kMissingKey) & ones_if_less(size, label));
    }
    sort_keys(keys);

    Halves row;
    Halves order;
    NPUZZLE_DETAIL_UNROLL
    for (unsigned place = 0; place < Tiles; ++place) {
      if (place < kSmallPlaces) row = row + choose(cell_of(keys[place]), place + 1);
      order = order * (signed_max(size, place) - (place - 1));
      NPUZZLE_DETAIL_UNROLL
      for (std::size_t later = place + 1; later < Tiles; ++later) {
        order = order - ones_if_less(keys[later] & 7U, keys[place] & 7U);
      }
    }

    const Halves blank = frame.own_cell(narrowed(blanks[0], blanks[1]));
    std::array<Ranks<Vector>, 2> both;
    NPUZZLE_DETAIL_UNROLL
    for (int half = 0; half < 2; ++half) {
      both[half] = {widened(row, half), widened(order, half), frames[half] >> 24U,
                    widened(blank, half)};
      NPUZZLE_DETAIL_UNROLL
      for (std::size_t place = kSmallPlaces; place < Tiles; ++place) {
        both[half].row = both[half].row +
                         Lanes::pick(index.binomials[place], widened(cell_of(keys[place]), half));
      }
    }
    return both;
  }

 private:
  using Halves = typename Lanes::Halves;

  static constexpr unsigned kSmallPlaces = 5;           // Their binomials add up to under 2^16.
  static constexpr unsigned kMissingKey = 32 << 3 | 7;  // It sorts last, and counts as cell 0.

  NPUZZLE_DETAIL_INLINE static Halves cell_of(const Halves& key) { return key >> 3U & 31U; }

  // Each division is exact, so an odd divisor can give way to its inverse modulo 2^16.
  NPUZZLE_DETAIL_INLINE static Halves choose(const Halves& n, unsigned k) {
    Halves ways = n;
    if (k >= 2) ways = ways * (n - 1U) >> 1U;
    if (k >= 3) ways = ways * (n - 2U) * 0xAAABU;
    if (k >= 4) ways = ways * (n - 3U) >> 2U;
    if (k >= 5) ways = ways * (n - 4U) * 0xCCCDU;
    return ways;
  }

  // The first vector's lookups have the even lanes, and the second's the odd ones.
  NPUZZLE_DETAIL_INLINE static Halves narrowed(const Vector& first, const Vector& second) {
    return (first | second << 16U).raw;
  }
  NPUZZLE_DETAIL_INLINE static Vector widened(const Halves& all, int half) {
    return half == 0 ? Vector(all.raw) & 0xFFFFU : Vector(all.raw) >> 16U;
  }

  // Three or two perfect shuffles transpose each 128 bits of eight or four registers.
  template <class Row, std::size_t Count>
  NPUZZLE_DETAIL_INLINE static void transpose(std::array<Row, Count>& rows) {
    NPUZZLE_DETAIL_UNROLL
    for (std::size_t left = Count; left > 1; left /= 2) {
      const std::array<Row, Count> old = rows;
      NPUZZLE_DETAIL_UNROLL
      for (std::size_t i = 0; i < Count / 2; ++i) {
        rows[2 * i] = Row::template zip<0>(old[i], old[i + Count / 2]);
        rows[2 * i + 1] = Row::template zip<1>(old[i], old[i + Count / 2]);
      }
    }
  }

  // Each cell is in the top five bits of its lane.
  NPUZZLE_DETAIL_INLINE static std::array<Halves, 8> cells_by_label(const FlatIndex& index,
                                                                    const Queries& queries,
                                                                    int at) {
    std::array<Halves, 8> cells;
    NPUZZLE_DETAIL_UNROLL
    for (int half = 0; half < 2; ++half, at += Lanes::kCount) {
      std::array<Vector, kBoardWords> boards;
      NPUZZLE_DETAIL_UNROLL
      for (int i = 0; i < kBoardWords; ++i) boards[i] = Lanes::load(&queries.nodes[i][at]);
      transpose(boards);
      NPUZZLE_DETAIL_UNROLL
      for (int i = 0; i < 4; ++i) {
        const std::uint32_t* patterns = &queries.patterns[at + i];
        const Halves windows = Lanes::load_rows(index.windows.data(), patterns);
        cells[2 * i + half] = Lanes::template shuffle_bytes<Tiles>(boards[i], windows) *
                              Lanes::load_rows(index.lifts.data(), patterns);
      }
    }
    transpose(cells);
    return cells;
  }
};

}  // namespace npuzzle::detail
