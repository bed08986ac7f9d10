// Reads pattern databases for many boards at once, each lane with a pattern of its own. An entry's
// number, which PatternIndex defines, is worked out afresh and in registers: that is quicker than
// updating it through tables, and lets a node take up any pattern at no cost.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "engines/ida/pattern_halves.hpp"
#include "platform/x86_lanes.hpp"

namespace npuzzle::detail {

class Lookups {
 public:
  Lookups(const FlatIndex& index, Extensions extensions) : index_(index), extensions_(extensions) {}

  // The lowest bit of each result is its entry. It overwrites some queries after the last.
  NPUZZLE_DETAIL_NOINLINE const std::uint32_t* read(Queries& queries, int count) {
    if (index_.most_tiles <= 6) {
      with_lanes(extensions_, [&]<class Lanes>(Lanes) { request<Lanes, 6>(queries, count); });
    } else {
      with_lanes(extensions_, [&]<class Lanes>(Lanes) { request<Lanes, 8>(queries, count); });
    }
    for (int i = 0; i < count; ++i) {
      words_[i] = static_cast<std::uint32_t>(*entries_[i] >> bits_[i] % 64);
    }
    return words_.data();
  }

 private:
  // A lookup reads memory twice. The second step runs behind the first, so that both wait while
  // there is arithmetic to do.
  static constexpr int kLag = 32;

  template <class Lanes, unsigned Tiles>
  NPUZZLE_DETAIL_INLINE void request(Queries& queries, int count) {
    using Ranker = std::conditional_t<Lanes::kCount == 4 || Lanes::kCount == 8,
                                      PatternHalves<Lanes, Tiles>, PatternLanes<Lanes, Tiles>>;
    // The second step is mostly gathers, so where there are none it is quicker one by one.
    using Second = std::conditional_t<Lanes::kCount == 4, OneLane, Lanes>;
    constexpr int kStep = Ranker::kVectors * Lanes::kCount;
    NPUZZLE_DETAIL_UNROLL
    for (int at = 0; at < kStep; at += Lanes::kCount) pad<Lanes>(queries, count + at);
    for (int i = 0; i < count + kLag; i += kStep) {
      if (i < count) {
        const auto ranked = Ranker::ranks(index_, queries, i);
        NPUZZLE_DETAIL_UNROLL
        for (int at = 0; at < kStep; at += Lanes::kCount) {
          request_block<Lanes>(ranked[at / Lanes::kCount], i + at);
        }
      }
      if (i < kLag) continue;
      NPUZZLE_DETAIL_UNROLL
      for (int at = 0; at < kStep; at += Second::kCount) {
        request_entry<Second>(queries, i - kLag + at);
      }
    }
  }

  // Lanes past the last repeat the first, so that all that they read exists.
  template <class Lanes>
  NPUZZLE_DETAIL_INLINE static void pad(Queries& queries, int at) {
    NPUZZLE_DETAIL_UNROLL
    for (int part = 0; part <= kNodeWord; ++part) {
      Lanes::store(&queries.nodes[part][at], queries.nodes[part][0]);
    }
    Lanes::store(&queries.patterns[at], queries.patterns[0]);
  }

  template <class Lanes>
  NPUZZLE_DETAIL_INLINE void request_block(const Ranks<typename Lanes::Vector>& ranked, int i) {
    const auto& [row, order, size, blank] = ranked;
    Lanes::store(&words_[i], Lanes::pick(index_.rows_at, size) + row +
                                 Lanes::pick(index_.rows, size) * (blank >> 2U));
    // With the order go the pattern's size, and the blank's place in its word of regions.
    Lanes::store(&bits_[i], order | size << 16U | (blank & 3U) << 20U);
    const std::uint32_t* words = &words_[i];
    NPUZZLE_DETAIL_UNROLL
    for (int lane = 0; lane < Lanes::kCount; ++lane) prefetch(index_.blocks() + words[lane]);
  }

  template <class Lanes>
  NPUZZLE_DETAIL_INLINE void request_entry(const Queries& queries, int i) {
    using Vector = typename Lanes::Vector;
    const Vector word = Lanes::gather(index_.blocks(), Lanes::load(&words_[i]));
    const Vector order = Lanes::load(&bits_[i]);
    const Vector region = word >> (3U * (order >> 20U)) & 7U;
    const Vector block = (word >> 12U) + region;
    const bool is_by_order = index_.indexing == Indexing::ByOrder;
    const Vector major = is_by_order ? order & 0xFFFFU : block;
    const Vector minor = is_by_order ? block : order & 0xFFFFU;
    Lanes::store(&words_[i], major * Lanes::pick(index_.strides, order >> 16U) + (minor >> 6U));
    Lanes::store(&bits_[i], minor);
    NPUZZLE_DETAIL_UNROLL
    for (int lane = 0; lane < Lanes::kCount; ++lane) {
      const std::uint64_t* entry = index_.tables[queries.patterns[i + lane]] + words_[i + lane];
      entries_[i + lane] = entry;
      prefetch_far(entry);
    }
  }

  const FlatIndex& index_;
  Extensions extensions_;
  alignas(64) Queries::Column words_;
  Queries::Column bits_;  // Each entry's place in its word, in the low six bits.
  std::array<const std::uint64_t*, Queries::kMost + Queries::kPadding> entries_;
};

}  // namespace npuzzle::detail
