// A beam's bookkeeping. Each place in a level has a "fan" of numbers for its children: four for the
// directions of a step, the next four for slides of two steps, and so on. Children stay in that
// order, so memory is read from front to back, and siblings find their weights in the cache.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "npuzzle/core/moves.hpp"
#include "platform/cpu.hpp"
#include "platform/memory.hpp"

namespace npuzzle::detail {

constexpr std::int32_t kNoChild = std::numeric_limits<std::int32_t>::max();  // As an estimate.

inline int steps_of(std::uint32_t child, std::uint32_t fan) {
  return static_cast<int>(child % fan / 4 + 1);
}

// Lists the children with the lowest estimates, at most `room`, by counting them in narrow bands.
// Returns how many there were to choose from.
inline std::size_t list_lowest(std::span<const std::int32_t> estimates, std::int32_t lowest,
                               std::size_t room, std::vector<std::uint32_t>& list) {
  constexpr std::int64_t kBands = 1024;
  const auto band = [&](std::uint32_t child) {
    return std::min((std::int64_t{estimates[child]} - lowest) >> 2, kBands - 1);
  };
  list.resize(estimates.size());
  std::size_t count = 0;
  for (std::uint32_t child = 0; child < estimates.size(); ++child) {
    list[count] = child;
    count += estimates[child] != kNoChild ? 1 : 0;
  }
  std::array<std::uint32_t, kBands> counts = {};
  for (std::size_t i = 0; i < count; ++i) ++counts[band(list[i])];
  std::int64_t last = 0;
  for (; last < kBands - 1 && counts[last] < room; ++last) room -= counts[last];
  std::size_t passed = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const std::int64_t own = band(list[passed] = list[i]);
    passed += own < last ? 1 : 0;
    if (own == last && room > 0) {
      ++passed;
      --room;
    }
  }
  list.resize(passed);
  return count;
}

// A forgetful set of positions' hashes: missing a repeat only wastes a place in the beam.
class RecentPositions {
 public:
  static constexpr std::size_t kBytesPerPlace = 32;  // At most.

  explicit RecentPositions(std::size_t width)
      : size_(std::bit_ceil(std::max<std::size_t>(4 * width, 8192))),
        marks_(allocate_words<std::uint32_t>(size_)) {}

  // A position's hash is the exclusive or of these, so a slide changes it in two steps.
  static std::uint64_t tile_hash(std::uint64_t tile, int cell) {
    const std::uint64_t mixed = (tile << 8 | cell) * 0x9E3779B97F4A7C15ULL;
    return (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9ULL;
  }

  NPUZZLE_DETAIL_INLINE void expect(std::uint64_t hash) const {
    prefetch(&marks_.get()[slot(hash)]);
  }
  bool contains(std::uint64_t hash) const { return marks_.get()[slot(hash)] == mark(hash); }
  // Returns whether it is new.
  bool insert(std::uint64_t hash) {
    return std::exchange(marks_.get()[slot(hash)], mark(hash)) != mark(hash);
  }

 private:
  std::size_t slot(std::uint64_t hash) const { return hash >> 32 & (size_ - 1); }
  static std::uint32_t mark(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash >> 4) | 1;
  }

  std::size_t size_;
  std::shared_ptr<std::uint32_t> marks_;
};

// Which children each level kept. A bit for each is enough to find the way back.
class Ancestry {
 public:
  std::size_t depth() const { return kept_.size(); }

  void add_level(std::size_t numbers, const std::vector<std::uint32_t>& children) {
    std::vector<std::uint32_t>& bits = kept_.emplace_back((numbers + 31) / 32);
    for (const std::uint32_t child : children) bits[child / 32] |= 1U << child % 32;
  }

  // To a child that is `moves` from the start.
  Path path_to(std::size_t moves, std::size_t child, std::uint32_t fan) const {
    Path path;
    while (moves-- > 0) {
      path.insert(path.end(), steps_of(static_cast<std::uint32_t>(child), fan), kMoves[child % 4]);
      if (moves > 0) child = nth_bit(kept_[moves - 1], static_cast<int>(child / fan));
    }
    return {path.rbegin(), path.rend()};
  }

 private:
  static std::size_t nth_bit(const std::vector<std::uint32_t>& bits, int n) {
    std::size_t word = 0;
    for (; n >= std::popcount(bits[word]); ++word) n -= std::popcount(bits[word]);
    std::uint32_t rest = bits[word];
    for (; n > 0; --n) rest &= rest - 1;
    return 32 * word + std::countr_zero(rest);
  }

  std::vector<std::vector<std::uint32_t>> kept_;
};

}  // namespace npuzzle::detail
