// A board of up to 16 cells in one integer, four bits a cell.
#pragma once

#include <cstdint>
#include <stdexcept>

#include "npuzzle/core/board.hpp"

namespace npuzzle {

class PackedState {
 public:
  static constexpr int kMaxCells = 16;

  explicit PackedState(const Board& board) {
    if (board.shape().cells() > kMaxCells) throw std::invalid_argument("over 16 cells");
    for (int cell = 0; cell < board.shape().cells(); ++cell) bits_ |= field(board[cell], cell);
  }

  Tile operator[](int cell) const { return static_cast<Tile>(bits_ >> 4 * cell & 15); }

  void put(int cell, Tile tile) { bits_ ^= field((*this)[cell] ^ tile, cell); }

  // The blank is 0, so only the tile's bits have to move.
  void apply(Slide slide) { bits_ ^= field(slide.tile, slide.from) | field(slide.tile, slide.to); }

  // Fibonacci hashing: use the high bits.
  std::uint64_t hash() const { return bits_ * 0x9E3779B97F4A7C15ULL; }
  bool operator==(const PackedState& other) const { return bits_ == other.bits_; }

 private:
  static std::uint64_t field(std::uint64_t tile, int cell) { return tile << 4 * cell; }

  std::uint64_t bits_ = 0;
};

}  // namespace npuzzle
