// Goals that more than one board matches: those with open cells, and those with equal tiles.
#pragma once

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>
#include <vector>

#include "npuzzle/core/goal.hpp"
#include "npuzzle/core/solvability.hpp"
#include "npuzzle/text/write.hpp"

namespace npuzzle {

// `tiles` has kAnyTile on the open cells, where any tile may end, or the blank. Throws
// std::invalid_argument unless the shape is valid and holds each tile at most once.
struct PartialGoal : Goal {
  PartialGoal(Shape shape, const std::vector<Tile>& tiles)
      : Goal(Board(shape, filled(tiles)), is_open(tiles) ? kinds_in(tiles) : std::vector<Tile>()) {}

 private:
  // Only one tile can end on a lone open cell.
  static bool is_open(const std::vector<Tile>& tiles) {
    return std::count(tiles.begin(), tiles.end(), kAnyTile) > 1;
  }

  static std::vector<Tile> kinds_in(const std::vector<Tile>& tiles) {
    std::vector<Tile> kinds(tiles.size(), kAnyTile);
    for (const Tile tile : tiles) {
      if (tile < kinds.size()) kinds[tile] = tile;
    }
    return kinds;
  }

  static std::vector<Tile> filled(std::vector<Tile> tiles) {
    const std::vector<Tile> kinds = kinds_in(tiles);
    Tile free = 0;
    for (Tile& tile : tiles) {
      if (tile != kAnyTile) continue;
      while (kinds[free] != kAnyTile) ++free;
      tile = free++;
    }
    return tiles;
  }
};

// Throws std::out_of_range at a cell that the board lacks.
inline PartialGoal with_open_cells(const Board& whole, const std::vector<int>& cells) {
  std::vector<Tile> tiles = whole.tiles();
  for (const int cell : cells) tiles.at(cell) = kAnyTile;
  return {whole.shape(), tiles};
}

// Tile t has numbers[t] written on it, and tiles with the same number may change places. Throws
// std::invalid_argument unless the blank has 0, and each tile a number from 1 to kMaxNumber.
struct EqualTiles : Goal {
  static constexpr Tile kMaxNumber = 999;

  EqualTiles(const Board& whole, const std::vector<Tile>& numbers) : Goal(whole, numbers) {
    const auto is_number = [](Tile number) { return number >= 1 && number <= kMaxNumber; };
    if (numbers.size() != whole.tiles().size() || numbers[kBlank] != 0 ||
        !std::all_of(numbers.begin() + 1, numbers.end(), is_number)) {
      throw std::invalid_argument("equal tiles have numbers from 1 to 999, and one blank");
    }
  }
};

// A board that matches the goal, and that `start` can reach if it can reach any. Swapping two tiles
// always changes the parity. Swapping a tile and the blank does so only if their cells have the
// same colour on a chessboard, so the blank's cell is tried last.
inline Board reachable_example(const Board& start, const Goal& goal) {
  const Board& example = goal.example();
  if (goal.is_whole() || is_solvable(start, example)) return example;
  std::vector<Tile> tiles = example.tiles();
  std::map<Tile, int> first_cell;
  for (int place = 1; place <= goal.shape().cells(); ++place) {
    const int cell = (example.blank() + place) % goal.shape().cells();
    const auto first = first_cell.emplace(goal[cell], cell);
    if (first.second) continue;
    std::swap(tiles[cell], tiles[first.first->second]);
    break;
  }
  return {goal.shape(), tiles};
}

// O(cells log cells). Throws std::invalid_argument if the shapes differ.
inline bool is_solvable(const Board& start, const Goal& goal) {
  return is_solvable(start, reachable_example(start, goal));
}

}  // namespace npuzzle
