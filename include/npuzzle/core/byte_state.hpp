// A board too large for PackedState, one byte a cell.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <stdexcept>

#include "npuzzle/core/board.hpp"

namespace npuzzle {

template <int Capacity = kMaxSearchCells>
class ByteState {
  static_assert(Capacity % 8 == 0 && Capacity <= kMaxSearchCells, "whole words of byte tiles");

 public:
  static constexpr int kMaxCells = Capacity;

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
