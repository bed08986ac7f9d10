// Reads pattern databases for many boards at once, each lane with a pattern of its own. An entry's
// number, which PatternIndex defines, is worked out afresh and in registers: that is quicker than
// updating it through tables, and lets a node take up any pattern at no cost.
#pragma once

#include <array>
#include <cstdint>

#include "npuzzle/ida/pattern_lanes.hpp"
#include "npuzzle/platform/x86_lanes.hpp"

namespace npuzzle::detail {

class Lookups {
 public:
  static constexpr int kMost = 768;
  static constexpr int kPadding = 16;
  using Column = std::array<std::uint32_t, kMost + kPadding>;

  Lookups(const FlatIndex& index, Extensions extensions) : index_(index), extensions_(extensions) {}

  // The lowest bit of each result is its entry. The queries need room for kPadding more.
  NPUZZLE_DETAIL_NOINLINE const std::uint32_t* read(const Queries& queries, int count) {
    request(queries, count);
    for (int i = 0; i < count; ++i) {
      words_[i] = static_cast<std::uint32_t>(*entries_[i] >> bits_[i] % 64);
    }
    return words_.data();
  }

 private:
  void request(const Queries& queries, int count) {
#if defined(NPUZZLE_DETAIL_X86)
    if (extensions_ == Extensions::Avx512) return request_with_avx512(queries, count);
    if (extensions_ == Extensions::Avx2) return request_with_avx2(queries, count);
#endif
    request_in<OneLane>(queries, count);
  }

#if defined(NPUZZLE_DETAIL_X86)
  NPUZZLE_DETAIL_AVX512 void request_with_avx512(const Queries& queries, int count) {
    request_in<SixteenLanes>(queries, count);
  }
  NPUZZLE_DETAIL_AVX2 void request_with_avx2(const Queries& queries, int count) {
    request_in<EightLanes>(queries, count);
  }
#endif

  template <class Lanes>
  NPUZZLE_DETAIL_INLINE void request_in(const Queries& queries, int count) {
    // Lanes past the last repeat the first, so that all that they read exists.
    for (std::uint32_t* column : queries.board) Lanes::store(column + count, column[0]);
    Lanes::store(queries.node_words + count, queries.node_words[0]);
    Lanes::store(queries.patterns + count, queries.patterns[0]);
    // A lookup reads memory twice. The second step runs behind the first, so that both wait while
    // there is arithmetic to do.
    constexpr int kLag = 32;
    for (int i = 0; i < count + kLag; i += Lanes::kCount) {
      if (i < count) {
        index_.most_tiles <= 6 ? request_block<Lanes, 6>(queries, i)
                               : request_block<Lanes, 8>(queries, i);
      }
      if (i >= kLag) request_entry<Lanes>(queries, i - kLag);
    }
  }

  template <class Lanes, int Tiles>
  NPUZZLE_DETAIL_INLINE void request_block(const Queries& queries, int i) {
    using Vector = typename Lanes::Vector;
    const PatternLanes<Lanes> pattern(index_, queries, i);
    const std::array<Vector, Tiles> tiles = pattern.template sorted_keys<Tiles>();

    // The cells' rank among all sets, and the labels' rank among all orders, as by OrderRank.
    Vector row = 0U;
    Vector order = 0U;
    Vector smaller = Lanes::pick(index_.smaller_labels, pattern.size());
    NPUZZLE_DETAIL_UNROLL
    for (unsigned place = 0; place < Tiles; ++place) {
      row = row + Lanes::pick(index_.binomials[place], tiles[place] >> 5U);
      if (place + 1 == Tiles) break;
      const Vector label = tiles[place] & 31U;
      const Vector radix = Lanes::max(pattern.size(), place) - (place - 1);
      order = Lanes::small_product(order, radix) + (smaller >> label & 15U);
      smaller = smaller - (Vector(0x11111110U) << label);
    }
    const Vector blank = pattern.own_blank();
    Lanes::store(&words_[i], Lanes::pick(index_.rows_at, pattern.size()) + row +
                                 Lanes::pick(index_.rows, pattern.size()) * (blank >> 2U));
    // The order, the pattern's size, and the blank's place in its word of regions.
    Lanes::store(&bits_[i], order | pattern.size() << 16U | (blank & 3U) << 20U);
    NPUZZLE_DETAIL_UNROLL
    for (int lane = 0; lane < Lanes::kCount; ++lane) prefetch(index_.blocks() + words_[i + lane]);
  }

  template <class Lanes>
  NPUZZLE_DETAIL_INLINE void request_entry(const Queries& queries, int i) {
    using Vector = typename Lanes::Vector;
    const Vector word = Lanes::gather(index_.blocks(), Lanes::load(&words_[i]));
    const Vector order = Lanes::load(&bits_[i]);
    const Vector region = word >> Lanes::small_product(order >> 20U, 3U) & 7U;
    const Vector block = (word >> 12U) + region;
    const bool is_by_order = index_.indexing == Indexing::ByOrder;
    const Vector major = is_by_order ? order & 0xFFFFU : block;
    const Vector minor = is_by_order ? block : order & 0xFFFFU;
    Lanes::store(&words_[i], major * Lanes::pick(index_.strides, order >> 16U) + (minor >> 6U));
    Lanes::store(&bits_[i], minor);
    const std::uint32_t* patterns = queries.patterns + i;
    NPUZZLE_DETAIL_UNROLL
    for (int lane = 0; lane < Lanes::kCount; ++lane) {
      const std::uint64_t* entry = index_.tables[patterns[lane]] + words_[i + lane];
      entries_[i + lane] = entry;
      prefetch_far(entry);
    }
  }

  const FlatIndex& index_;
  Extensions extensions_;
  alignas(64) Column words_;
  Column bits_;  // Each entry's place in its word, in the low six bits.
  std::array<const std::uint64_t*, kMost + kPadding> entries_;
};

}  // namespace npuzzle::detail
