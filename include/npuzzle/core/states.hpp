// A board as a search holds it: small, and quick to copy, compare and hash.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <stdexcept>

#include "npuzzle/core/board.hpp"

namespace npuzzle {

// Up to 16 cells in one integer, four bits a cell.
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

// A larger board, one byte a cell.
template <int Capacity = kMaxSearchCells>
class ByteState {
  static_assert(Capacity % 8 == 0 && Capacity <= kMaxSearchCells, "whole words of byte tiles");

 public:
  static constexpr int kMaxCells = Capacity;

  ByteState() : tiles_() {}
  explicit ByteState(const Board& board) : tiles_() {
    if (board.shape().cells() > Capacity) throw std::invalid_argument("too many cells to search");
    for (int cell = 0; cell < board.shape().cells(); ++cell) put(cell, board[cell]);
  }

  Tile operator[](int cell) const { return tiles_[cell]; }

  void put(int cell, Tile tile) { tiles_[cell] = static_cast<std::uint8_t>(tile); }

  void apply(Slide slide) {
    put(slide.to, slide.tile);
    put(slide.from, kBlank);
  }

  std::uint64_t hash() const {
    std::uint64_t mixed = 0;
    for (int cell = 0; cell < Capacity; cell += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, &tiles_[cell], 8);
      mixed = (mixed ^ mixed >> 29 ^ word) * 0x9E3779B97F4A7C15ULL;
    }
    return mixed;
  }
  bool operator==(const ByteState& other) const { return tiles_ == other.tiles_; }

 private:
  std::array<std::uint8_t, Capacity> tiles_;
};

}  // namespace npuzzle
