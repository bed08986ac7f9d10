// What a lookup needs to know of each pattern, in arrays that one vector instruction can pick from.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

#include "engines/ida/node.hpp"
#include "engines/pdb/catalogue.hpp"
#include "platform/memory.hpp"

namespace npuzzle::detail {

class FlatIndex {
 public:
  template <std::size_t Size>
  using Table = std::array<std::uint32_t, Size>;

  static constexpr unsigned kNoTile = 128;
  static constexpr std::uint8_t kBias = 128;

  // By pattern. A tile is a byte: kNoTile, or two bits for its word of the board and five for its
  // shift. A frame is four: the three terms of own_cell(), two of them biased, and the size.
  std::array<Table<kMaxPatterns>, 2> tile_bytes{};
  Table<kMaxPatterns> frames{};
  std::array<const std::uint64_t*, kMaxPatterns> tables{};

  // The tiles again, for a byte shuffle. By label: the two bytes of the board that hold the tile's
  // cell, and the factor that lifts it to their top five bits.
  alignas(16) std::array<std::array<std::uint16_t, 8>, kMaxPatterns> windows{};
  std::array<std::array<std::uint16_t, 8>, kMaxPatterns> lifts{};

  // By size, which is one less than the number of tiles.
  Table<8> rows_at{};
  Table<8> rows{};
  Table<8> strides{};         // The words of a block, or of an order.
  Table<8> smaller_labels{};  // Four bits for each label: how many of the tiles' are smaller.

  std::array<Table<32>, 8> binomials{};  // By place and cell: what it adds to a set's rank.
  std::uint32_t reciprocal_cols;         // In units of 1/1024.
  int most_tiles = 0;
  Indexing indexing;

  FlatIndex(const Catalogue& catalogue, Shape shape)
      : reciprocal_cols(1024 / shape.cols + 1), indexing(catalogue.patterns.front().key.indexing) {
    std::array<const PatternIndex*, 8> by_size{};
    for (std::size_t number = 0; number < catalogue.patterns.size(); ++number) {
      const Pattern& pattern = catalogue.patterns[number];
      describe(number, pattern, shape);
      by_size[pattern.index->tiles() - 1] = pattern.index.get();
    }
    join(by_size);
    for (int place = 0; place < 8; ++place) {
      for (int cell = 1; cell < shape.cells(); ++cell) {
        binomials[place][cell] =
            binomials[place][cell - 1] + (place == 0 ? 1 : binomials[place - 1][cell - 1]);
      }
    }
  }

  // PatternIndex::blocks_by_cell for each size, in one array.
  const std::uint32_t* blocks() const { return blocks_.get(); }

 private:
  void describe(std::size_t number, const Pattern& pattern, Shape shape) {
    std::array<std::uint32_t, 8> bytes;
    bytes.fill(kNoTile);
    for (Tile tile = 1; tile < static_cast<Tile>(shape.cells()); ++tile) {
      if (pattern.owns(tile)) bytes[pattern.label(tile)] = word_of(tile) << 5 | shift_of(tile);
    }
    for (int label = 0; label < 8; ++label) {
      tile_bytes[label / 4][number] |= bytes[label] << label % 4 * 8;
      const unsigned bit = bytes[label] % kNoTile;
      const unsigned byte = std::min(bit / 8, 14U);  // No window reaches past the board.
      windows[number][label] = static_cast<std::uint16_t>(byte * 0x101 + 0x100);
      lifts[number][label] = static_cast<std::uint16_t>(2048 >> (bit - 8 * byte));
    }
    const int first = pattern.own_cell(0);
    const int per_cell = pattern.own_cell(1) - first;
    const int per_row = pattern.own_cell(shape.cols) - first - shape.cols * per_cell;
    frames[number] = first | (per_cell + kBias) << 8 | (per_row + kBias) << 16 |
                     (pattern.index->tiles() - 1) << 24;
    tables[number] = pattern.table.get();
  }

  void join(const std::array<const PatternIndex*, 8>& by_size) {
    std::uint32_t words = 0;
    for (int size = 0; size < 8; ++size) {
      if (by_size[size] == nullptr) continue;
      most_tiles = size + 1;
      const PatternIndex& index = *by_size[size];
      rows[size] = static_cast<std::uint32_t>(index.blocks_by_cell[0].size());
      strides[size] = indexing == Indexing::ByOrder
                          ? index.order_words()
                          : static_cast<std::uint32_t>(index.block_words());
      rows_at[size] = words;
      words += rows[size] * static_cast<std::uint32_t>(index.blocks_by_cell.size());
      for (int label = 0; label < 8; ++label) {
        smaller_labels[size] |= std::min(label, size + 1) << 4 * label;
      }
    }
    blocks_ = allocate_words<std::uint32_t>(words);
    std::uint32_t* next = blocks_.get();
    for (const PatternIndex* index : by_size) {
      if (index == nullptr) continue;
      for (const auto& all : index->blocks_by_cell) next = std::copy(all.begin(), all.end(), next);
    }
  }

  std::shared_ptr<std::uint32_t> blocks_;
};

}  // namespace npuzzle::detail
