// A move is the direction in which the blank goes.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "npuzzle/core/shape.hpp"

namespace npuzzle {

// In alphabetical order, so that paths compare as their letters do.
enum class Move : std::uint8_t { Down, Left, Right, Up };
using Path = std::vector<Move>;

constexpr Move kMoves[] = {Move::Down, Move::Left, Move::Right, Move::Up};
constexpr int kNoCell = -1;

// In which a search tries the moves.
using MoveOrder = std::array<Move, 4>;
constexpr MoveOrder kUsualOrder = {{Move::Down, Move::Left, Move::Right, Move::Up}};

inline Move opposite(Move move) { return static_cast<Move>(3 - static_cast<int>(move)); }
inline char letter(Move move) { return "DLRU"[static_cast<int>(move)]; }

inline std::string letters(const Path& path) {
  std::string text;
  for (const Move move : path) text += letter(move);
  return text;
}

// The cell next to `cell`, or kNoCell at the edge.
inline int neighbour(Shape shape, int cell, Move move) {
  switch (move) {
    case Move::Down: return cell + shape.cols < shape.cells() ? cell + shape.cols : kNoCell;
    case Move::Left: return shape.col(cell) > 0 ? cell - 1 : kNoCell;
    case Move::Right: return shape.col(cell) < shape.cols - 1 ? cell + 1 : kNoCell;
    case Move::Up: return cell >= shape.cols ? cell - shape.cols : kNoCell;
  }
  return kNoCell;
}

namespace detail {

// The inverse of letters(), for text of D, L, R and U alone.
inline Path path_of(const std::string& text) {
  Path path;
  for (const char c : text) path.push_back(kMoves[std::string("DLRU").find(c)]);
  return path;
}

// neighbour() as a table, which keeps divisions out of the searches.
class Neighbours {
 public:
  explicit Neighbours(Shape shape) : cells_(shape.cells() * 4) {
    for (int i = 0; i < shape.cells() * 4; ++i) cells_[i] = neighbour(shape, i / 4, kMoves[i % 4]);
  }
  int operator()(int cell, Move move) const { return cells_[cell * 4 + static_cast<int>(move)]; }

 private:
  std::vector<int> cells_;
};

}  // namespace detail
}  // namespace npuzzle
