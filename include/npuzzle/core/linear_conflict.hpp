// Manhattan distance, plus two moves for each tile that must leave its home row or column so that
// the rest of that line can pass into order. Counting conflicting pairs would overestimate, since
// one tile that steps aside can settle several.
#pragma once

#include <algorithm>
#include <vector>

#include "npuzzle/core/manhattan.hpp"

namespace npuzzle {

class LinearConflict {
 public:
  explicit LinearConflict(const Goal& goal)
      : manhattan_(goal), shape_(goal.shape()), home_(goal.example().cells()) {
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      at_.push_back({shape_.row(cell), shape_.rows + shape_.col(cell)});
    }
    // Only a tile with a single home has to pass others.
    for (int tile = 0; tile < shape_.cells(); ++tile) {
      int homes = 0;
      for (int cell = 0; cell < shape_.cells(); ++cell) {
        homes += manhattan_.cost_at(tile, cell) == 0;
      }
      wants_.push_back(homes == 1 ? at_[home_[tile]] : Lines{-1, -1});
    }
  }

  static bool admissible() { return true; }

  template <class State>
  int estimate(const State& state) const {
    int sum = manhattan_.estimate(state);
    for (int line = 0; line < shape_.rows + shape_.cols; ++line) {
      sum += 2 * must_leave(state, line, kNoCell, kBlank);
    }
    return sum;
  }

  // A slide keeps every line's order, so it matters only if the tile enters or leaves a home line.
  template <class State>
  int after(int estimate, const State& state, Slide slide) const {
    estimate = manhattan_.after(estimate, state, slide);
    const auto across = at_[slide.from].row == at_[slide.to].row ? &Lines::col : &Lines::row;
    const int line = wants_[slide.tile].*across;
    const bool enters = at_[slide.to].*across == line;
    if (!enters && at_[slide.from].*across != line) return estimate;
    const int cell = enters ? slide.to : slide.from;
    const int with_tile = must_leave(state, line, cell, slide.tile);
    if (with_tile == 0) return estimate;
    const int detour = 2 * (with_tile - must_leave(state, line, cell, kBlank));
    return enters ? estimate + detour : estimate - detour;
  }

 private:
  // Lines are numbered rows first, then columns.
  struct Lines {
    int row;
    int col;
  };

  // Counts as if `changed_cell` held `new_tile`. Of the line's own tiles, those that may stay form
  // the longest increasing subsequence of homes.
  template <class State>
  int must_leave(const State& state, int line, int changed_cell, Tile new_tile) const {
    const bool is_row = line < shape_.rows;
    const int first = is_row ? line * shape_.cols : line - shape_.rows;
    const int end = is_row ? first + shape_.cols : shape_.cells();
    int tails[kMaxSearchCells];  // The least home that ends an increasing run of each length.
    int staying = 0;
    int own = 0;
    for (int cell = first; cell < end; cell += is_row ? 1 : shape_.cols) {
      const Tile tile = cell == changed_cell ? new_tile : state[cell];
      if ((is_row ? wants_[tile].row : wants_[tile].col) != line) continue;
      int length = staying;
      while (length > 0 && tails[length - 1] > home_[tile]) --length;
      tails[length] = home_[tile];
      staying = std::max(staying, length + 1);
      ++own;
    }
    return own - staying;
  }

  Manhattan manhattan_;
  Shape shape_;
  std::vector<int> home_;     // By tile.
  std::vector<Lines> at_;     // By cell.
  std::vector<Lines> wants_;  // By tile.
};

}  // namespace npuzzle
