// The work of pattern_lanes.hpp for AVX2, whose gathers and picks are slow. One byte shuffle takes
// a pattern's tiles out of a board, and the rest is done in 16-bit lanes, for sixteen lookups.
#pragma once

#include <array>
#include <cstdint>

#include "engines/ida/pattern_lanes.hpp"
#include "platform/x86_lanes.hpp"

#if defined(NPUZZLE_DETAIL_X86)
namespace npuzzle::detail {

template <std::uint16_t Tiles>
class PatternHalves {
 public:
  using Vector = EightLanes::Vector;

  NPUZZLE_DETAIL_AVX2 NPUZZLE_DETAIL_INLINE static std::array<Ranks<Vector>, 2> ranks(
      const FlatIndex& index, const Queries& queries, int at) {
    std::array<Vector, 2> frames;
    std::array<Vector, 2> blanks;
    NPUZZLE_DETAIL_UNROLL
    for (int half = 0; half < 2; ++half) {
      frames[half] =
          EightLanes::pick(index.frames, EightLanes::load(queries.patterns + at + 8 * half));
      blanks[half] = EightLanes::load(queries.node_words + at + 8 * half) & 31U;
    }
    const Halves low = narrowed(frames[0] & 0xFFFFU, frames[1] & 0xFFFFU);
    const Halves high = narrowed(frames[0] >> 16U, frames[1] >> 16U);
    const Frame frame = {low & 255, (low >> 8) - FlatIndex::kBias, (high & 255) - FlatIndex::kBias,
                         Halves{} + static_cast<std::uint16_t>(index.reciprocal_cols)};
    const Halves size = high >> 8;

    const std::array<Halves, 8> cells = cells_by_label(index, queries, at);
    std::array<Halves, Tiles> keys;
    NPUZZLE_DETAIL_UNROLL
    for (std::uint16_t label = 0; label < Tiles; ++label) {
      const Halves key = frame.own_cell(cells[label]) << 3 | label;
      keys[label] = size >= label ? key : kMissingKey;
    }
    NPUZZLE_DETAIL_UNROLL
    for (const auto& [first, second] : kSortingNetwork) {
      if (second >= Tiles) continue;
      const Halves least = keys[first] < keys[second] ? keys[first] : keys[second];
      keys[second] = keys[first] < keys[second] ? keys[second] : keys[first];
      keys[first] = least;
    }

    Halves row = {};
    Halves order = {};
    NPUZZLE_DETAIL_UNROLL
    for (std::uint16_t place = 0; place < Tiles; ++place) {
      if (place < kSmallPlaces) row += choose(keys[place] >> 3 & 31, place + 1);
      order *= (size > place ? size : place) - place + 1;
      NPUZZLE_DETAIL_UNROLL
      for (std::size_t later = place + 1; later < Tiles; ++later) {
        order -= Halves(Signed(keys[later] & 7) < Signed(keys[place] & 7));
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
                         EightLanes::pick(index.binomials[place], widened(keys[place] >> 3, half));
      }
    }
    return both;
  }

 private:
  using Halves = std::uint16_t __attribute__((vector_size(32)));
  using Signed = std::int16_t __attribute__((vector_size(32)));

  static constexpr std::uint16_t kSmallPlaces = 5;  // Their binomials add up to under 2^16.
  static constexpr std::uint16_t kMissingKey = 32 << 3 | 7;  // It sorts last, and counts as cell 0.

  struct Frame {
    Halves first, per_cell, per_row, reciprocal_cols;

    NPUZZLE_DETAIL_AVX2 Halves own_cell(Halves cell) const {
      return first + cell * per_cell + (cell * reciprocal_cols >> 10) * per_row;
    }
  };

  // Each division is exact, so an odd divisor can give way to its inverse modulo 2^16.
  NPUZZLE_DETAIL_AVX2 static Halves choose(Halves n, int k) {
    Halves ways = n;
    if (k >= 2) ways = ways * (n - 1) >> 1;
    if (k >= 3) ways = ways * (n - 2) * 0xAAAB;
    if (k >= 4) ways = ways * (n - 3) >> 2;
    if (k >= 5) ways = ways * (n - 4) * 0xCCCD;
    return ways;
  }

  // These two leave the lookups in the order of the instructions, and undo each other.
  NPUZZLE_DETAIL_AVX2 static Halves narrowed(Vector first, Vector second) {
    return Halves(_mm256_packus_epi32(first.raw, second.raw));
  }
  NPUZZLE_DETAIL_AVX2 static Vector widened(Halves all, int half) {
    return half == 0 ? _mm256_unpacklo_epi16(__m256i(all), __m256i{})
                     : _mm256_unpackhi_epi16(__m256i(all), __m256i{});
  }

  NPUZZLE_DETAIL_AVX2 static Vector both_of(const void* low, const void* high) {
    return _mm256_loadu2_m128i(static_cast<const __m128i*>(high), static_cast<const __m128i*>(low));
  }

  // Three or two perfect shuffles transpose each half of eight or four registers.
  template <std::size_t Count>
  NPUZZLE_DETAIL_AVX2 NPUZZLE_DETAIL_INLINE static void transpose(std::array<Vector, Count>& rows) {
    NPUZZLE_DETAIL_UNROLL
    for (std::size_t left = Count; left > 1; left /= 2) {
      const std::array<Vector, Count> old = rows;
      NPUZZLE_DETAIL_UNROLL
      for (std::size_t i = 0; i < Count / 2; ++i) {
        const __m256i a = old[i].raw;
        const __m256i b = old[i + Count / 2].raw;
        rows[2 * i] = Count == 4 ? _mm256_unpacklo_epi32(a, b) : _mm256_unpacklo_epi16(a, b);
        rows[2 * i + 1] = Count == 4 ? _mm256_unpackhi_epi32(a, b) : _mm256_unpackhi_epi16(a, b);
      }
    }
  }

  NPUZZLE_DETAIL_AVX2 NPUZZLE_DETAIL_INLINE static std::array<Halves, 8> cells_by_label(
      const FlatIndex& index, const Queries& queries, int at) {
    std::array<Vector, 8> windows;
    NPUZZLE_DETAIL_UNROLL
    for (int half = 0; half < 2; ++half, at += 8) {
      std::array<Vector, kBoardWords> boards;
      NPUZZLE_DETAIL_UNROLL
      for (int i = 0; i < kBoardWords; ++i) boards[i] = EightLanes::load(queries.board[i] + at);
      transpose(boards);
      NPUZZLE_DETAIL_UNROLL
      for (int i = 0; i < 4; ++i) {
        const FlatIndex::Windows& low = index.windows[queries.patterns[at + i]];
        const FlatIndex::Windows& high = index.windows[queries.patterns[at + i + 4]];
        windows[4 * half + i] = _mm256_mullo_epi16(
            _mm256_shuffle_epi8(boards[i].raw, both_of(&low.bytes, &high.bytes).raw),
            both_of(&low.lifts, &high.lifts).raw);
      }
    }
    transpose(windows);
    std::array<Halves, 8> cells;
    NPUZZLE_DETAIL_UNROLL
    for (int label = 0; label < 8; ++label) cells[label] = Halves(windows[label].raw) >> 11;
    return cells;
  }
};

}  // namespace npuzzle::detail
#endif
