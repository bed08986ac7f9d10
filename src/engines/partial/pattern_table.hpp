// Pattern databases for a partial goal. Most moves toward one slide tiles that it does not name,
// which additive databases would not count. So each of these counts every move that a group of the
// named tiles needs, and the largest is the estimate.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "npuzzle/core/goal.hpp"
#include "npuzzle/core/metric.hpp"
#include "platform/memory.hpp"

namespace npuzzle::detail::partial {

using Group = std::vector<int>;  // Of tiles, each known by its home.

constexpr int kMaxGroups = 6;
constexpr int kMaxGroupSize = 7;
constexpr int kMaxTableCells = 64;

// All the tiles that the goal names.
inline Group homes_of(const Goal& goal) {
  Group homes;
  for (int cell = 0; cell < goal.shape().cells(); ++cell) {
    if (goal[cell] != kAnyTile && goal[cell] != kBlank) homes.push_back(cell);
  }
  return homes;
}

// An entry's number has a digit for each cell: lowest the first tile's, then the blank's, and then
// those of the other tiles. Some entries put two tiles on a cell, and go unused.
struct PatternTable {
  // Of a tile's cell in an entry's number, or 0 if it is of another group. kNoCell means the blank.
  std::uint32_t weight(int home) const {
    if (home == kNoCell) return cells;
    std::uint32_t unit = cells;
    for (std::size_t i = 1; i < group.size(); ++i) {
      unit *= cells;
      if (group[i] == home) return unit;
    }
    return group[0] == home ? 1 : 0;
  }

  // An entry that the build did not reach is at least 255 moves away.
  int distance(std::uint32_t entry) const { return (depths[entry] + 255) % 256; }

  std::uint32_t cells;
  Group group;
  std::uint8_t* depths;  // One more than the distance.
};

// Breadth-first from the goal, a row at a time: the entries that differ only in the lowest digit.
class PatternBuilder {
 public:
  static constexpr int kScratchPerRow = 24;  // Bytes.

  PatternBuilder(const Goal& goal, Metric metric, const PatternTable& table)
      : neighbours_(goal.shape()),
        metric_(metric),
        cells_(table.cells),
        rows_(std::max(cells_, table.weight(table.group.back()))),
        depths_(table.depths),
        scratch_(allocate_words<Cells>(3 * std::size_t{rows_})),
        now_(scratch_.get()),
        next_(now_ + rows_),
        seen_(next_ + rows_) {
    std::uint32_t entry = 0;
    for (const int home : table.group) entry += home * table.weight(home);
    for (int blank = 0; blank < goal.shape().cells(); ++blank) {
      if (goal[blank] == goal.kind(kBlank)) now_[entry / cells_ + blank] = only(entry % cells_);
    }
  }

  bool is_done() const { return depth_ == 256; }
  double share_done() const { return std::min(1.0, depth_ / (3.0 * cells_)); }  // Roughly.

  // Some milliseconds of work.
  void advance() {
    constexpr int kBlocks = 1 << 15;
    for (int blocks = 0; blocks < kBlocks && !is_done(); ++blocks) {
      grew_ |= expand(block_);
      if (++block_ < rows_ / cells_) continue;
      block_ = 0;
      std::swap(now_, next_);
      depth_ = std::exchange(grew_, false) ? depth_ + 1 : 256;
    }
  }

 private:
  using Cells = std::uint64_t;  // Those of the first tile, within a row.

  static Cells only(std::uint32_t cell) { return Cells{1} << cell; }

  // A block is the rows with the other tiles on the same cells. Returns whether any entry was new.
  bool expand(std::uint32_t block) {
    const std::uint32_t first = block * cells_;
    Cells active = 0;
    for (std::uint32_t blank = 0; blank < cells_; ++blank) {
      active |= Cells{(now_[first + blank] &= ~seen_[first + blank]) != 0} << blank;
    }
    if (active == 0) return false;
    std::array<std::uint32_t, kMaxTableCells> unit_on = {};  // A tile's weight in a row's number.
    for (std::uint32_t unit = cells_; unit < rows_; unit *= cells_, block /= cells_) {
      unit_on[block % cells_] = unit;
    }
    for (; active != 0; active &= active - 1) {
      const int blank = std::countr_zero(active);
      const Cells fresh = std::exchange(now_[first + blank], 0);
      seen_[first + blank] |= fresh;
      std::uint8_t* const depths = depths_ + (first + blank) * cells_;
      for (Cells rest = fresh; rest != 0; rest &= rest - 1) {
        depths[std::countr_zero(rest)] = static_cast<std::uint8_t>(depth_);
      }
      for (const Move move : kMoves) {
        std::uint32_t row = first + blank;
        Cells moved = fresh;
        for (int from = blank, to = 0; (to = neighbours_(from, move)) != kNoCell; from = to) {
          row += (to - from) * (1 - unit_on[to]);
          moved ^= (moved >> to & 1) * (only(to) | only(from));
          next_[row] |= moved;
          if (metric_ == Metric::Single) break;
        }
      }
    }
    return true;
  }

  Neighbours neighbours_;
  Metric metric_;
  std::uint32_t cells_;
  std::uint32_t rows_;
  std::uint8_t* depths_;
  std::shared_ptr<Cells> scratch_;
  Cells* now_;  // By row, as are the next two.
  Cells* next_;
  Cells* seen_;
  int depth_ = 1;
  std::uint32_t block_ = 0;  // The next one of this layer.
  bool grew_ = false;
};

}  // namespace npuzzle::detail::partial
