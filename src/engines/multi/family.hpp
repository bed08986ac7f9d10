// The tables of the multi-tile metric: three databases for each shape and row of the goal's blank.
// Each level has one more colour.
#pragma once

#include <algorithm>
#include <array>
#include <cstdio>
#include <numeric>
#include <vector>

#include "engines/job.hpp"
#include "engines/multi/search.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle::detail::multi {

constexpr double kSecondsPerNode = 40e-9;  // To search it, or to build its entry.
constexpr int kFewestColours = 2;
constexpr int kMostColours = 4;

// The goal's row node in each view. Blocks are strongest by themselves; rows and columns together
// tell nearly all tiles apart, so few nodes pass for the goal in all three.
inline std::array<Colours, kViews> colourings(Shape shape, int blank_row, int colours) {
  const int tiles = shape.cells() - 1;
  const int blank = (blank_row + 1) * shape.cols - 1;
  const auto cell = [&](int place) { return place < blank ? place : place + 1; };
  const auto paint = [&](auto key, bool in_turn) {
    std::vector<int> places(tiles);
    std::iota(places.begin(), places.end(), 0);
    std::stable_sort(places.begin(), places.end(),
                     [&](int a, int b) { return key(cell(a)) < key(cell(b)); });
    Colours painted = 0;
    for (int i = 0; i < tiles; ++i) {
      painted |= static_cast<Colours>(in_turn ? i % colours : i * colours / tiles) << 2 * places[i];
    }
    return painted;
  };
  const auto by_blocks = [&](int at) { return shape.row(at) / 2 * shape.cols + shape.col(at); };
  const auto by_rows = [&](int at) { return shape.row(at); };
  const auto by_columns = [&](int at) { return shape.col(at); };
  // On a board two cells wide, the blocks would repeat another view.
  const Colours first = shape.cols == 2 ? paint(by_rows, true) : paint(by_blocks, shape.rows == 2);
  return {first, paint(by_rows, false), paint(by_columns, false)};
}

// The orders of the tiles in any of those views.
inline double count_orders(int tiles, int colours) {
  double orders = 1;
  for (int i = 0; i < tiles; ++i) {
    const int alike = i / colours + 1;
    orders = orders * (i + 1) / alike;
  }
  return orders;
}

inline Level colour_level(Shape shape, int blank_row, int colours, Cores& cores) {
  constexpr int kIndexBytes = 8;  // For each order of half of the tiles.
  const double entries = count_orders(shape.cells() - 1, colours) * (shape.rows + shape.cols);
  const std::array<Colours, kViews> goals = colourings(shape, blank_row, colours);
  Level level;
  for (const Colours goal : goals) {
    const auto recipe = [=, &cores] {
      const auto own = std::make_shared<const Database>(shape, blank_row, goal);
      const auto build = [own, &cores, builder = std::shared_ptr<DatabaseBuilder>()](
                             const FileProgress& keep_going) mutable {
        if (!builder) builder = std::make_shared<DatabaseBuilder>(*own);
        return builder->run(cores, keep_going);
      };
      return Recipe{own->words(), build};
    };
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "-multi-%d-%08x", blank_row, goal);
    level.tables.push_back({to_text(shape) + text.data(), entries / 8,
                            (DatabaseBuilder::kCopies - 1) * entries / 8, entries * kSecondsPerNode,
                            recipe, colours > kFewestColours});
  }
  level.assemble = [=](const std::vector<Words>& words) {
    auto views = std::make_shared<Views>();
    for (int view = 0; view < kViews; ++view) {
      views->emplace_back(shape, blank_row, goals[view]).bits = words[view].data.get();
    }
    return views;
  };
  level.own_bytes = colours > kFewestColours ? kViews * (kIndexBytes << shape.cells()) : 0;
  level.share = 0.25;
  return level;
}

inline std::shared_ptr<Ladder> colour_ladder(const Job& job, const Board& goal) {
  const int blank_row = goal.shape().row(goal.blank());
  const std::string name = to_text(goal.shape()) + " multi " + std::to_string(blank_row);
  return job.resources.ladder(name, job.is_repeatable(), [&] {
    std::vector<Level> levels;
    for (int colours = kFewestColours; colours <= kMostColours; ++colours) {
      levels.push_back(colour_level(goal.shape(), blank_row, colours, job.resources.cores));
    }
    return levels;
  });
}

}  // namespace npuzzle::detail::multi
