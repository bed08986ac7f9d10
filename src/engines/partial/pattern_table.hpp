// Pattern databases for a partial goal. Most moves toward one slide tiles that it does not name,
// which additive databases would not count. So each of these counts every move that a group of the
// named tiles needs, and the largest is the estimate.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "engines/partial/target.hpp"
#include "platform/memory.hpp"

namespace npuzzle::detail::partial {

// An entry's number has a digit for each cell: lowest the first tile's, then the blank's, and then
// those of the other tiles.
class PatternTable {
 public:
  static constexpr int kMaxCells = 64;
  static constexpr int kMaxTiles = 7;

  static double entries(Shape shape, int tiles) { return std::pow(shape.cells(), tiles + 1); }

  // `words` has a byte for each entry, and must outlive this.
  PatternTable(const Target& target, const Group& group, std::uint64_t* words)
      : rows_(target.shape.cells()),
        weights_(target.tiles()),
        depths_(reinterpret_cast<std::uint8_t*>(words)) {
    weights_[group[0]] = 1;
    for (std::size_t i = 1; i < group.size(); ++i) {
      weights_[group[i]] = rows_ *= target.shape.cells();
    }
  }

  // Of a tile's cell in an entry's number: 0 for those of other groups.
  std::uint32_t weight(int tile) const { return weights_[tile]; }

  // An entry that the build did not reach is at least 255 moves away.
  int distance(std::uint32_t entry) const { return (depths_[entry] + 255) % 256; }

 private:
  friend class PatternBuilder;

  std::uint32_t rows_;  // Of entries that differ in the lowest digit. Some put two tiles on a cell.
  std::vector<std::uint32_t> weights_;
  std::uint8_t* depths_;  // One more than the distance.
};

// Breadth-first from the goal, a row of entries at a time.
class PatternBuilder {
 public:
  static constexpr int kScratchPerRow = 24;  // Bytes.

  PatternBuilder(const Target& target, const PatternTable& table)
      : target_(target),
        cells_(target.shape.cells()),
        rows_(table.rows_),
        depths_(table.depths_),
        scratch_(allocate_words<Cells>(3 * std::size_t{rows_})),
        layers_{scratch_.get(), scratch_.get() + rows_, scratch_.get() + 2 * std::size_t{rows_}} {
    std::uint32_t goal = 0;
    for (int tile = 0; tile < target.tiles(); ++tile) {
      goal += target.homes[tile] * table.weight(tile);
    }
    for (std::uint32_t blank = 0; blank < cells_; ++blank) {
      if (target.ends_blank[blank] != 0) layers_.now[goal / cells_ + blank] = only(goal % cells_);
    }
  }

  bool is_done() const { return layers_.depth == 256; }
  double share_done() const { return std::min(1.0, layers_.depth / (3.0 * cells_)); }  // Roughly.

  // Some milliseconds of work.
  void advance() {
    constexpr int kBlocks = 1 << 15;
    for (int blocks = 0; blocks < kBlocks && !is_done(); ++blocks) {
      grew_ |= expand(block_, layers_);
      if (++block_ < rows_ / cells_) continue;
      block_ = 0;
      std::swap(layers_.now, layers_.next);
      layers_.depth = std::exchange(grew_, false) ? layers_.depth + 1 : 256;
    }
  }

 private:
  using Cells = std::uint64_t;  // Those of the first tile, within a row.

  struct Layers {
    Cells* now;
    Cells* next;
    Cells* seen;
    int depth = 1;
  };

  static Cells only(std::uint32_t cell) { return Cells{1} << cell; }

  // A block is the rows with the other tiles on the same cells. Returns whether any entry was new.
  bool expand(std::uint32_t block, const Layers& layers) {
    const std::uint32_t first = block * cells_;
    Cells active = 0;
    for (std::uint32_t blank = 0; blank < cells_; ++blank) {
      active |= Cells{(layers.now[first + blank] &= ~layers.seen[first + blank]) != 0} << blank;
    }
    if (active == 0) return false;
    std::array<std::uint32_t, PatternTable::kMaxCells> unit_on =
        {};  // A tile's weight in a row's number.
    for (std::uint32_t unit = cells_; unit < rows_; unit *= cells_, block /= cells_) {
      unit_on[block % cells_] = unit;
    }
    for (; active != 0; active &= active - 1) {
      const int blank = std::countr_zero(active);
      const Cells fresh = settle(first + blank, layers);
      for (const Move move : kMoves) {
        std::uint32_t row = first + blank;
        Cells moved = fresh;
        for (int from = blank, to = 0; (to = target_.neighbours(from, move)) != kNoCell;
             from = to) {
          row += (to - from) * (1 - unit_on[to]);
          moved ^= (moved >> to & 1) * (only(to) | only(from));
          layers.next[row] |= moved;
          if (target_.metric == Metric::Single) break;
        }
      }
    }
    return true;
  }

  // Gives a row's new entries their distance, and returns them.
  Cells settle(std::uint32_t row, const Layers& layers) {
    std::uint8_t* const depths = depths_ + row * cells_;
    const Cells fresh = std::exchange(layers.now[row], 0);
    layers.seen[row] |= fresh;
    for (Cells rest = fresh; rest != 0; rest &= rest - 1) {
      depths[std::countr_zero(rest)] = static_cast<std::uint8_t>(layers.depth);
    }
    return fresh;
  }

  const Target& target_;
  std::uint32_t cells_;
  std::uint32_t rows_;
  std::uint8_t* depths_;
  std::shared_ptr<Cells> scratch_;
  Layers layers_;
  std::uint32_t block_ = 0;  // The next one of this layer.
  bool grew_ = false;
};

}  // namespace npuzzle::detail::partial
