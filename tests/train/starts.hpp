// The layouts and the boards that the network practises on.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

#include "npuzzle/core/moves.hpp"
#include "train/floats.hpp"

namespace train {

using Random = std::mt19937_64;

inline int between(int least, int most, Random& random) {
  return least + static_cast<int>(random() % (most - least + 1));
}
inline bool chance(int percent, Random& random) { return between(1, 100, random) <= percent; }

// Each doubling is as likely as the next.
inline int on_log_scale(int least, int most, Random& random) {
  const double part = std::uniform_real_distribution<double>()(random);
  return static_cast<int>(least * std::pow((most + 1.0) / least, part));
}

inline Layout random_layout(Random& random) {
  const int rows = on_log_scale(2, 16, random);
  const int fewest = std::max(rows, 10 / rows + 1);
  const int most = npuzzle::kMaxSearchCells / rows;
  const int cols = rows > 3 && chance(55, random) ? rows : on_log_scale(fewest, most, random);
  if (chance(55, random)) return {{rows, cols}, rows * cols - 1};
  if (chance(30, random)) return {{rows, cols}, rows / 2 * cols + cols / 2};
  const int row = between(rows / 2, rows - 1, random);
  return {{rows, cols}, row * cols + between(cols / 2, cols - 1, random)};
}

inline Tiles solved_tiles(const Layout& layout) {
  Tiles tiles(layout.shape.cells());
  std::iota(tiles.begin(), tiles.end(), 0);
  return tiles;
}

inline int blank_of(const Tiles& tiles, const Layout& layout) {
  return static_cast<int>(std::find(tiles.begin(), tiles.end(), layout.home) - tiles.begin());
}

// Any solvable order of the tiles within so many rows and columns of the blank's home.
inline Tiles shuffled(const Layout& layout, int rows, int cols, Random& random) {
  const npuzzle::Shape shape = layout.shape;
  std::vector<int> cells;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (std::abs(shape.row(cell) - shape.row(layout.home)) <= rows &&
        std::abs(shape.col(cell) - shape.col(layout.home)) <= cols) {
      cells.push_back(cell);
    }
  }
  Tiles tiles = solved_tiles(layout);
  int swaps = 0;
  for (int i = 1; i < std::ssize(cells); ++i) {
    const int other = between(0, i, random);
    swaps += other != i ? 1 : 0;
    std::swap(tiles[cells[i]], tiles[cells[other]]);
  }
  const int blank = blank_of(tiles, layout);
  std::erase(cells, blank);
  if ((swaps + shape.distance(blank, layout.home)) % 2 != 0) {
    std::swap(tiles[cells[0]], tiles[cells[1]]);
  }
  return tiles;
}

// The end of a random walk from the goal.
inline Tiles walked(const Layout& layout, const npuzzle::detail::Neighbours& neighbours,
                    Random& random) {
  Tiles tiles = solved_tiles(layout);
  int blank = layout.home;
  int came_from = npuzzle::kNoCell;
  for (int left = on_log_scale(3, 16 * layout.shape.cells(), random); left > 0;) {
    const int from = neighbours(blank, npuzzle::kMoves[random() % 4]);
    if (from == npuzzle::kNoCell || from == came_from) continue;
    std::swap(tiles[blank], tiles[from]);
    came_from = std::exchange(blank, from);
    --left;
  }
  return tiles;
}

}  // namespace train
