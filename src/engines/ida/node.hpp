// A state of the pattern search: a few words, so that one vector holds the same word of many nodes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "npuzzle/core/board.hpp"
#include "platform/cpu.hpp"

namespace npuzzle::detail {

// The board is each tile's cell, in five bits, six tiles a word.
constexpr int kBoardWords = 4;
constexpr std::uint32_t kEachField = 0x02108421;
template <class Word>
using PackedBoard = std::array<Word, kBoardWords>;

inline int word_of(Tile tile) { return (tile - 1) / 6; }
inline int shift_of(Tile tile) { return (tile - 1) % 6 * 5; }

inline PackedBoard<std::uint32_t> packed(const Board& board) {
  PackedBoard<std::uint32_t> words;
  words.fill(31 * kEachField);  // No cell, for the tiles that a smaller board lacks.
  for (int cell = 0; cell < board.shape().cells(); ++cell) {
    if (cell != board.blank()) words[word_of(board[cell])] ^= (31U ^ cell) << shift_of(board[cell]);
  }
  return words;
}

// Slides the tile on `from` to `to`, and returns its key: a number below 32 that no other tile has.
template <class Word>
NPUZZLE_DETAIL_INLINE Word slide_tile(PackedBoard<Word>& board, const Word& from, const Word& to) {
  constexpr std::uint32_t kLowBits = 15 * kEachField;
  constexpr std::uint32_t kDeBruijn = 0x077CB531;
  const Word wanted = from * kEachField;
  const Word change = (from ^ to) * kEachField;
  Word found = 0U;
  NPUZZLE_DETAIL_UNROLL
  for (unsigned i = 0; i < kBoardWords; ++i) {
    const Word differs = board[i] ^ wanted;
    const Word top = ((((differs & kLowBits) + kLowBits) | differs) & 16 * kEachField) ^
                     16 * kEachField;  // The top bit of the field that equals `from`, if any.
    board[i] = board[i] ^ (change & ((top + top) - (top >> 4U)));
    found = found | top >> i;
  }
  return found * kDeBruijn >> 27U;
}

// The first 31 moves of a path, two bits each, behind a leading 1. Keeping only these makes nodes
// small; the rest of a solution is found again from where they end, at little cost.
struct Prefix {
  std::uint64_t bits = 1;

  Prefix then(unsigned move) const { return {bits >> 62 != 0 ? bits : bits << 2 | move}; }

  Path path() const {
    Path moves;
    for (std::uint64_t rest = bits; rest > 1; rest >>= 2) moves.push_back(kMoves[rest & 3]);
    return {moves.rbegin(), moves.rend()};
  }
};

// The node word:   31         21 20   10 9                  5 4     0
//                 | bound - g   |       | the parent's blank | blank |
constexpr unsigned kMovesLeftShift = 21;

// A view word:     31    22 21     16 15                              0
//                 | slack  | number  | two bits of each pattern's phase |
//
// A view's slack is (bound - f) / 2: a move that raises its h raises f by two, and any other move
// leaves f alone. A node is cut off when a slack falls below 0, which sets the top bit.
constexpr unsigned kViewShift = 16;
constexpr unsigned kSlackShift = 22;
constexpr int kMaxCarriedViews = 3;

// It is 0 only at the goal, which is thus noticed with moves to spare as well.
template <class Word>
NPUZZLE_DETAIL_INLINE Word estimate_of(const Word& node, const Word& view) {
  return (node >> kMovesLeftShift) - (view >> kSlackShift << 1U);
}

// The words of a node, after those of its board. It carries a few views, the tightest first.
enum NodePart : std::uint8_t {
  kNodeWord = kBoardWords,
  kFsmState,
  kPrefixLow,
  kPrefixHigh,
  kFirstView,
  kNodeParts = kFirstView + kMaxCarriedViews
};

// A stack of nodes, with an array for each part.
class NodeStack {
 public:
  std::size_t size = 0;

  std::uint32_t* operator[](int part) { return words_.data() + part * room_; }

  void make_room(std::size_t more) {
    if (size + more <= room_) return;
    NodeStack larger;
    larger.room_ = 2 * (size + more) / 32 * 32 + 16;  // An odd number of cache lines.
    larger.words_.resize(kNodeParts * larger.room_);
    larger.size = size;
    for (int part = 0; part < kNodeParts; ++part) std::copy_n((*this)[part], room_, larger[part]);
    *this = std::move(larger);
  }

  // Becomes a copy of every other node of `from`, beginning with number `first`.
  void copy_half(NodeStack& from, std::size_t first) {
    const std::size_t count = (from.size + 1 - first) / 2;
    if (&from != this) make_room(count + 16);
    for (int part = 0; part < kNodeParts; ++part) {
      for (std::size_t i = 0; i < count; ++i) (*this)[part][i] = from[part][2 * i + first];
    }
    size = count;
  }

 private:
  std::vector<std::uint32_t> words_;
  std::size_t room_ = 0;
};

}  // namespace npuzzle::detail
