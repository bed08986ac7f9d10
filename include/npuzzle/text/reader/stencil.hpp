// The short cut for long lists, where reading would take longer than solving. Once a line has been
// read, any that only puts its cells' symbols in another order is read by their places.
#pragma once

#include <array>

#include "npuzzle/text/reader/line.hpp"

namespace npuzzle {
namespace detail {
namespace reader {

class Stencil {
 public:
  // Whether the line holds a board and no more, with a symbol for each cell.
  static bool fits(const Line& line, const Syntax& syntax) {
    std::size_t symbols = 0;
    for (const Word& word : line.words.list) symbols += word.length;
    return line.sound() && symbols == line.record.tiles.size() && line.record.open.empty() &&
           syntax.first_field == 0 && !syntax.pairs && syntax.moves == BoardFormat::Moves::None;
  }

  Stencil(const Words& model, const std::vector<Tile>& tiles)
      : model_(model.text), cells_(tiles.size()) {
    tile_of_.fill(kNoTile);
    auto tile = tiles.begin();
    for (const Word& word : model.list) {
      for (const char symbol : model.text_of(word)) tile_of_[symbol & 255] = *tile++;
    }
  }

  bool read(const std::string& text, std::vector<Tile>& tiles) const {
    if (text.size() != model_.size()) return false;
    tiles.clear();
    tiles.reserve(cells_);
    for (std::size_t at = 0; at < text.size(); ++at) {
      const bool is_cell = tile_of_[model_[at] & 255] != kNoTile;
      if (is_cell) tiles.push_back(tile_of_[text[at] & 255]);
      if (!is_cell && text[at] != model_[at]) return false;
    }
    return holds_each_tile_once(tiles);
  }

 private:
  const std::string& model_;
  std::size_t cells_;
  std::array<Tile, 256> tile_of_;
};

}  // namespace reader
}  // namespace detail
}  // namespace npuzzle
