// A partial goal as its searches see it, and the groups of its tiles that get a table.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "npuzzle/core/goal.hpp"
#include "npuzzle/core/metric.hpp"

namespace npuzzle::detail::partial {

constexpr int kMaxGroups = 6;

// The goal's tiles are numbered from 0 in the order of their cells.
struct Target {
  Target(const Goal& goal, Metric counted)
      : shape(goal.shape()), metric(counted), neighbours(shape) {
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const bool is_tile = goal[cell] != kAnyTile && goal[cell] != kBlank;
      if (is_tile) homes.push_back(cell);
      if (is_tile) names.push_back(goal[cell]);
      for (int from = 0; is_tile && from < shape.cells(); ++from) {
        distances.push_back(static_cast<std::uint8_t>(shape.distance(from, cell)));
      }
      ends_blank.push_back(goal[cell] == goal.kind(kBlank));
    }
  }

  int tiles() const { return static_cast<int>(homes.size()); }
  int distance(int tile, int cell) const { return distances[tile * shape.cells() + cell]; }

  Shape shape;
  Metric metric;
  Neighbours neighbours;
  std::vector<Tile> names;
  std::vector<int> homes;
  std::vector<std::uint8_t> distances;
  std::vector<char> ends_blank;  // By cell: whether the blank may end there.
};

using Group = std::vector<int>;

// Runs of `size` tiles, spread over the named ones as they come by rows, and then by columns.
inline std::vector<Group> groups_of(const Target& target, int size) {
  const int runs = std::min((target.tiles() + size - 1) / size, kMaxGroups / 2);
  Group order(target.tiles());
  std::iota(order.begin(), order.end(), 0);
  std::vector<Group> groups;
  const auto add = [&](Group group) {
    std::sort(group.begin(), group.end());
    if (std::count(groups.begin(), groups.end(), group) == 0) groups.push_back(group);
  };
  for (int way = 0; way < 2; ++way) {
    for (int run = 0; run < runs; ++run) {
      const auto first = order.begin() + run * (target.tiles() - size) / std::max(runs - 1, 1);
      add(Group(first, first + size));
    }
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
      return target.shape.col(target.homes[a]) < target.shape.col(target.homes[b]);
    });
  }
  // Along one line, add those with both ends: they take the blank to and fro.
  if (groups.size() == 2 && size > 1) {
    for (const int first_ones : {size / 2, size - size / 2}) {
      Group group = order;
      group.erase(group.begin() + first_ones, group.end() - (size - first_ones));
      add(group);
    }
  }
  return groups;
}

}  // namespace npuzzle::detail::partial
