// A position of the puzzle: each of the tiles 0..cells-1 once, row by row.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "npuzzle/core/moves.hpp"
#include "npuzzle/core/shape.hpp"

namespace npuzzle {

using Tile = std::uint32_t;
constexpr Tile kBlank = 0;

// A move as the tile sees it: `tile` leaves the cell `from` for the blank's cell, `to`.
struct Slide {
  Tile tile;
  int from;
  int to;
};

namespace detail {

inline bool holds_each_tile_once(const std::vector<Tile>& tiles) {
  if (tiles.size() < 63) {  // Without allocating, which tells in a long batch.
    std::uint64_t seen = 0;
    for (const Tile tile : tiles) seen |= std::uint64_t(1) << (tile < 63 ? tile : 63);
    return seen + 1 == std::uint64_t(1) << tiles.size();
  }
  std::vector<bool> seen(tiles.size());
  for (const Tile tile : tiles) {
    if (tile >= seen.size() || seen[tile]) return false;
    seen[tile] = true;
  }
  return true;
}

}  // namespace detail

class Board {
 public:
  // Throws std::invalid_argument unless the shape is valid and holds each tile once. O(cells).
  Board(Shape shape, std::vector<Tile> tiles) : shape_(shape), tiles_(std::move(tiles)) {
    if (!shape.valid() || tiles_.size() != static_cast<std::size_t>(shape.cells()) ||
        !detail::holds_each_tile_once(tiles_)) {
      throw std::invalid_argument("a board holds each tile from 0 to rows x columns - 1 once");
    }
    while (tiles_[blank_] != kBlank) ++blank_;
  }

  Shape shape() const { return shape_; }
  const std::vector<Tile>& tiles() const { return tiles_; }
  Tile operator[](int cell) const { return tiles_[cell]; }
  int blank() const { return blank_; }

  // The inverse of tiles(): where each tile is.
  std::vector<int> cells() const {
    std::vector<int> cell_of(tiles_.size());
    for (int cell = 0; cell < shape_.cells(); ++cell) cell_of[tiles_[cell]] = cell;
    return cell_of;
  }

  bool can_move(Move move) const { return neighbour(shape_, blank_, move) != kNoCell; }

  // Returns the tile that slid. Throws std::invalid_argument if the blank would leave the board.
  Tile move(Move move) {
    const int from = neighbour(shape_, blank_, move);
    if (from == kNoCell) throw std::invalid_argument("the blank cannot leave the board");
    const Tile tile = tiles_[from];
    std::swap(tiles_[blank_], tiles_[from]);
    blank_ = from;
    return tile;
  }

 private:
  Shape shape_;
  std::vector<Tile> tiles_;
  int blank_ = 0;
};

inline bool operator==(const Board& a, const Board& b) {
  return a.shape() == b.shape() && a.tiles() == b.tiles();
}
inline bool operator!=(const Board& a, const Board& b) { return !(a == b); }

}  // namespace npuzzle
