// Breadth-first search from all the boards that match a goal, in either metric, on up to 10 cells.
// It shares no code with the library.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <unordered_map>
#include <vector>

#include "support/oracle.hpp"

namespace oracle {

constexpr std::uint32_t kAny = ~0U;

class GoalDistances {
 public:
  GoalDistances(const Tiles& goal, int cols, bool multi) : cells_(static_cast<int>(goal.size())) {
    plant(goal, 0);
    for (std::size_t next = 0; next < order_.size(); ++next) {
      const std::uint64_t from = order_[next];
      const int distance = distances_[from] + 1;
      int blank = 0;
      while ((from >> 4 * blank & 15) != 0) ++blank;
      for (const int step : {-cols, -1, 1, cols}) {
        std::uint64_t board = from;
        for (int to = blank + step; to >= 0 && to < cells_; to += step) {
          if (std::abs(step) == 1 && to / cols != blank / cols) break;
          const std::uint64_t tile = board >> 4 * to & 15;
          board ^= tile << 4 * to | tile << 4 * (to - step);
          if (distances_.emplace(board, distance).second) order_.push_back(board);
          if (!multi) break;
        }
      }
    }
  }

  // -1 if unsolvable.
  int operator()(const Tiles& tiles) const {
    const auto found = distances_.find(packed(tiles));
    return found == distances_.end() ? -1 : found->second;
  }

  // The boards that can reach the goal, the nearest first.
  std::size_t size() const { return order_.size(); }
  Tiles board(std::size_t index) const {
    Tiles tiles;
    for (int cell = 0; cell < cells_; ++cell) tiles.push_back(order_[index] >> 4 * cell & 15);
    return tiles;
  }

 private:
  static std::uint64_t packed(const Tiles& tiles) {
    return std::accumulate(tiles.rbegin(), tiles.rend(), std::uint64_t{0},
                           [](std::uint64_t high, std::uint32_t tile) { return high << 4 | tile; });
  }

  void plant(Tiles goal, int cell) {
    if (cell == cells_) {
      distances_[order_.emplace_back(packed(goal))] = 0;
    } else if (goal[cell] != kAny) {
      plant(goal, cell + 1);
    } else {
      for (std::uint32_t tile = 0; tile < goal.size(); ++tile) {
        if (std::count(goal.begin(), goal.end(), tile) > 0) continue;
        goal[cell] = tile;
        plant(goal, cell + 1);
        goal[cell] = kAny;
      }
    }
  }

  int cells_;
  std::vector<std::uint64_t> order_;
  std::unordered_map<std::uint64_t, int> distances_;
};

}  // namespace oracle
